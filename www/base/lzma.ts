// Unpacks the script's wasm. LZMA makes the widget an eighth smaller than deflate would, and the
// browser's own decompressor is of no use because it is asynchronous.
//
// This reads one raw stream with the usual settings (lc 3, lp 0, pb 2). The stream is our own
// build's, so it is trusted.

/** Where each family of adaptive bit models begins in one shared table. */
const IS_MATCH = 0;
const IS_REPEAT = 48;
const IS_OLDER_REPEAT = 60;
const IS_THIRD_OR_FOURTH = 72;
const IS_FOURTH = 84;
const IS_LONG_REPEAT = 96;
const DISTANCE_SLOT = 144;
const SHORT_DISTANCE = 400;
const DISTANCE_LOW_BITS = 528;
const MATCH_LENGTH = 544;
const REPEAT_LENGTH = 896;
const LITERAL = 1248;
const MODELS = LITERAL + 8 * 768;

/** States below this follow a literal, and the others follow a copy. */
const FIRST_COPY_STATE = 7;

/** A binary arithmetic decoder. `range` and `code` are unsigned, but are held as int32. */
class RangeDecoder {
  private readonly chances = new Uint16Array(MODELS).fill(1024);
  private readonly input: string;
  private at = 0;
  private range = -1;
  private code = 0;

  constructor(input: string) {
    this.input = input;
    while (this.at < 5) this.code = (this.code << 8) | input.charCodeAt(this.at++);
  }

  bit(model: number): number {
    const chance = this.chances[model] as number;
    const bit = this.split(Math.imul(this.range >>> 11, chance), false);
    this.chances[model] = bit ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    return bit;
  }

  /** `count` bits, highest first, each modelled on those before it. */
  tree(models: number, count: number): number {
    let node = 1;
    while (node >> count === 0) node = 2 * node + this.bit(models + node);
    return node - (1 << count);
  }

  /** Like `tree`, but lowest first. */
  reversedTree(models: number, count: number): number {
    const bits = this.tree(models, count);
    let value = 0;
    for (let index = 0; index < count; index++) value = 2 * value + ((bits >> index) & 1);
    return value;
  }

  unmodelled(count: number): number {
    let value = 0;
    for (let index = 0; index < count; index++)
      value = 2 * value + this.split(this.range >>> 1, true);
    return value;
  }

  private split(bound: number, even: boolean): number {
    const bit = this.code >>> 0 < bound >>> 0 ? 0 : 1;
    if (bit) this.code = (this.code - bound) | 0;
    this.range = bit && !even ? (this.range - bound) | 0 : bound;
    if (this.range >>> 24 === 0) {
      this.range <<= 8;
      this.code = (this.code << 8) | this.input.charCodeAt(this.at++);
    }
    return bit;
  }
}

/** While its bits agree with `expected`, if there is one, a literal is modelled on those too. */
function readLiteral(coder: RangeDecoder, previous: number, expected: number): number {
  const models = LITERAL + (previous >> 5) * 768;
  let agrees = expected >= 0;
  let node = 1;
  for (let shift = 7; shift >= 0; shift--) {
    const hint = (expected >> shift) & 1;
    const bit = coder.bit(models + (agrees ? (1 + hint) << 8 : 0) + node);
    agrees &&= bit === hint;
    node = 2 * node + bit;
  }
  return node & 255;
}

function readLength(coder: RangeDecoder, models: number, phase: number): number {
  if (!coder.bit(models)) return 2 + coder.tree(models + 8 + phase * 8, 3);
  if (!coder.bit(models + 1)) return 10 + coder.tree(models + 40 + phase * 8, 3);
  return 18 + coder.tree(models + 72, 8);
}

function readDistance(coder: RangeDecoder, length: number): number {
  const slot = coder.tree(DISTANCE_SLOT + Math.min(length - 2, 3) * 64, 6);
  if (slot < 4) return slot + 1;
  const count = (slot >> 1) - 1;
  const base = (2 | (slot & 1)) << count;
  if (slot < 14) return base + coder.reversedTree(SHORT_DISTANCE + base - slot, count) + 1;
  return base + coder.unmodelled(count - 4) * 16 + coder.reversedTree(DISTANCE_LOW_BITS, 4) + 1;
}

/** `input` has one byte a character, as `atob` gives them. */
export function decompress(input: string, size: number): Uint8Array<ArrayBuffer> {
  const coder = new RangeDecoder(input);
  const output = new Uint8Array(size);
  // The four latest distances, newest first.
  let [first, second, third, fourth] = [1, 1, 1, 1];
  let state = 0;
  for (let at = 0; at < size; ) {
    const phase = at & 3;
    const afterCopy = state >= FIRST_COPY_STATE;
    if (!coder.bit(IS_MATCH + state * 4 + phase)) {
      const expected = afterCopy ? (output[at - first] as number) : -1;
      output[at] = readLiteral(coder, at > 0 ? (output[at - 1] as number) : 0, expected);
      at++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let length = 1;
    if (!coder.bit(IS_REPEAT + state)) {
      length = readLength(coder, MATCH_LENGTH, phase);
      [first, second, third, fourth] = [readDistance(coder, length), first, second, third];
      state = afterCopy ? 10 : 7;
    } else {
      const older = coder.bit(IS_OLDER_REPEAT + state);
      if (older) {
        if (!coder.bit(IS_THIRD_OR_FOURTH + state)) [first, second] = [second, first];
        else if (!coder.bit(IS_FOURTH + state)) [first, second, third] = [third, first, second];
        else [first, second, third, fourth] = [fourth, first, second, third];
      }
      const long = older || coder.bit(IS_LONG_REPEAT + state * 4 + phase);
      if (long) length = readLength(coder, REPEAT_LENGTH, phase);
      state = afterCopy ? 11 : long ? 8 : 9;
    }
    for (const end = at + length; at < end; at++) output[at] = output[at - first] as number;
  }
  return output;
}
