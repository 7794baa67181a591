import AxeBuilder from "@axe-core/playwright";
import { DUNGEON_TEXT, expect, hardDungeon, lightScript, test } from "./host.js";

/** Either end may come first. The monster is out of the way. */
const TWO_WAYS = "$.@.$..g\n........";

async function open(widget, text, attributes) {
  await widget.open(text, attributes);
  await widget.press("More", "Examine");
}

const signs = (widget, name) => widget.element.locator(`.signs .${name}`);

async function lastCell(widget) {
  await widget.run((element) => element.seek(Infinity));
  return (await widget.events("step")).at(-1).cell;
}

test("it counts the best hauls, flips between them, and marks the idle monster", async ({
  widget,
  page,
}) => {
  await open(widget, TWO_WAYS);
  await expect(widget.result).toContainText("2 best hauls Proven");
  await expect(widget.result).toContainText("2 coins in 6 turns. Greedy play does as well.");
  await expect(widget.result).toContainText("1 monster changes nothing: a8.");
  await expect(widget.verdict).toContainText("2 best hauls.");
  const [sign, cell] = [await signs(widget, "idle").boundingBox(), await widget.rect([0, 7])];
  expect(Math.floor((sign.x + sign.width / 2 - cell.x) / cell.width)).toBe(0);
  const first = await lastCell(widget);
  await widget.press("Next haul");
  await expect(widget.result).toContainText("2 of 2");
  expect([first, await lastCell(widget)].sort().join(" ")).toBe("0,0 0,4");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test("marks show their cost beside the optimum, and edit nothing", async ({ widget }) => {
  await open(widget, DUNGEON_TEXT);
  await expect(widget.result).toContainText("One best haul");
  await widget.press("Avoid");
  await widget.drag([0, 1]);
  await expect(widget.result).toHaveText(
    /5 gold\s+Proven best.*avoiding a2.*7 gold less than the best, 12/s,
  );
  await widget.press("Visit");
  await widget.drag([1, 1]);
  await expect(widget.result).toHaveText(/4 gold\s.*via b2; avoiding a2.*8 gold less/s);
  expect(await lastCell(widget)).toEqual([1, 1]);
  await widget.drag([0, 0]);
  await expect(widget.result).toContainText("Impossible");
  await widget.press("Clear marks");
  await expect(widget.result).toContainText("One best haul");
  expect([await widget.events("change"), await widget.events("error")]).toEqual([[], []]);
});

test("the keyboard fixes a beginning, and an illegal step is explained", async ({ widget }) => {
  await open(widget, "$.@..$");
  await expect(widget.result).toContainText("One best haul");
  await widget.keys("b", "ArrowRight", "ArrowRight", "Enter");
  await expect(widget.status).toHaveClass(/warning/);
  await widget.keys("Shift+ArrowLeft", "Enter");
  await expect(widget.result).toHaveText(
    /8 turns.*beginning a3, a4.*1 turn more than the best, 7/s,
  );
  await widget.keys("Enter");
  await expect(widget.result).toContainText("One best haul");
  await widget.keys("Escape");
  await expect(widget.button("Wall")).toBeVisible();
  expect(await widget.events("change")).toEqual([]);
});

test("a finger marks cells, and an avoided one can cost coins", async ({ widget }) => {
  await open(widget, "$.@..$");
  await widget.press("Avoid");
  await widget.touch([[await widget.point([0, 1])]]);
  await expect(widget.result).toHaveText(/1 coin in 3 turns.*1 coin fewer than the best, 2/s);
});

test("Done brings the solution back, and Solve, an edit or another mode closes it", async ({
  widget,
}) => {
  await widget.open(DUNGEON_TEXT);
  await widget.run((element) => element.solve());
  const leavings = [
    () => widget.press("Done"),
    () => widget.keys("Control+Enter"),
    () => widget.set("mode", "watch"),
  ];
  for (const leave of leavings) {
    await widget.press("More", "Examine");
    await expect(widget.result).toContainText("One best haul");
    await leave();
    await expect(widget.result).toContainText("No path has more than 12 gold");
    await expect(widget.element.locator(".signs")).toHaveCount(0);
  }
  await widget.set("mode", "edit");
  await widget.press("More", "Examine");
  await expect(widget.result).toContainText("One best haul");
  await widget.set("puzzle", { kind: "rogue", map: ["@$"] });
  await expect(widget.button("Wall")).toBeVisible();
  expect([await widget.get("solution"), await widget.get("step")]).toEqual([null, -1]);
});

test("an unproven puzzle gets no verdict, and no cost", async ({ widget }) => {
  await open(widget, JSON.stringify(hardDungeon()), 'time-limit="100ms"');
  await expect(widget.result).toHaveText(/The best path is not proven yet\s*Search longer/);
  await widget.keys("ArrowDown", "Enter");
  await expect(widget.result).toHaveText(/via b1.*No path has more than.*Search longer/s);
  await expect(widget.result).not.toContainText("Proven");
});

test("a draft is refused, and the light element fetches the tool on first use", async ({
  widget,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await widget.host(`${lightScript}<gold-trail>$.@.$</gold-trail>`);
  await widget.run((element) => element.ready);
  const before = fetched.length;
  await widget.set("puzzle", { kind: "rogue", map: ["$.."] });
  await widget.press("More", "Examine");
  await expect(widget.status).toHaveClass(/warning/);
  expect(fetched.slice(before).some((url) => /examine/.test(url))).toBe(true);
  await widget.set("puzzle", { kind: "rogue", map: ["$.@.$"] });
  await widget.press("More", "Examine");
  await expect(widget.result).toContainText("2 best hauls");
});
