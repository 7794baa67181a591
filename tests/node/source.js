import { runnerImport } from "vite";

/** A module of www that is no part of the package. Node 20 cannot import TypeScript itself. */
export async function importSource(path) {
  return (await runnerImport(`/www/${path}`)).module;
}
