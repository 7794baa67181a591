// Telling the user when storage lets them down.

import type { Puzzle } from "../../api/index.ts";
import { local } from "../../storage/area.ts";
import { fileNameOf } from "../puzzle-facts.ts";
import { toJson } from "../share/json-file.ts";
import { notify } from "../ui/notices.ts";
import { download } from "../ui/output.ts";
import { readRecords } from "./records.ts";

/** Says that puzzles are not being saved, and offers the current one as a file. */
export function reportUnsaved(current: () => Puzzle): void {
  const cause = local.isBlocked()
    ? "This browser blocks storage here, so puzzles are not saved."
    : "This browser's storage is full, so this puzzle is not saved yet. It will be once you delete some puzzles and empty the bin.";
  // JSON needs no download of its own, so this works offline too.
  const run = () => download(fileNameOf(current(), "json"), toJson(current()));
  const text = `${cause} A link or a file will keep your work.`;
  notify("storage", { tone: "warning", text, action: { label: "Download puzzle", run } });
}

export function reportUnreadable(): void {
  const { length } = readRecords().unreadable;
  if (length === 0) return;
  const subject = length === 1 ? "A saved puzzle" : `${length} saved puzzles`;
  const text = `${subject} could not be read: damaged, or from a newer version. The data is kept under Your puzzles.`;
  notify("unreadable", { tone: "warning", text });
}
