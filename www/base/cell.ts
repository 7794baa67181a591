/** A place on a grid, counted from 0 at the top left. */
export type Cell = [row: number, col: number];
