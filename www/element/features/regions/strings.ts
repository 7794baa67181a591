// The region tool's English.

import { speakerOf } from "../../words/say.ts";

export const english = {
  regionAll: "Select all",
  regionCut: "Cut",
  regionCopy: "Copy",
  regionPaste: "Paste",
  regionDelete: "Delete",
  regionFill: "Fill with the brush",
  regionFlipAcross: "Flip left to right",
  regionFlipDown: "Flip top to bottom",
  regionRotateRight: "Rotate right",
  regionRotateLeft: "Rotate left",
  regionMenu: "Move, insert or delete",
  regionMove: "Move the selection",
  regionShift: "Shift the whole board",
  regionUp: "Move up",
  regionDown: "Move down",
  regionLeft: "Move left",
  regionRight: "Move right",
  regionInsertAbove: "Insert above",
  regionInsertBelow: "Insert below",
  regionInsertLeft: "Insert left",
  regionInsertRight: "Insert right",
  regionDeleteRows: "Delete rows",
  regionDeleteColumns: "Delete columns",
  regionTip: "Drag to select cells. Drag a selection to move it.",
  regionDone: "Done",

  regionHow: "Drag to select cells. Until then, flip, rotate and move act on the whole board.",
  regionNone: "Select some cells first.",
  regionArea: "{first} to {last}",
  regionSelected: "Selected {area}, {rows} by {cols}.",
  regionCopied: "Copied {area}.",
  regionCopiedHere: "Copying is blocked here, so only this page's Paste button has {area}.",
  regionWasCut: "Cut {area}.",
  regionDeleted: "Deleted {area}.",
  regionFilled: "Filled {area}.",
  regionPasted: "Pasted into {area}.",
  regionMoved: "Moved to {area}.",
  regionFlipped: "Flipped {area}.",
  regionRotated: "Rotated {area}.",
  regionShifted: "Shifted the board. What left one side came in at the other.",
  regionResized: "The board is now {rows} by {cols}.",
  regionAtEdge: "The selection is at the board's edge.",
  regionStartKept: "The start at {cell} was kept.",
  regionStartLeftOut: "The start pasted at {cell} was left out, as a map has only one.",
  regionNoFill: "Choose another brush to fill with: a map has only one start.",
  regionNoClipboard: "The clipboard cannot be read from a button here. Press Ctrl+V.",
  regionRefused: "Nothing was changed. {message}",

  keysRegions: `Shift+arrows, Ctrl+A\tSelect, select all
Ctrl+arrows\tMove the selection, or shift the board
Ctrl+X, Ctrl+C, Ctrl+V\tCut, copy, paste
Delete, Enter\tDelete, fill with the brush
X, Y\tFlip left to right, top to bottom
T, Shift+T\tRotate right, left
I, Shift+I\tInsert rows, columns
D, Shift+D\tDelete rows, columns
Escape\tSelect nothing, then go back to drawing
Ctrl+Z, Ctrl+Y\tUndo, redo`,
};

export const say = speakerOf(english);
