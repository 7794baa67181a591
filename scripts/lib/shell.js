// Running programs and saying what is happening. It imports no npm package, since it installs them.

import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url)).replace(/[\\/]$/, "");
export const windows = process.platform === "win32";

/** Where tools that every checkout can share are kept. */
export const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "goldtrail");

/** A failure whose message says it all, so that no stack trace is shown. */
export class Failure extends Error {}

/** Logs to stderr, which leaves `npm pack --json` and the like parseable. @param {string} message */
export function say(message) {
  console.error(`[goldtrail] ${message}`);
}

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** Runs a program in view, and says whether it succeeded.
 * @param {string} program @param {string[]} args @param {Options} [options] */
export function attempt(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: ["inherit", 2, 2], ...options }).status === 0;
}

/** Runs a program that must succeed.
 * @param {string} program @param {string[]} args @param {Options} [options] */
export function run(program, args, options) {
  if (!attempt(program, args, options)) throw new Failure(`Failed: ${program} ${args.join(" ")}`);
}

/** Like `run`, but returns at once. @param {string} program @param {string[]} args */
export async function runAside(program, args) {
  const child = spawn(program, args, { cwd: root, stdio: ["ignore", 2, 2] });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Failure(`Failed: ${program} ${args.join(" ")}`);
}

/** A program's output, or undefined if it is missing or fails.
 * @param {string} program @param {string[]} args */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs a command from an npm package.
 * @param {string} name @param {string[]} args @param {Options} [options] */
export function runTool(name, args, options) {
  // On Windows these are batch files, and the shell that runs them splits words at spaces.
  const quote = (/** @type {string} */ word) => (windows ? `"${word}"` : word);
  const tool = join(root, "node_modules", ".bin", name);
  run(quote(tool), args.map(quote), { shell: windows, ...options });
}

/** The full path of a program on PATH. @param {string} name */
export function which(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, windows ? `${name}.exe` : name)).find(existsSync);
}

/** @param {string} folder */
export function prependToPath(folder) {
  process.env.PATH = `${folder}${delimiter}${process.env.PATH}`;
}

/** @param {(string | Uint8Array)[]} parts */
export function digest(...parts) {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

/** Every file under `folder`, in order, by its path from there.
 * @param {string} folder @returns {[path: string, bytes: Buffer][]} */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => [path.replaceAll("\\", "/"), readFileSync(join(folder, path))]);
}

/** @param {string} stamp @param {string} key */
export function isDone(stamp, key) {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === key;
}

/** Does `work` unless the stamp file shows that it was last done for the same `key`.
 * @param {string} stamp @param {string} key @param {() => unknown} work */
export async function unlessDone(stamp, key, work) {
  if (isDone(stamp, key)) return;
  // Half-done work must not pass for what the old stamp describes.
  rmSync(stamp, { force: true });
  await work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, key);
}

/** Runs a script's body, and exits with its message if it fails. @param {() => unknown} body */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(error.message);
    process.exit(1);
  }
}
