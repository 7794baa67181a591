// The one list of features, by their folders. One with a `tool` has a line in More.

import * as icons from "../../ui/icons.ts";
import type { Entry } from "../state/feature.ts";
import type { StringValues } from "../words/say.ts";
import type { english } from "../words/strings.ts";

export const FEATURES = {
  edit: { load: () => import("./edit/index.ts") },
  solve: { load: () => import("./solve/index.ts") },
  play: { load: () => import("./play/index.ts") },
  regions: {
    load: () => import("./regions/index.ts"),
    tool: { key: "regions", name: "Edit regions", icon: icons.rectangle },
  },
  think: {
    load: () => import("./think/index.ts"),
    tool: { key: "think", name: "Watch it think", icon: icons.hint, follows: ["edit", "watch"] },
  },
  examine: {
    load: () => import("./examine/index.ts"),
    tool: { key: "examine", name: "Examine", icon: icons.eye, follows: ["edit"] },
  },
  paths: {
    load: () => import("./paths/index.ts"),
    tool: { key: "showPath", name: "Show a path", icon: icons.stairs },
  },
  caption: { load: () => import("./caption/index.ts") },
  tutorial: { load: () => import("./tutorial/index.ts") },
  shortcuts: { load: () => import("./shortcuts/index.ts") },
} as const satisfies Record<string, Entry>;

type Listed = (typeof FEATURES)[keyof typeof FEATURES];
type KeysOf<Code> = Code extends { english: infer English } ? keyof English : never;

export type StringKey =
  | keyof typeof english
  | KeysOf<Awaited<ReturnType<Listed["load"]>>["default"]>
  | Extract<Listed, { tool: unknown }>["tool"]["key"]
  | KeysOf<typeof import("../sources/daily.ts")>
  | KeysOf<typeof import("../sources/set.ts")>
  | KeysOf<typeof import("../host/to-blob.ts")>
  | `lesson${string}`;

/** Replacements for any of the element's strings. A function can apply its own plural rules. */
export type Strings = Partial<Record<StringKey, string | ((values: StringValues) => string)>>;
