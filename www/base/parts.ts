// The three wasm modules, each shared by the API and every widget. A bundler drops one that is unused.

/// <reference path="./source.d.ts" />

import * as board from "../wasm/board.js";
import boardSource from "../wasm/board_bg.wasm?source";
import type * as reader from "../wasm/reader.js";
import readerGlue from "../wasm/reader_bg.wasm?glue";
import readerSource from "../wasm/reader_bg.wasm?source";
import type * as solver from "../wasm/solver.js";
import solverGlue from "../wasm/solver_bg.wasm?glue";
import solverSource from "../wasm/solver_bg.wasm?source";
import { Part } from "./part.ts";

/** Rules, editor, scene, share codes and plain maps. */
export const boardPart = /* @__PURE__ */ new Part("board", board, boardSource);

/** Search, checking and the generator. */
export const solverPart = /* @__PURE__ */ new Part<typeof solver>(
  "solver",
  solverGlue,
  solverSource,
);

/** Every foreign format. */
export const readerPart = /* @__PURE__ */ new Part<typeof reader>(
  "reader",
  readerGlue,
  readerSource,
);
