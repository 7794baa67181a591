// One case's outcome: whether it contradicts what is known, and how it reads as a line.

import { RACE_SECONDS } from "./cases.js";

/** @import { Case } from "./cases.js" */
/** @import { Figures } from "./measure.js" */
/** @import { PeerFigures } from "./peer.js" */
/** @typedef {{ case: Case, kind: string, ours: Figures, release?: Figures, peer?: PeerFigures }} Result */

/** The range in which an answer and its bound put the optimum.
 * @param {string} kind @param {{ value: number | null, bound: number | null }} figures */
function range(kind, { value, bound }) {
  return kind === "rogue" ? { low: bound, high: value } : { low: value, high: bound };
}

/** @param {Result} result @returns {string[]} */
export function contradictions({ case: known, kind, ours, release, peer }) {
  const found = [...ours.faults];
  if (known.gold !== undefined && ours.gold !== known.gold) {
    found.push(`the gold is ${known.gold}, not ${ours.gold}`);
  }
  const claimed = range(kind, ours);
  const witnesses = {
    "the known answer": known,
    "the release's answer": release && range(kind, release),
    "CP-SAT's answer": peer && range(kind, peer),
  };
  for (const [witness, { low, high } = { low: null, high: null }] of Object.entries(witnesses)) {
    if ((claimed.high ?? 0) < (low ?? 0) || (claimed.low ?? 0) > (high ?? Infinity)) {
      found.push(
        `the optimum is in ${claimed.low}..${claimed.high}, but ${witness} is in ${low}..${high}`,
      );
    }
  }
  return found;
}

/** Time to proof, with an unproven case counted at the limit.
 * @param {{ optimal: boolean }} figures @param {number} ms */
export function proofMs({ optimal }, ms) {
  return optimal ? ms : RACE_SECONDS * 1000;
}

/** Our time over the release's. There is none if both were stopped by the time limit.
 * @param {Result} result @param {"ms" | "coldMs"} [run] */
export function releaseRatio({ ours, release }, run = "ms") {
  return release && (ours.optimal || release.optimal) ? ours[run] / release[run] : undefined;
}

/** @param {number[]} values */
export const geometricMean = (values) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The distance from the answer to its bound, as a share of the answer.
 * @param {{ value: number, bound: number }} figures */
export function gap({ value, bound }) {
  return Math.abs(bound - value) / Math.max(value, 1);
}

/** @param {number} ms */
export const duration = (ms) =>
  ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : `${(ms / 1000).toFixed(2)} s`;
/** @param {number} share */
export const percent = (share) => `${(100 * share).toFixed(2)}%`;
/** @param {number} ratio */
export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 1 : 0)}x`;

/** @param {string[]} cells */
function line([name = "", ...cells]) {
  const figures = cells.map((cell) => cell.padStart(9)).join(" ");
  return `${name.padEnd(52)}${figures}`.trimEnd();
}

/** @param {{ release: boolean, peer: boolean }} columns */
export function heading({ release, peer }) {
  const cells = "case answer bound gap time cold memory".split(" ");
  if (release) cells.push("release", "ours/rel");
  if (peer) cells.push("CP-SAT", "ratio");
  return line(cells);
}

/** @param {Result} result @param {string} label */
export function describe(result, label) {
  const { ours, release, peer } = result;
  const { value, bound, optimal, ms, coldMs, peakMb, firstPathMs = 0, sliceMs } = ours;
  const cells = [label, `${value}`, `${bound}`, optimal ? "proven" : percent(gap(ours))];
  cells.push(duration(ms), duration(coldMs), `${Math.round(peakMb)} MB`);
  if (release) {
    cells.push(release.optimal ? duration(release.ms) : percent(gap(release)));
    cells.push(releaseRatio(result)?.toFixed(2) ?? "-");
  }
  if (peer) {
    cells.push(peer.optimal ? duration(peer.ms) : "unproven");
    cells.push(times(peer.ms / proofMs(ours, ms)));
  }
  if (result.case.group === "64x64") {
    const early = (/** @type {Figures} */ { earlyGold = [], gold }) =>
      earlyGold.map((soFar) => percent(soFar / gold)).join(" ");
    cells.push(` early gold ${early(ours)}${release ? ` (release ${early(release)})` : ""}`);
  }
  if (sliceMs !== undefined) {
    cells.push(` first path ${duration(firstPathMs)}, longest slice ${duration(sliceMs)}`);
  }
  return line(cells);
}

/** @param {string[]} titles @param {string[][]} body */
export function markdownTable(titles, body) {
  const widths = titles.map((_, at) =>
    Math.max(...[titles, ...body].map((row) => row[at]?.length ?? 0)),
  );
  const rows = [titles, widths.map((width) => "-".repeat(width)), ...body];
  return rows
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`)
    .join("\n");
}
