// npm run release [-- --no-build] [-- --tag=v1.2.3]: writes release/, which is what users download.

import { join } from "node:path";
import { parseArgs } from "node:util";
import { build } from "./lib/build.js";
import { Failure, main, root, say } from "./lib/shell.js";
import { agreedVersion } from "./lib/version.js";

const { values } = parseArgs({
  options: { "no-build": { type: "boolean" }, tag: { type: "string" } },
});

await main(async () => {
  const version = agreedVersion();
  if (values.tag !== undefined && values.tag !== `v${version}`)
    throw new Failure(`The tag is ${values.tag}, but this is version ${version}. Use v${version}.`);
  if (!values["no-build"]) await build();
  const { writeRelease } = await import("./lib/release.js");
  say(`Version ${version} is in release/: ${writeRelease(join(root, "release")).join(", ")}`);
});
