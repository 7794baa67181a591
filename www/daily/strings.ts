export const DIFFICULTY_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };

export const english = {
  ...DIFFICULTY_NAMES,
  dailyLabel: "Daily · {date} · {difficulty}",
  dailyNumber: "Daily no. {number}.",
  dailyNext: "The next is in {hours} h {minutes} min.",
  dailyReady: "A new puzzle is ready",
};
