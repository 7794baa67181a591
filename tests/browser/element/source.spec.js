import { expect, scriptUrl, test } from "./host.js";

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
