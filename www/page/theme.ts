// Light or dark, for the page and the board.

import { local } from "../storage/area.ts";
import { readSetting, writeSetting } from "./store/settings.ts";
import { choice } from "./ui/choices.ts";

const THEMES = { auto: "Auto", light: "Light", dark: "Dark" };

type Theme = keyof typeof THEMES;

export function applyTheme(board: HTMLElement, wanted = readSetting(local, "theme")): void {
  const theme = wanted === "light" || wanted === "dark" ? wanted : "auto";
  document.documentElement.dataset.theme = theme;
  board.setAttribute("theme", theme);
}

export function themeSwitch(board: HTMLElement, redraw: () => void) {
  return choice("Theme", THEMES, board.getAttribute("theme") as Theme, (theme) => {
    writeSetting(local, "theme", theme);
    applyTheme(board, theme);
    redraw();
  });
}
