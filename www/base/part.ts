// One wasm module: where its bytes are, and starting it on first need.

import { refusal, toGoldtrailError } from "./refusals.ts";

/** A URL to fetch, or bytes that the bundle holds. The build decides which. */
export type Source = string | (() => Uint8Array<ArrayBuffer>);

const PATIENCE_MS = 60_000;
const WASM_MAGIC = 0x0061736d;

/** In the one-file script, all parts are one module. */
const inlined = new Map<Source, WebAssembly.Module>();

interface Glue {
  initSync(options: { module: WebAssembly.Module }): unknown;
}

/** Not `compileStreaming`, which needs the server to know the wasm MIME type. */
async function download(url: string, cache: RequestCache): Promise<ArrayBuffer> {
  const response = await fetch(url, { cache, signal: AbortSignal.timeout(PATIENCE_MS) });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const bytes = await response.arrayBuffer();
  // A login page or a "not found" page may come with any status.
  if (new DataView(bytes).getUint32(0) !== WASM_MAGIC) throw new Error("it is not WebAssembly");
  return bytes;
}

export class Part<Exports extends Glue> {
  readonly #name: string;
  /** A function until they have been downloaded. */
  #exports: Exports | (() => Promise<Exports>);
  readonly #source: Source;
  #module?: WebAssembly.Module;
  #loading?: Promise<void>;
  #cache: RequestCache = "default";

  constructor(name: string, exports: Exports | (() => Promise<Exports>), source: Source) {
    this.#name = name;
    this.#exports = exports;
    this.#source = source;
  }

  /** It can be called without waiting. */
  get isAtHand(): boolean {
    return !!this.#module || typeof this.#source !== "string";
  }

  /** The compiled module, which workers are sent rather than compiling their own. */
  get module(): WebAssembly.Module {
    if (this.#module) return this.#module;
    if (typeof this.#source === "string") throw refusal("not-ready");
    try {
      const module = inlined.get(this.#source) ?? new WebAssembly.Module(this.#source());
      inlined.set(this.#source, module);
      return this.#start(module);
    } catch (cause) {
      throw refusal("no-wasm", {}, { cause });
    }
  }

  /** After a failure, another call tries again. */
  async load(): Promise<void> {
    if (this.isAtHand) return void this.module;
    this.#loading ??= this.#fetch(this.#source as string).finally(() => {
      this.#loading = undefined;
    });
    return this.#loading;
  }

  /** Runs `act` at once if it can, and otherwise when the module has loaded. */
  after<Result>(act: () => Result | Promise<Result>): Result | Promise<Result> {
    return this.isAtHand ? act() : this.load().then(act);
  }

  /** Calls into Rust, and turns whatever is thrown into a GoldtrailError. */
  call<Result>(call: (exports: Exports) => Result): Result {
    try {
      void this.module;
      return call(this.#exports as Exports);
    } catch (thrown) {
      throw toGoldtrailError(thrown);
    }
  }

  /** The bindings come second, since a failed fetch is easier to repeat than a failed import. */
  async #download(url: string): Promise<ArrayBuffer> {
    const bytes = await download(url, this.#cache);
    if (typeof this.#exports === "function") this.#exports = await this.#exports();
    return bytes;
  }

  async #fetch(url: string): Promise<void> {
    const bytes = await this.#download(url).catch((cause: Error) => {
      this.#cache = "reload";
      throw refusal("part-not-loaded", { part: this.#name, why: cause.message }, { cause });
    });
    try {
      this.#start(await WebAssembly.compile(bytes));
    } catch (cause) {
      throw refusal("no-wasm", {}, { cause });
    }
  }

  #start(module: WebAssembly.Module): WebAssembly.Module {
    (this.#exports as Exports).initSync({ module });
    this.#module = module;
    return module;
  }
}
