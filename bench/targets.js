// The speed targets, and how the results measure up to each.

import { EARLY_SECONDS, RACES } from "./cases.js";
import { TIERS } from "./drawn/index.js";
import {
  duration,
  gap,
  geometricMean,
  markdownTable,
  percent,
  proofMs,
  releaseRatio,
  times,
} from "./results.js";

/** @import { Case } from "./cases.js" */
/** @import { Result } from "./results.js" */

/**
 * @typedef {object} Target
 * @property {string} work
 * @property {string} goal
 * @property {string[]} groups
 * @property {(results: Result[]) => { figure: string, met: boolean } | undefined} judge
 */

/** @param {Result[]} results @param {(result: Result) => number | undefined} figure */
const worst = (results, figure) => Math.max(...results.map((result) => figure(result) ?? 0));

/** @param {string} group @returns {Target} */
function race(group) {
  const [mean, first] = [group === "16x16" ? 200 : 100, group === "8x8" ? 10 : 0];
  return {
    work: group,
    goal: `${mean}x faster to proof than CP-SAT${first ? `, and ${first}x cold` : ""}`,
    groups: [group],
    judge(results) {
      if (results.some(({ peer }) => !peer)) return undefined;
      const ratios = (/** @type {"ms" | "coldMs"} */ run) =>
        results.map(({ ours, peer = ours }) => peer.ms / proofMs(ours, ours[run]));
      const [warm, cold] = [geometricMean(ratios("ms")), geometricMean(ratios("coldMs"))];
      const lowest = Math.min(...ratios("ms"));
      const figure = `${times(warm)} (${times(cold)} cold), least ${times(lowest)}`;
      return { figure, met: warm >= mean && cold >= first };
    },
  };
}

/** @param {string[]} groups @param {number} seconds @param {number} [percentage] @returns {Target} */
function proven(groups, seconds, percentage = 100) {
  return {
    work: groups.join(", "),
    goal: `${percentage === 100 ? "all" : `${percentage}%`} proven within ${seconds} s`,
    groups,
    judge(results) {
      const inTime = results.filter(({ ours }) => ours.optimal && ours.coldMs <= seconds * 1000);
      const slowest = inTime.length
        ? `, in ${duration(worst(inTime, (r) => r.ours.coldMs))} at most`
        : "";
      const figure = `${inTime.length} of ${results.length}${slowest}`;
      return { figure, met: 100 * inTime.length >= percentage * results.length };
    },
  };
}

/** @param {string} work @param {string} group @param {number} most @param {RegExp} [names]
 * @returns {Target} */
function widestGap(work, group, most, names = /./) {
  return {
    work,
    goal: `a gap of ${100 * most}% at most`,
    groups: [group],
    judge(results) {
      const own = results.filter((result) => names.test(result.case.name));
      if (own.length === 0) return undefined;
      const widest = worst(own, ({ ours }) => gap(ours));
      return { figure: percent(widest), met: widest <= most };
    },
  };
}

