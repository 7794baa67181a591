// npm run dev: serves the page from its source. It reloads on an edit, after rebuilding any Rust.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "./lib/build.js";
import { address, announce } from "./lib/server.js";
import { Failure, main, root, say } from "./lib/shell.js";

/** An editor may save several files at once. */
const SETTLE_MS = 100;
const RUST = ["src", "crates", "Cargo.toml"];

/** Embeds use the scripts that were built at the start. @type {import("vite").Plugin} */
const builtFiles = {
  name: "built-files",
  configureServer({ middlewares }) {
    middlewares.use(({ url = "" }, response, next) => {
      if (!/^\/(goldtrail\.js|embed\.js|light\/[\w-]+\.(js|wasm))$/.test(url)) return next();
      response.setHeader(
        "content-type",
        url.endsWith(".js") ? "text/javascript" : "application/wasm",
      );
      response.end(readFileSync(join(root, "site", url)));
    });
  },
};

/** @param {import("vite").ViteDevServer} server */
async function rebuildWasm(server) {
  try {
    await (await import("./lib/wasm.js")).buildWasm({ dev: true });
    server.moduleGraph.invalidateAll();
    server.hot.send({ type: "full-reload" });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    say(error.message);
  }
}

await main(async () => {
  await build({ dev: true, only: ["embeds"] });
  process.env.NODE_ENV = "development";
  const [{ createServer }, { siteConfig }] = [
    await import("vite"),
    await import("./lib/bundle.js"),
  ];
  const ignored = ["target", "dist", "site", "www/wasm"].map((folder) => `**/${folder}/**`);
  const server = await createServer(
    siteConfig({ server: { ...address, watch: { ignored } }, plugins: [builtFiles] }),
  );
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  server.watcher.on("all", (_, file) => {
    if (!RUST.some((path) => file.startsWith(join(root, path)))) return;
    clearTimeout(timer);
    timer = setTimeout(() => rebuildWasm(server), SETTLE_MS);
  });
  await announce(server.listen());
});
