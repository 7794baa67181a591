declare module "lzma" {
  /** Returns signed bytes in the .lzma format. `level` runs from 1 to 9. */
  export function compress(bytes: Uint8Array, level: number): number[];
}
