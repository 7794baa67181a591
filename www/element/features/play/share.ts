// A result to pass on: which puzzle, how near the player came, and a link. It has no cell, gold or turn count.

import { encode } from "../../../api/codes.ts";
import { unpack } from "../../../api/snapshot.ts";
import { publicAddress, resolve } from "../../../links/address.ts";
import { puzzleFragment } from "../../../links/fragment.ts";
import { copyText } from "../../../ui/clipboard.ts";
import type { Packed } from "../../../worker/protocol.ts";
import { countsTurns, kindIn } from "../../state/board.ts";
import { tell } from "../../state/message.ts";
import type { State, World } from "../../state/state.ts";
import { labelOf } from "../../view/caption.ts";
import { speakerOf } from "../../words/say.ts";
import { own } from "./game.ts";
import { detailOf } from "./optimum.ts";
import { helpUsed, standingOf } from "./strings.ts";

export const english = {
  share: "Goldtrail {kind} · {name}\n{bar} {verdict}\n{help}",
  percent: "{percent}%",
  copied: "Copied. It gives nothing away.",
  notCopied: "Copying is blocked here. Your result: {text}",
};

const say = speakerOf(english);

const BAR_LENGTH = 10;
/** Chats cut a longer link. */
const LONGEST_LINK = 2000;

/** To `share-url`, which is taken to be a Goldtrail site unless it has a fragment, or else to the host's page. */
function linkTo({ config: { shareUrl }, series, known }: State, page: Document): string {
  const address = shareUrl === null ? publicAddress(page) : resolve(page, shareUrl);
  const code = encode(unpack(known.snapshot));
  const fragment = series?.fragment ?? puzzleFragment({ code, mode: "play", nth: series?.nth });
  // On the host's page, a lone puzzle is there without being asked for.
  const isWhole = /#./.test(address) || (shareUrl === null && !series);
  const link = isWhole ? address : `${address.replace("#", "")}#${fragment}`;
  return /^https?:/.test(link) && link.length <= LONGEST_LINK ? link : "";
}

function resultOf(state: State, best: Packed): string {
  const detail = detailOf(state, best);
  const { won, gold, score, optimum } = detail;
  const { rows, cols, rules } = state.facts;
  const pace = countsTurns(state) ? Math.min(1, optimum / score) : 1;
  const part = won ? 1 : Math.min(0.99, (pace * gold) / (best.gold || 1)) || 0;
  const result = say(state, "share", {
    kind: say(state, kindIn(state).says.name),
    name: [labelOf(state), rules.title].filter(Boolean).join(": ") || `${rows} × ${cols}`,
    bar: "■".repeat(part * BAR_LENGTH).padEnd(BAR_LENGTH, "□"),
    verdict: won
      ? standingOf(state, detail)
      : say(state, "percent", { percent: Math.floor(part * 100) }),
    help: helpUsed(state),
  });
  return result.replace(" \n", "\n");
}

export async function share({ state, host, send }: World, bySheet: boolean): Promise<void> {
  const { best } = own(state);
  if (!best) return;
  const text = `${resultOf(state, best)}\n${linkTo(state, host.ownerDocument)}`.trim();
  const isDismissed = (error: Error) => error.name === "AbortError";
  if (bySheet && (await navigator.share({ text }).then(() => true, isDismissed))) return;
  send(tell, (await copyText(text)) ? say(state, "copied") : say(state, "notCopied", { text }));
}
