/** The run of puzzles that the one on the board belongs to: the dailies, or a publisher's set. */
export interface Series {
  /** Names the puzzle on the board. */
  label(): string;
  /** A link's fragment that opens it, if its share code is not the way. */
  fragment?: string;
  /** Its place in a set, from 1. */
  nth?: number;
  /** Its controls, beside the label. */
  render(): unknown;
  /** Goes to the next puzzle, while there is one. */
  onward?: () => void;
  /** Stops any timer or listener until the next render. */
  pause?(): void;
  /** A player has moved or finished. */
  played(): void;
}
