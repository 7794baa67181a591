// Reading and writing files, with errors that a person can act on.

import { createReadStream, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import { getSystemErrorMap } from "node:util";
import { MAX_INPUT_BYTES } from "../base/limits.ts";

export const STDIN = "-";

export const nameOf = (file: string) => (file === STDIN ? "<stdin>" : file);

/** A system error's own message repeats the path and the call. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

export async function readBytes(file: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of file === STDIN ? process.stdin : createReadStream(file)) {
    length += chunk.length;
    if (length > MAX_INPUT_BYTES) throw new Error("It is longer than the limit of 16 MiB.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A folder stands for the files in it, since not every shell expands a pattern. */
export function filesOf(path: string): string[] {
  if (path === STDIN || !statSync(path).isDirectory()) return [path];
  const entries = readdirSync(path, { withFileTypes: true });
  const names = entries.filter((it) => !it.isDirectory() && !it.name.startsWith("."));
  if (names.length === 0) throw new Error("The folder has no files.");
  return names.map(({ name }) => join(path, name)).sort();
}

/** Writes figures into `folder`, each named after its file. No two of one run share a name. */
export function figureWriter(folder: string): (file: string, svg: string) => string {
  mkdirSync(folder, { recursive: true });
  const counts = new Map<string, number>();
  return (file, svg) => {
    const stem = file === nameOf(STDIN) ? "stdin" : parse(file).name;
    let name = stem;
    while (counts.has(name.toLowerCase())) {
      const next = (counts.get(stem.toLowerCase()) ?? 1) + 1;
      counts.set(stem.toLowerCase(), next);
      name = `${stem}-${next}`;
    }
    counts.set(name.toLowerCase(), 1);
    const path = join(folder, `${name}.svg`);
    writeFileSync(path, svg);
    return path;
  };
}
