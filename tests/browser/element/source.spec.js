import { expect, test } from "./host.js";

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
