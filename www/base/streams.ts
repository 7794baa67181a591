// Wasm compresses a twelfth better once local indexes, memory offsets and branch depths are moved
// out from between the opcodes. The build splits the module into streams, and we join them.
//
// A byte's stream depends only on the bytes before it, so the split is lossless even where this
// rough reading of instructions is wrong.

const MAIN = 0;
const LOCALS = 1;
const OFFSETS = 2;
const BRANCHES = 3;

const CALL = 0x10;
const I32_CONST = 0x41;
const I64_CONST = 0x42;
const SIMD = 0xfd;

/** Where the code section starts and ends, and where each stream starts among the joined bytes. */
export interface Layout {
  code: [start: number, end: number];
  starts: number[];
}

/** Calls `take` with the stream of each byte in turn. It must return that byte. */
function walk(size: number, [start, end]: Layout["code"], take: (stream: number) => number): void {
  let at = 0;
  /** Takes one variable-length number, and returns its last byte. */
  const number = (stream: number) => {
    let byte = 0x80;
    while (byte >= 0x80 && at++ < size) byte = take(stream);
    return byte;
  };
  while (at++ < size) {
    const opcode = take(MAIN);
    if (at <= start || at > end) continue;
    if (opcode >= 0x20 && opcode <= 0x22) number(LOCALS);
    else if (opcode === 0x0c || opcode === 0x0d) number(BRANCHES);
    else if (opcode === CALL || opcode === I32_CONST || opcode === I64_CONST) number(MAIN);
    else if ((opcode >= 0x28 && opcode <= 0x3e) || (opcode === SIMD && number(MAIN) <= 0x0b)) {
      // A load or a store: its alignment, then its offset.
      number(MAIN);
      number(OFFSETS);
    }
  }
}

export function split(wasm: Uint8Array, code: Layout["code"]): Layout & { bytes: Uint8Array } {
  const streams: number[][] = [[], [], [], []];
  let at = 0;
  walk(wasm.length, code, (stream) => {
    const byte = wasm[at++] as number;
    streams[stream]?.push(byte);
    return byte;
  });
  const starts = streams.map((_, index) => streams.slice(0, index).flat().length);
  return { code, starts, bytes: Uint8Array.from(streams.flat()) };
}

export function join(bytes: Uint8Array, { code, starts }: Layout): Uint8Array<ArrayBuffer> {
  const wasm = new Uint8Array(bytes.length);
  const next = [...starts];
  let at = 0;
  walk(wasm.length, code, (stream) => {
    wasm[at] = bytes[(next[stream] as number)++] as number;
    return wasm[at++] as number;
  });
  return wasm;
}
