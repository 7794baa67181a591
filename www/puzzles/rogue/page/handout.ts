// The whole of the rules, for a reader who has only a printed sheet.

export function rules(): string[] {
  return [
    "Begin at the start. Each turn, step to one of the 8 cells around you, but not into a wall or a monster. You may cut corners, slip diagonally between walls and return to a cell, but you may not stand still.",
    "You must not wake a monster. One wakes if you are in the 8 cells around it on two turns in a row, even with a wall between you. Beginning there counts as a turn.",
    "Step on a coin to take it. Some may be out of reach. You may stop anywhere.",
  ];
}
