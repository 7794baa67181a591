// A readable palette for a widget, from a site's accent and background. Colours are `#rrggbb`.

import { luminance, schemeOn } from "../../base/colour.ts";

/** Values for the element's `--goldtrail-…` variables, by the rest of their names. */
export type Colours = Record<string, string>;

const [BLACK, WHITE] = ["#000000", "#ffffff"];
/** WCAG's least contrast for text. */
const READABLE = 4.5;

/** The element's own colours, which the derived ones keep as close to as they can. */
const SCHEMES = {
  light: { pole: BLACK, text: "#1a2233", floor: WHITE, path: "#00a3b4", danger: "#d63d57" },
  dark: { pole: WHITE, text: "#e9edf5", floor: "#1d2534", path: "#3ee6e0", danger: "#f2647c" },
};

const channels = (colour: string) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

function mix(from: string, to: string, share: number): string {
  const ends = channels(to);
  const mixed = channels(from).map((it, at) => Math.round(it + ((ends[at] ?? 0) - it) * share));
  return `#${mixed.map((it) => it.toString(16).padStart(2, "0")).join("")}`;
}

function contrast(...pair: [string, string]): number {
  const levels = pair.map((colour) => luminance(channels(colour)) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** `colour`, moved towards `pole` no further than it takes to be good enough. */
function nudged(colour: string, pole: string, isGood: (colour: string) => boolean): string {
  const steps = Array.from({ length: 20 }, (_, step) => mix(colour, pole, step / 20));
  return steps.find(isGood) ?? pole;
}

export function withAccent(accent: string): Colours {
  const { text, pole } = SCHEMES[schemeOn(channels(accent))];
  const label = pole === WHITE ? WHITE : text;
  return { accent, "on-accent": nudged(label, pole, (it) => contrast(it, accent) >= READABLE) };
}

/** The element takes the colours that are left out from the scheme that suits `surface`. */
export function withBackground(surface: string): Colours {
  const scheme = schemeOn(channels(surface));
  const own = SCHEMES[scheme];
  const { pole } = own;
  const away = pole === BLACK ? WHITE : BLACK;
  const text = nudged(own.text, pole, (it) => contrast(it, surface) >= 7);
  // A middling background has no contrast to spare, so the board is shaded away from the text.
  const shaded = mix(surface, BLACK, scheme === "light" ? 0.05 : 0.3);
  const board = contrast(text, shaded) >= 7 ? shaded : mix(surface, away, 0.3);
  const reads = (colour: string) =>
    [surface, board].every((it) => contrast(colour, it) >= READABLE);
  // The floor stays near the element's own, which the pieces and their numbers were drawn for.
  const floor = mix(own.floor, surface, scheme === "light" ? 0.1 : 0.2);
  // Links and warnings are these two, mixed with the text as the element's style sheet does.
  const path = nudged(own.path, pole, (it) => reads(mix(it, text, 0.45)));
  const danger = nudged(own.danger, pole, (it) => reads(mix(it, text, 0.3)));
  return {
    surface,
    border: mix(surface, text, 0.18),
    text,
    muted: nudged(mix(text, surface, 0.3), text, reads),
    board,
    floor,
    grid: mix(floor, text, 0.13),
    ...(path !== own.path && { path }),
    ...(danger !== own.danger && { danger }),
  };
}
