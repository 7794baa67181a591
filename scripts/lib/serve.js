// A static file server for this machine only.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, sep } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
};

/** @param {Record<string, string>} mounts @param {string} url */
function fileFor(mounts, url) {
  const path = decodeURIComponent(new URL(url, "http://localhost").pathname);
  const [prefix, folder] = Object.entries(mounts).find(([start]) => path.startsWith(start)) ?? [];
  if (prefix === undefined || folder === undefined) throw new Error("Not mounted");
  const file = join(folder, path.slice(prefix.length), path.endsWith("/") ? "index.html" : "");
  if (!file.startsWith(folder + sep)) throw new Error("Outside the folder");
  return file;
}

/** Serves folders on `port`. The first mount whose URL prefix matches is used.
 * @param {Record<string, string>} mounts @param {number} port
 * @returns {Promise<import("node:http").Server>} */
export function serve(mounts, port) {
  const server = createServer(async (request, response) => {
    try {
      const file = fileFor(mounts, request.url ?? "/");
      const body = await readFile(file);
      const type = TYPES[extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => resolve(server));
  });
}
