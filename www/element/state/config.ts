// The element's attributes as values. Case and surrounding spaces do not matter.

import type { GoldtrailError } from "../../base/error.ts";
import { DEFAULT_TIME_LIMIT_MS } from "../../base/limits.ts";
import { refusal, wrongValue } from "../../base/refusals.ts";
import type { Mode } from "../types.ts";

const CHECKS = {
  mode: { pattern: /^(edit|watch|play)$/, choices: "edit, watch or play" },
  theme: { pattern: /^(auto|light|dark)$/, choices: "auto, light or dark" },
  par: { pattern: /^(show|hide)$/, choices: "show or hide" },
  "time-limit": { pattern: /^(\d*\.?\d+)\s*(ms|s)?$/, choices: "a time such as 10s or 500ms" },
};

export type Config = Readonly<ReturnType<typeof readConfig>>;

export function readConfig(attribute: (name: string) => string | null) {
  const word = (name: string) => attribute(name)?.trim().toLowerCase();
  // Frameworks write a false value as "false", rather than leave the attribute out.
  const flag = (name: string) => (word(name) ?? "false") !== "false";
  const unknown = Object.entries(CHECKS).filter(
    ([name, { pattern }]) => word(name) && !pattern.test(word(name) ?? ""),
  );
  const faults: GoldtrailError[] = unknown.map(([name, { choices }]) =>
    wrongValue("bad-attribute", attribute(name), { name, choices }),
  );
  if (attribute("puzzle")?.startsWith("[object")) faults.push(refusal("puzzle-attribute"));
  // An unknown mode is the one that gives least away: play, with no reveal.
  const isModeUnknown = unknown.some(([name]) => name === "mode");
  const mode = isModeUnknown ? "play" : ((word("mode") || "edit") as Mode);
  const mayReveal = mode !== "play" || !(flag("no-reveal") || isModeUnknown);
  const [, amount, unit] = CHECKS["time-limit"].pattern.exec(word("time-limit") ?? "") ?? [];
  return {
    mode,
    mayReveal,
    /** A host that hides the solution may want its score hidden too, so that is the default. */
    par: word("par") || (mayReveal ? "auto" : "hide"),
    autoplay: flag("autoplay") && mode !== "play",
    think: word("think") || undefined,
    tutorial: flag("tutorial"),
    /** It is the board inside How to play. */
    isLesson: flag("data-lesson"),
    timeLimitMs: amount ? Number(amount) * (unit === "s" ? 1000 : 1) : DEFAULT_TIME_LIMIT_MS,
    theme: word("theme") || "auto",
    path: attribute("path") || undefined,
    label: attribute("label"),
    shareUrl: attribute("share-url"),
    storageKey: attribute("storage-key") || undefined,
    /** What is wrong with the attributes, though the puzzle can be shown all the same. */
    faults,
  };
}
