// npm start [-- --dev]: builds the site and serves it on PORT, or on the first free port from 8080.

import { join } from "node:path";
import { build } from "./lib/build.js";
import { serve } from "./lib/serve.js";
import { Failure, main, root } from "./lib/shell.js";

const { PORT } = process.env;
const ports = PORT ? [Number(PORT)] : Array.from({ length: 20 }, (_, index) => 8080 + index);

await main(async () => {
  await build({ dev: process.argv.includes("--dev") });
  for (const port of ports) {
    const server = await serve({ "/": join(root, "site") }, port).catch(() => undefined);
    if (server) return console.log(`Goldtrail is at http://localhost:${port}/ (Ctrl+C stops it)`);
  }
  throw new Failure(`Cannot listen on port ${ports[0]}. Set PORT to a free one.`);
});
