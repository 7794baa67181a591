// npm run build [-- --dev] [-- --only=wasm,package,script,light,types,page,embeds,site]

import { parseArgs } from "node:util";
import { build } from "./lib/build.js";
import { main } from "./lib/shell.js";

const { values } = parseArgs({ options: { dev: { type: "boolean" }, only: { type: "string" } } });

await main(() => build({ dev: values.dev, only: values.only?.split(",") }));
