export const DIFFICULTY_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const english = {
  ...DIFFICULTY_NAMES,
  dailyLabel: "Daily · {date} · {difficulty}",
  dailyReady: "A new puzzle is ready",
};
