// Offering today's puzzle to a player who comes back.

import { today } from "../../daily/calendar.ts";
import { notify } from "../ui/notices.ts";
import type { Workspace } from "../workspace.ts";
import { withDailies } from "./load.ts";
import { resultsOn, statistics } from "./log.ts";

export function welcomeBack(workspace: Workspace): void {
  const date = today(true);
  if (workspace.current.daily || resultsOn(date).some((result) => result !== "started")) return;
  const { streak } = statistics(date);
  const text = `Today’s daily is ready.${streak > 0 ? ` Your streak is ${streak} ${streak === 1 ? "day" : "days"}.` : ""}`;
  const action = { label: "Play it", run: () => withDailies(workspace, (it) => it.openToday()) };
  notify("daily", { tone: "info", text, action });
}
