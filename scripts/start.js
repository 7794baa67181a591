// npm start [-- --dev]: builds the page and serves it on PORT, or on the first free port from 8080.
// What embeds use is built while it serves.

import { join } from "node:path";
import { build } from "./lib/build.js";
import { address, announce, serve } from "./lib/server.js";
import { main, root, runAside, say } from "./lib/shell.js";

await main(async () => {
  const dev = process.argv.includes("--dev");
  await build({ dev, only: ["page"] });
  const { EMBED_FILES } = await import("./lib/bundle.js");
  /** @type {Promise<void> | undefined} */
  let embeds;
  /** @type {import("vite").Plugin} */
  const awaitEmbeds = {
    name: "await-embeds",
    configurePreviewServer({ middlewares }) {
      for (const name of EMBED_FILES) {
        middlewares.use(`/${name}`, (_request, _response, next) => embeds?.then(next, next));
      }
    },
  };
  await announce(serve(join(root, "site"), address, [awaitEmbeds]));
  embeds = runAside(process.execPath, [
    "scripts/build.js",
    "--only=embeds",
    ...(dev ? ["--dev"] : []),
  ]);
  await embeds;
  say("The scripts for embeds are ready too");
});