/** @type {Target[]} */
const TARGETS = [
  proven(["drawn small"], 2, 98),
  proven(["drawn medium"], 2, 93),
  proven(["drawn large"], 2, 82),
  ...TIERS.map(({ group }) => widestGap(`${group}, in 2 s`, group, 0.02)),
  ...RACES.map(race),
  proven(["8x8", "12x12", "4x48", "10x10-dead-end"], 5),
  proven(["16x16"], 10, 90),
  proven(["20x20"], 30, 60),
  proven(["32x32"], 10, 80),
  proven(["few treasures"], 1, 95),
  proven(["hard"], 10, 88),
  widestGap("hard, in 10 s", "hard", 0.02),
  widestGap("64x64, in 10 s", "64x64", 0.03),
  widestGap("256x256, in 10 s", "largest", 0.05, /256x256-10s/),
  widestGap("400,000 coins, in 10 s", "largest", 0.1, /dotted.*-10s/),
  {
    work: `64x64, after ${EARLY_SECONDS.join(" s and ")} s`,
    goal: "90% and 97% of the final gold",
    groups: ["64x64"],
    judge(results) {
      const [first = 0, second = 0] = EARLY_SECONDS.map((_, at) =>
        Math.min(...results.map(({ ours }) => (ours.earlyGold?.[at] ?? 0) / ours.gold)),
      );
      const figure = `${percent(first)} and ${percent(second)} at least`;
      return { figure, met: first >= 0.9 && second >= 0.97 };
    },
  },
  {
    work: "32x32, 64x64, in 10 s",
    goal: "more gold than `low`, and none under 99%",
    groups: ["32x32", "64x64"],
    judge(results) {
      const shares = results.map((result) => result.ours.gold / (result.case.low ?? Number.NaN));
      const [mean, least] = [geometricMean(shares), Math.min(...shares)];
      return {
        figure: `${percent(mean)}, least ${percent(least)}`,
        met: mean > 1 && least >= 0.99,
      };
    },
  },
  {
    work: "32x32, in 10 s",
    goal: "a bound at most 102% of `high`",
    groups: ["32x32"],
    judge(results) {
      const most = worst(results, (result) => result.ours.bound / (result.case.high ?? Number.NaN));
      return { figure: `${percent(most)} at most`, met: most <= 1.02 };
    },
  },
  proven(["drawn"], 2),
  proven(["up to 100 coins"], 10),
  {
    work: "200 and 1,000 coins, in 10 s",
    goal: "at most 101% of `high`, bound within 5%",
    groups: ["200+ coins"],
    judge(results) {
      const most = worst(results, (result) => result.ours.value / (result.case.high ?? Number.NaN));
      const widest = worst(results, ({ ours }) => gap(ours));
      const figure = `${percent(most)} at most, bound within ${percent(widest)}`;
      return { figure, met: most <= 1.01 && widest <= 0.05 };
    },
  },
  {
    work: "`rogueGold` at 2048x2048",
    goal: "under 0.5 s, linear in the cells",
    groups: ["gold 1024", "gold 2048"],
    judge(results) {
      const [half = [], full = []] = this.groups.map((group) =>
        results.filter((result) => result.case.group === group),
      );
      if (half.length !== full.length) return undefined;
      const mean = (/** @type {Result[]} */ of) => geometricMean(of.map(({ ours }) => ours.ms));
      const [slowest, growth] = [worst(full, ({ ours }) => ours.coldMs), mean(full) / mean(half)];
      const figure = `${duration(slowest)} at most, ${times(growth)} the time for 4x the cells`;
      // Caches alone make a larger map somewhat dearer by the cell.
      return { figure, met: slowest < 500 && growth < 6 };
    },
  },
  {
    work: "largest",
    goal: "10% or 0.3 s over the limit at most, under 512 MB",
    groups: ["largest"],
    judge(results) {
      const late = (/** @type {Result} */ result) => result.ours.ms - 1000 * result.case.seconds;
      const peak = worst(results, ({ ours }) => ours.peakMb);
      const inTime = results.every((r) => late(r) <= Math.max(300, 100 * r.case.seconds));
      const over = duration(Math.max(0, worst(results, late)));
      return { figure: `${over} over at most, ${Math.round(peak)} MB`, met: inTime && peak < 512 };
    },
  },
  {
    work: "64x64, 1,000 coins",
    goal: "first path within 100 ms, slices under 16 ms",
    groups: ["slices"],
    judge(results) {
      const first = worst(results, ({ ours }) => ours.firstPathMs);
      const slice = worst(results, ({ ours }) => ours.sliceMs);
      const warm = worst(results, ({ ours }) => ours.warmSliceMs);
      const figure = `${duration(first)} and ${duration(slice)} at most (${duration(warm)} warm)`;
      return { figure, met: first <= 100 && slice < 16 };
    },
  },
];

/** A Markdown table. A target is judged only if all of its cases ran.
 * @param {Result[]} results @param {Case[]} cases */
export function targetTable(results, cases) {
  const body = TARGETS.map((target) => {
    const { work, goal, groups } = target;
    const own = results.filter((result) => groups.includes(result.case.group));
    const outcome = own.length ? target.judge(own) : undefined;
    if (!outcome) return [work, goal, "", "not run"];
    const isPartial = own.length < cases.filter(({ group }) => groups.includes(group)).length;
    return [work, goal, outcome.figure, isPartial ? "partly run" : outcome.met ? "met" : "MISSED"];
  });
  return markdownTable(["Work", "Target", "Measured", "Verdict"], body);
}

/** Each group's time over the release's, as a geometric mean. Cases that neither build proves take
 * the same time, and are left out of it. @param {Result[]} results */
export function releaseTable(results) {
  /** @param {string} label @param {Result[]} own */
  const row = (label, own) => {
    const timed = own.filter((result) => releaseRatio(result) !== undefined);
    const ratio = (/** @type {"ms" | "coldMs"} */ run) =>
      geometricMean(timed.map((result) => releaseRatio(result, run) ?? 1)).toFixed(2);
    /** @param {"ours" | "release"} build */
    const proofs = (build) => {
      const all = own.map((it) => it[build] ?? it.ours);
      return `${all.filter((it) => it.optimal).length}, ${percent(Math.max(...all.map(gap)))}`;
    };
    return [
      label,
      `${own.length}`,
      timed.length ? `${ratio("ms")} (${ratio("coldMs")} cold)` : "",
      proofs("ours"),
      proofs("release"),
    ];
  };
  const groups = [...new Set(results.map((result) => result.case.group))];
  const body = groups.map((group) =>
    row(
      group,
      results.filter((it) => it.case.group === group),
    ),
  );
  const titles = [
    "Group",
    "Cases",
    "Time over the release's",
    "Proven, widest gap",
    "The release's",
  ];
  return markdownTable(titles, [...body, row("all", results)]);
}
