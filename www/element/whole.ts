// For the bundles that hold everything: all that the light element would download is at hand.

import * as files from "./sources/file.ts";
import { atHand } from "./sources/read.ts";
import { type Feature, features } from "./state/feature.ts";

const all = import.meta.glob<Feature>("./features/*/index.ts", { eager: true, import: "default" });

for (const [path, feature] of Object.entries(all)) features[path.split("/")[2] as string] = feature;
atHand.files = files;
