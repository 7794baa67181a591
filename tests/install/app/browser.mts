import "goldtrail/element";
import { parse, type Solution, solveAsync } from "goldtrail";

const widget = document.querySelector("gold-trail");
await widget?.ready;
const solutions: (Solution | undefined)[] = [
  await solveAsync(parse("hp 5\n6/2 4/3").puzzle),
  await widget?.solve(),
];
document.querySelector("output")?.append(solutions.map((solution) => solution?.gold).join(" "));

// @ts-expect-error: were the types missing, this would pass as `any`.
export const wrong: number = widget?.mode;
