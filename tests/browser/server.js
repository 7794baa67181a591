// Serves the build to the browser tests, on PORT and on the port after it (a second origin).

import { join } from "node:path";
import { serve } from "../../scripts/lib/serve.js";
import { root } from "../../scripts/lib/shell.js";
import { port } from "./origins.js";

const mounts = {
  "/dist/": join(root, "dist"),
  "/tests/": join(root, "tests"),
  "/some/base/": join(root, "site"),
  "/": join(root, "site"),
};

await serve(mounts, port + 1);
await serve(mounts, port);
