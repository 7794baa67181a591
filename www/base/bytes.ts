import { refusal } from "./refusals.ts";

const BY_FIRST_BYTE: Record<number, string> = { 255: "utf-16le", 254: "utf-16be" };

/** A file's text: UTF-8, or what its byte-order mark says. */
export function decodeText(bytes: Uint8Array, { fatal = true } = {}): string {
  try {
    return new TextDecoder(BY_FIRST_BYTE[bytes[0] ?? 0], { fatal }).decode(bytes);
  } catch (cause) {
    throw refusal("not-text", {}, { cause });
  }
}
