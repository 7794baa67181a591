import { local } from "../storage/area.ts";
import { readSetting, writeSetting } from "./store/settings.ts";
import { connectSwitch } from "./ui/controls.ts";

/** Connects the theme switch to the page and the board. */
export function mountTheme(board: HTMLElement): void {
  const apply = (theme: string) => {
    document.documentElement.dataset.theme = theme;
    board.setAttribute("theme", theme);
    show(theme);
  };
  const show = connectSwitch<string>("theme", (theme) => {
    writeSetting(local, "theme", theme);
    apply(theme);
  });
  const stored = readSetting(local, "theme");
  apply(stored === "light" || stored === "dark" ? stored : "auto");
}
