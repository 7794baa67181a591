import { expect, script, scriptUrl, test } from "./host.js";

test("the element's text keeps floor that is spaces, and loses only layout", async ({ widget }) => {
  const column = [" @", " #", " #", " $"];
  for (const [text, map] of [
    ["   \n@#$", ["   ", "@#$"]],
    ["<pre>   \n@#$\n   </pre>", ["   ", "@#$", "   "]],
    ["\n       \n    @#$\n       \n  ", ["   ", "@#$", "   "]],
    [column.join("\n"), column],
    [`\n  <pre>\n${column.join("\n")}\n</pre>\n`, column],
    ["@.$<br>.#.", ["@.$", ".#."]],
    ["\n  @ $<br>\n  # #<!-- a remark -->\n", ["@ $", "# #"]],
    [" \n\n    @.$\n    .#.\n\n  ", ["@.$", ".#."]],
  ]) {
    await widget.open(text);
    expect(await widget.map(), text).toEqual(map);
  }
});

test("text that an editor has made markup of is refused, and not played without its monsters", async ({
  widget,
}) => {
  await widget.host(`${script}<gold-trail mode="play">@<em>.</em>$<br>..$</gold-trail>`);
  await expect(widget.element.getByRole("alert")).toContainText("Use the code attribute");
  expect(await widget.events("error")).toMatchObject([{ code: "syntax" }]);
  expect(await widget.get("puzzle")).toBeNull();
});

test("removal while src loads cancels solve(), and it loads once put back", async ({ widget }) => {
  widget.files.set("/map.txt", { body: "@$" });
  await widget.open("@.");
  const outcome = await widget.run(async (element) => {
    element.setAttribute("src", "map.txt");
    const [solving, ready] = [element.solve(), element.ready];
    element.remove();
    const code = await solving.catch((error) => error.code);
    document.body.append(element);
    await ready;
    return [code, element.puzzle.map];
  });
  expect(outcome).toEqual(["cancelled", ["@$"]]);
});

test("a step set before the script loads does not hide the property", async ({ widget, page }) => {
  await widget.host("<gold-trail>@..$</gold-trail>");
  await widget.set("step", 1);
  await page.addScriptTag({ url: scriptUrl });
  await widget.run((element) => element.solve());
  await expect.poll(() => widget.get("step")).toBe(3);
});

test("a parser's warning outlasts autoplay, and goes with an edit", async ({ widget }) => {
  await widget.open("@.$\n\n...", "autoplay");
  await expect.poll(() => widget.get("step")).toBe(2);
  const warning = widget.element.locator("[part=warning]");
  await expect(warning).toContainText("Empty lines between the rows were dropped.");
  await widget.drag([1, 1]);
  await expect(warning).toBeHidden();
});

test("a src past 16 MiB is refused by name", async ({ widget }) => {
  widget.files.set("/huge.txt", { body: Buffer.alloc(16 * 2 ** 20 + 1, ".") });
  await widget.host(`${script}<gold-trail src="huge.txt"></gold-trail>`);
  await expect(widget.element.getByRole("alert")).toContainText(
    "huge.txt is past the limit of 16 MiB",
  );
  expect(await widget.events("error")).toMatchObject([{ code: "limit" }]);
});
