// A result to pass on: which puzzle, how near the player came, and a link. It has no cell, gold or turn count.

import { encode } from "../../api/codes.ts";
import { unpack } from "../../api/snapshot.ts";
import type { Caption } from "../../api/types.ts";
import { copyText } from "../../base/clipboard.ts";
import { publicAddress, resolve } from "../../links/address.ts";
import { puzzleFragment } from "../../links/fragment.ts";
import type { LazyTool } from "../tools.ts";
import type { Widget } from "../widget.ts";
import { hasShareSheet, helpUsed, standingOf } from "./report.ts";

const BAR_LENGTH = 10;
/** Chats cut a longer link. */
const LONGEST_LINK = 2000;

/** To `share-url`, which is taken to be a Goldtrail site unless it has a fragment, or else to the host's page. */
function linkTo({ core, series }: Widget): string {
  const given = core.host.getAttribute("share-url");
  const address = given === null ? publicAddress(document) : resolve(document, given);
  const code = encode(unpack(core.board.snapshot()));
  const fragment = series?.fragment ?? puzzleFragment({ code, mode: "play", nth: series?.nth });
  // On the host's page, a lone puzzle is there without being asked for.
  const isWhole = /#./.test(address) || (given === null && !series);
  const link = isWhole ? address : `${address.replace("#", "")}#${fragment}`;
  return /^https?:/.test(link) && link.length <= LONGEST_LINK ? link : "";
}

async function open(widget: Widget): Promise<void> {
  const { core, game, label } = widget;
  if (!game.outcome) return;
  const { detail, best } = game.outcome;
  const { say, status, kind, facts } = core;
  const { won, gold, score, optimum } = detail;
  const pace = kind.objective === "gold" ? 1 : Math.min(1, optimum / score);
  const part = won ? 1 : Math.min(0.99, (pace * gold) / (best.gold || 1)) || 0;
  const name = [label, (facts?.rules as Caption | undefined)?.title].filter(Boolean).join(": ");
  const result = say("share", {
    kind: say(kind.says.name),
    name: name || `${facts?.rows} × ${facts?.cols}`,
    bar: "■".repeat(part * BAR_LENGTH).padEnd(BAR_LENGTH, "□"),
    verdict: won ? standingOf(core, detail) : say("percent", { percent: Math.floor(part * 100) }),
    help: helpUsed(core, detail),
  });
  const text = `${result.replace(" \n", "\n")}\n${linkTo(widget)}`.trim();
  const isDismissed = (error: Error) => error.name === "AbortError";
  if (hasShareSheet() && (await navigator.share({ text }).then(() => true, isDismissed))) return;
  const copied = await copyText(text, core.host.shadowRoot as ShadowRoot);
  status.tell(copied ? say("copied") : say("notCopied", { text }));
}

export default { english: {}, open } satisfies LazyTool;
