// Vite's servers, for this machine only.

import { dirname } from "node:path";
import { Failure } from "./shell.js";

const { PORT } = process.env;

export const address = { host: "127.0.0.1", port: Number(PORT || 8080), strictPort: Boolean(PORT) };

/** Serves a folder's files as they are. @param {string} folder
 * @param {import("vite").PreviewOptions} options By default a free port, and no CORS headers.
 * @param {import("vite").Plugin[]} plugins */
export async function serve(folder, options = {}, plugins = []) {
  // Not imported above, since the packages may have been installed only just now.
  const { preview } = await import("vite");
  return preview({
    root: dirname(folder),
    configFile: false,
    logLevel: "warn",
    appType: "mpa",
    plugins,
    build: { outDir: folder },
    preview: { host: address.host, port: 0, cors: false, ...options },
  });
}

/** @param {Promise<{ resolvedUrls: { local: string[] } | null }>} listening */
export async function announce(listening) {
  const server = await listening.catch(({ message }) => {
    throw new Failure(`${message}. Set PORT to a free one.`);
  });
  const { port } = new URL(server.resolvedUrls?.local[0] ?? "");
  console.log(`Goldtrail is at http://localhost:${port}/ (Ctrl+C stops it)`);
}
