// Every string that the widget shows or speaks, in English. Each puzzle's folder adds its own.
//
// `{name}` is a blank, and `{name:one|other}` is the form that goes with that value.

import { puzzleEnglish } from "../puzzles/index.ts";
import type { english as examineEnglish } from "./examine/strings.ts";
import type { english as figureEnglish } from "./figure-strings.ts";
import type { english as pathEnglish } from "./paths/strings.ts";
import type { english as reviewEnglish } from "./play/review-strings.ts";
import type { english as setEnglish } from "./play/set-strings.ts";
import type { english as tutorialEnglish } from "./play/tutorial-strings.ts";
import type { english as regionEnglish } from "./regions/strings.ts";
import type { english as thinkEnglish } from "./think/strings.ts";

export const english = {
  ...puzzleEnglish,

  // Controls
  board: "{kind} board, {rows} {rows:row|rows} by {cols} {cols:column|columns}. Press ? for keys.",
  brushes: "Brushes",
  erase: "Erase",
  tools: "Tools",
  freehand: "Freehand",
  line: "Line",
  rectangle: "Rectangle",
  fill: "Fill",
  select: "Select and pan",
  brushHolds: "Brush",
  roomHolds: "Room {cell}",
  undo: "Undo",
  redo: "Redo",
  more: "More",
  regions: "Edit regions",
  examine: "Examine",
  showPath: "Show a path",
  think: "Watch it think",
  resize: "Trim or grow a side",
  top: "Top",
  bottom: "Bottom",
  left: "Left",
  right: "Right",
  grow: "Grow: {side}",
  trim: "Trim: {side}",
  clear: "Clear the board",
  rows: "Rows",
  columns: "Columns",
  live: "Live: search as I draw",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit to view",
  solve: "Solve",
  cancel: "Cancel",
  searchLonger: "Search longer",
  play: "Play",
  pause: "Pause",
  first: "Jump to the beginning",
  previous: "Previous step",
  next: "Next step",
  last: "Jump to the end",
  position: "Position on the path",
  speed: "Speed",
  speedValue: "{speed}×",
  turns: "Turns",
  details: "Details",
  steps: "Steps",
  hint: "Hint",
  restart: "Restart",
  finish: "Finish",
  reveal: "Show the best path",
  resume: "Back to my path",
  copy: "Copy result",
  shareResult: "Share result",
  revealShort: "Best path",
  onward: "Next",
  tutorial: "How to play",
  review: "Where did I go wrong?",
  shortcuts: "Keyboard shortcuts",
  close: "Close",
  retry: "Retry",
  keepPlaying: "Keep playing",
  confirmReveal: "Yes, show it",
  confirmFinish: "Yes, finish",
  why: "See why",
  showBest: "Show it",

  // Captions
  caption: "Title, author and note",
  title: "Title",
  author: "Author",
  note: "Note",
  saveCaption: "Apply",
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
  exits: "Steps to {cells}.",
  stirring: "Stirring: {monsters}.",
  barred: "Barred: {cells}.",
  gain: "+{gain}",

  // Drafts and refusals
  noStart: "The map has no start. Place one with the Start brush.",
  extraStart: "There is a second start at {cell}. Choose one with the Start brush.",
  startBesideMonster: "The start is beside the monster at {cell}, so it is already stirring.",
  badNumber: "Enter a whole number from {min} to {max}.",
  badNumberFrom: "Enter a whole number, {min} or more.",
  anchored: "Started at {cell}. Move, then press Enter to finish or Escape to give up.",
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
  tipWatch: "Can you see the best path?",
  tipDetails: "Once there is a path, its steps and the reasons for it appear here.",
  searching: "Searching…",
  proven: "Proven best",
  unproven: "Best found",
  plot: "The best value, {value}, and the bound, {bound}, closing in over time",
  plotValue: "Best",
  plotBound: "Bound",
  stayOutside: "No path that counts brings out any gold, so the hero stays outside.",
  stayOutsideUnproven: "No path with any gold has been found yet.",
  ending: "Why it ends at {cell}",
  open: "{cell} is open, but going on gains no more gold.",
  openUnproven: "{cell} is open, but no better path through it was found.",
  noNeighbours: "There is no other room.",
  allCoins: "Every coin is collected.",
  noCoins: "This map has no coins.",
  missed: "{count} {count:coin is|coins are} out of reach",
  missedMore: "Point at any other coin to see why.",
  walledOff: "Walled off.",
  blocked: "Blocked by {monsters}.",

  // Playing
  dailyLabel: "Daily · {date} · {difficulty}",
  dailyReady: "A new puzzle is ready",
  linkDamaged: "The link is damaged, so this may not be its puzzle.",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  par: "Par: {score}",
  parUnproven: "Best found: {score}",
  parGold: "{count} gold",
  parTurns: "{count} {count:turn|turns}",
  showPar: "Show par",
  routePlanned: "{turns} turns to {cell}. Pick it again to go.",
  noRoute: "No legal route leads to {cell}.",
  stuck: "You cannot go on, and this is not a dead end. Undo a step.",
  askReveal: "Show the best path?",
  askRevealCost: "Your result will then say that you have seen it.",
  askFinish: "Finish without moving?",
  askFinishCost: "That scores nothing.",
  yourBest: "Your best so far: {score}.",
  thinking: "Thinking…",
  hintStep: "Try {cell}.",
  hintStop: "Finish here.",
  hintNoEnd: "No dead end can be reached from here. Undo a step.",
  hintUnproven: "No better way on was found in time, but there may be one.",
  hintLost: "The best result is out of reach from here.",
  won: "Perfect!",
  matched: "As good as the best path found!",
  beaten: "Better than the best path found!",
  finished: "Finished",
  versus: "The best is {best}.",
  versusUnproven: "The best found is {best}.",
  hintsUsed: "{hints} {hints:hint|hints} used.",
  peeked: "Solution seen.",
  share: "Goldtrail {kind} · {name}\n{bar} {verdict}\n{help}",
  percent: "{percent}%",
  copied: "Copied. It gives nothing away.",
  notCopied: "Copying is blocked here. Your result: {text}",
  notSaved: "This attempt cannot be saved in this browser.",

  // One shortcut a line: the keys, a tab, and what they do
  keysEdit: `Arrows\tMove the cursor; with Shift, draw
Enter, Space\tDraw, or start and end a shape
Delete\tErase
0-9, /\tType a room's gold, then / and its damage. Enter ends, Escape gives up
W, G, M, S, E\tWall, gold, monster, start, erase
B, L, R, F, V\tFreehand, line, rectangle, fill, select
Shift+rectangle\tOutline only
Ctrl+Z, Ctrl+Y\tUndo, redo`,
  keysWatch: `Ctrl+Enter\tSolve or cancel
K\tPlay or pause
, .\tStep back, step on
[ ]\tJump to the beginning, to the end`,
  keysPlay: `Arrows, W A S D\tStep
Q E Z C\tStep diagonally
H J K L Y U B N, number pad\tStep in any direction
Shift+arrows\tLook around
Enter, Space\tEnter, or walk to the cursor's cell
Backspace, Shift+Backspace\tUndo, redo
Shift+H, F, R\tHint, finish, restart`,
  keysView: `+ - O\tZoom in, zoom out, fit
Space+drag\tPan
?\tThis list`,
};

/** A tool that loads on first use brings its own English. */
export type StringKey =
  | keyof typeof examineEnglish
  | keyof typeof english
  | keyof typeof figureEnglish
  | keyof typeof pathEnglish
  | keyof typeof regionEnglish
  | keyof typeof reviewEnglish
  | keyof typeof setEnglish
  | keyof typeof thinkEnglish
  | keyof typeof tutorialEnglish
  | `lesson${string}`;

/** The values for a string's blanks. */
export type StringValues = Record<string, string | number>;

/** Replacements for any of the widget's strings. A function can apply its own plural rules. */
export type Strings = Partial<Record<StringKey, string | ((values: StringValues) => string)>>;
