// Turns JavaScript as people have it (a script, a module or a bare function) into a `Program`.
// Every edit keeps the lines, so that an error's place is true.

import { type AnyNode, type Identifier, type Literal, parse, type Token, tokTypes } from "acorn";
import { Unusable } from "./protocol.ts";

/** The outer function takes what modules expect, and the inner one runs the code. */
export type Program = (
  require: unknown,
  module: { exports: unknown },
  exports: unknown,
  $import: unknown,
) => () => Promise<{ values: Record<string, unknown>; uncalled: string[] }>;

type Edit = [start: number, end: number, text: string];

const FENCE_OR_HASHBANG = /^[ \t]*```\w*[ \t]*$|^#!\/.*/gm;
const NAMELESS_FUNCTION = /^(?:\s|\/\/.*)*(?=(?:async\s+)?function\s*\()/;

function read(text: string, tokens: Token[]): AnyNode[] {
  const lenient = { allowImportExportEverywhere: true, allowAwaitOutsideFunction: true };
  try {
    return parse(text, { ecmaVersion: "latest", onToken: tokens, ...lenient }).body;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const why = `It cannot be read as JavaScript: ${message.replace(/ \(\d+:\d+\)$/, "")}.`;
    throw new Unusable(why, loc?.line, loc && loc.column + 1);
  }
}

/** The functions with parameters that a statement names, in a golfer's `f=a=>0,g=b=>1` too. */
function functionsOf(node?: AnyNode | null, name?: AnyNode | null): [string, AnyNode][] {
  switch (node?.type) {
    case "ExportNamedDeclaration":
      return functionsOf(node.declaration);
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id, init }) => functionsOf(init, id));
    case "ExpressionStatement":
      return functionsOf(node.expression);
    case "SequenceExpression":
      return node.expressions.flatMap((it) => functionsOf(it));
    case "AssignmentExpression":
      return functionsOf(node.right, node.left);
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      const id = node.type === "FunctionDeclaration" ? node.id : name;
      return id?.type === "Identifier" && node.params.length > 0 ? [[id.name, node]] : [];
    }
    default:
      return [];
  }
}

const key = (name: Identifier | Literal) => JSON.stringify("name" in name ? name.name : name.value);

/** What makes a module's statement a script's. Exports are added to `exported`, as code. */
function edits(node: AnyNode, exported: string[]): Edit[] {
  const { start, end } = node;
  switch (node.type) {
    case "ImportDeclaration": {
      const loaded = `await $import(${node.source.raw})`;
      const bindings = node.specifiers.map((it) => {
        const name = it.type === "ImportSpecifier" ? key(it.imported) : '"default"';
        const isWhole = it.type === "ImportNamespaceSpecifier";
        return `const ${it.local.name} = (${loaded})${isWhole ? "" : `[${name}]`};`;
      });
      return [[start, end, `${loaded};${bindings.join("")}`]];
    }
    case "ExportNamedDeclaration": {
      if (node.source)
        return [[start, end, `Object.assign(exports, await $import(${node.source.raw}));`]];
      for (const [name] of functionsOf(node)) exported.push(`exports.${name} = ${name};`);
      for (const { local, exported: as } of node.specifiers) {
        exported.push(`exports[${key(as)}] = ${(local as Identifier).name};`);
      }
      return [[start, node.declaration?.start ?? end, ";"]];
    }
    case "ExportDefaultDeclaration": {
      const { declaration } = node;
      if (declaration.type === "FunctionDeclaration" && declaration.id) {
        exported.push(`exports.default = ${declaration.id.name};`);
        return [[start, declaration.start, ";"]];
      }
      return [
        [start, start + "export default".length, ";exports.default ="],
        [end, end, ";"],
      ];
    }
    case "ExpressionStatement":
      return /FunctionExpression$/.test(node.expression.type)
        ? [[start, start, ";exports.default ="]]
        : [];
    default:
      return [];
  }
}

/** `import(...)` and `import.meta`, which must mean the solution's own file. */
function importEdits(tokens: Token[]): Edit[] {
  const opens = (token?: Token) => token?.type === tokTypes.parenL || token?.type === tokTypes.dot;
  const isUse = ({ type }: Token, at: number) =>
    type === tokTypes._import && opens(tokens[at + 1]) && tokens[at - 1]?.type !== tokTypes.dot;
  return tokens.filter(isUse).map(({ start }) => [start, start, "$"]);
}

/** The source of a `Program`, whose values are the code's functions and those called `names`. */
export function toProgram(code: string, names: string[]): string {
  const text = code.replace(FENCE_OR_HASHBANG, "").replace(NAMELESS_FUNCTION, "$&exports.default=");
  const tokens: Token[] = [];
  const statements = read(text, tokens);
  const functions = statements.flatMap((it) => functionsOf(it));
  const isCalled = (name: string) => {
    const uses = tokens.filter(({ start, end }) => text.slice(start, end) === name);
    const has = (node: AnyNode) => uses.some(({ start }) => node.start < start && start < node.end);
    return functions.some(([other, node]) => other !== name && has(node));
  };
  const own = [...new Set(functions.map(([name]) => name))];
  const uncalled = own.filter((name) => !isCalled(name));

  const exported: string[] = [];
  const all = [...statements.flatMap((it) => edits(it, exported)), ...importEdits(tokens)];
  let body = text;
  for (const [start, end, edit] of all.sort((a, b) => a[0] - b[0]).reverse()) {
    body = body.slice(0, start) + edit + text.slice(start, end).replace(/./g, "") + body.slice(end);
  }
  const values = [...own, ...names].map(
    (name) => `${name}: typeof ${name} == "function" && ${name}`,
  );
  const result = `{ values: { ${values} }, uncalled: ${JSON.stringify(uncalled)} }`;
  return `(require, module, exports, $import) => async function () {${body}
;${exported.join("")} return ${result}; }`;
}
