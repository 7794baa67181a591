// The entry of dist/goldtrail.js: it defines <gold-trail>, and its exports are the global Goldtrail.

// The worker repeats the glue. Side by side, they are within the reach of gzip.
import "goldtrail:worker";
import "./wasm/goldtrail.js";
import "./element/index.ts";

export * from "./api/index.ts";
