// The strings that all features share, in English. Each feature's folder, each source and each
// puzzle's folder adds its own.
//
// `{name}` is a blank, and `{name:one|other}` is the form that goes with that value.

import { puzzleEnglish } from "../../puzzles/index.ts";

export const english = {
  ...puzzleEnglish,

  // Controls
  board:
    "{kind} board, {rows} {rows:row|rows} by {cols} {cols:column|columns}. With a keyboard, ? lists its keys.",
  undo: "Undo",
  redo: "Redo",
  rows: "Rows",
  columns: "Columns",
  zoom: "Zoom",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit to view",
  cancel: "Cancel",
  searchLonger: "Search longer",
  steps: "Steps",
  turns: "Turns",
  tutorial: "How to play",
  shortcuts: "Keyboard shortcuts",
  close: "Close",
  retry: "Retry",
  reload: "Reload",

  // Captions
  caption: "Title, author and note",
  byline: "by {author}",

  // Cells and steps
  cellName: "{row}{col}",
  cellFloor: "{cell}: floor.",
  cellWall: "{cell}: wall.",
  cellCoin: "{cell}: coin.",
  cellStart: "{cell}: the start.",
  cellMonster: "{cell}: sleeping monster “{glyph}”.",
  cellRoom: "{cell}: {gold} gold, {damage} damage.",
  cellNoRoom: "{cell}: no room.",
  listSeparator: ", ",
  listRest: "{list} and more",
  namedMonster: "the monster at {cell}",
  stepTo: "Step to {what}",
  lookAt: "Look at {what}",
  pick: "Pick {what}",
  exits: "Steps to {cells}.",
  stirring: "Stirring: {monsters}.",

  // Drafts and refusals
  noStart: "The map has no start. Place one with the Start brush.",
  extraStart: "There is a second start at {cell}. Choose one with the Start brush.",
  startBesideMonster: "The start is beside the monster at {cell}, so it is already stirring.",
  noRoom: "There is no room at {cell}.",
  notOnBorder: "The hero enters on the border, and {cell} is inside.",
  notBeside: "{cell} is not one room north, east, south or west.",
  visited: "{cell} has been visited already.",
  lethal: "The {damage} damage at {cell} would kill a hero with {health} health.",
  notADeadEnd: "The path must end at a dead end, and {cell} is unvisited.",
  notTheStart: "The path begins at {cell}.",
  offTheBoard: "That is off the board.",
  notNear: "{cell} is more than one step away.",
  standsStill: "You are at {cell} already. Step to a cell beside it.",
  wallInTheWay: "There is a wall at {cell}.",
  monsterInTheWay: "The monster at {cell} is in the way.",
  wakes: "This wakes the monster at {cell}.",
  loading: "Loading the puzzle…",
  loadFailed: "This puzzle could not be loaded. {message}",
  failed: "{message}",
  pathUnreadable: "The path cannot be read. {message}",
  noPuzzle:
    "No puzzle has been given. Set code, src, daily or puzzle, or put one between the tags.",

  // These stand in for an error's or a warning's own English message, once they are translated
  textGuessed: "Part of the puzzle's text was guessed or left out.",
  errorSyntax: "The puzzle's text cannot be read.",
  errorMissingHp: "The dungeon's text gives no health.",
  errorUnknownCharacter: "The map has an unknown character.",
  errorSeveralStarts: "The map has more than one start.",
  errorInvalidPuzzle: "The puzzle is malformed.",
  errorInvalidArgument: "The puzzle is not set up correctly.",
  errorLimit: "The puzzle is too large.",
  errorDamagedCode: "The puzzle's code is damaged.",
  errorNewerVersion: "The puzzle needs a newer version of Goldtrail.",
  errorFetchFailed: "The puzzle could not be downloaded.",
  errorLoadFailed: "Part of Goldtrail could not be downloaded.",
  errorUnsupportedBrowser: "This browser is too old.",
  errorFutureDate: "The puzzle for {date} is not out yet.",
  errorOther: "Something went wrong.",

  // Results
  unsolved: "No path yet",
  draft: "Unfinished map",
  searching: "Searching…",
  proven: "Proven best",
  unproven: "Best found",
  plotValue: "Best",
  plotBound: "Bound",
  nothingToGain: "There is nothing that can be collected.",
  walledOff: "Walled off.",
  blocked: "Blocked by {monsters}.",

  linkDamaged: "The link is damaged, so this may not be its puzzle.",
  matched: "As good as the best path found!",
  beaten: "Better than the best path found!",
  versus: "The best is {best}.",
  versusUnproven: "The best found is {best}.",
};
