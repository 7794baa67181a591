// The English of a set of puzzles. The widget's `strings` replace these like any others.

export const english = {
  setPlace: "Puzzle {number} of {count}",
  setSolved: "{count} solved",
  setPrevious: "Previous puzzle",
  setNext: "Next puzzle",
  setLacksLink: "The link is to a puzzle that is not in this set.",
};
