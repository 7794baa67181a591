// A solution's time against the puzzle's size.

import { html, svg } from "lit/html.js";
import { TIMING_LIMIT_MS, type Timing } from "./run.ts";

const [WIDTH, HEIGHT] = [400, 220];
const [LEFT, RIGHT, TOP, FLOOR] = [54, WIDTH - 36, 12, HEIGHT - 26];
/** Browsers' clocks are no finer. */
const LEAST_MS = 0.1;
const MOST_LABELS = 4;

const timeText = (ms: number) => (ms >= 1000 ? `${ms / 1000} s` : `${+ms.toPrecision(2)} ms`);

function timingSummary(timings: Timing[]): string {
  const { size, ms, end } = timings.at(-1) as Timing;
  if (end === "late") return `It needs over a second at ${size}.`;
  if (end === "failed") return `It failed at ${size}, perhaps for want of stack or memory.`;
  return `It takes ${timeText(ms)} at ${size}.`;
}

export function chartView(timings: Timing[]) {
  const decades = Math.log10(TIMING_LIMIT_MS / LEAST_MS);
  const x = (index: number) => LEFT + (index / Math.max(timings.length - 1, 1)) * (RIGHT - LEFT);
  const y = (ms: number) =>
    FLOOR - (Math.log10(Math.max(ms / LEAST_MS, 1)) / decades) * (FLOOR - TOP);
  const stride = Math.ceil(timings.length / MOST_LABELS);
  const rule = (ms: number) => svg`
    <path class="rule" d="M${LEFT} ${y(ms)}H${RIGHT}" />
    <text x=${LEFT - 8} y=${y(ms) + 4} text-anchor="end">${timeText(ms)}</text>`;
  const point = ({ size, ms, end }: Timing, index: number) => svg`
    <circle class=${end ? "unproven" : "proven"} cx=${x(index)} cy=${y(ms)} r=${end ? 5 : 3} />
    <text x=${x(index)} y=${HEIGHT - 6} text-anchor="middle">${(timings.length - 1 - index) % stride ? "" : size}</text>`;
  const reading = timings.map(({ size, ms, end }) => `${size}: ${end ?? timeText(ms)}`).join(", ");
  return html`
    <h3>Time against size</h3>
    <svg class="plot timing" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${reading}>
      ${[LEAST_MS, 1, 10, 100, TIMING_LIMIT_MS].map(rule)}
      <polyline class="best" points=${timings.map(({ ms }, at) => `${x(at)},${y(ms)}`).join(" ")} />
      ${timings.map(point)}
    </svg>
    <p .textContent=${timingSummary(timings)}></p>
    <p class="note">One run of one puzzle at each size, on this device. These answers are not checked.</p>`;
}
