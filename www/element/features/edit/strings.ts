// The English of drawing.

import { speakerOf } from "../../words/say.ts";

export const english = {
  brushes: "Brushes",
  erase: "Erase",
  tools: "Shapes",
  freehand: "Freehand",
  line: "Line",
  rectangle: "Rectangle",
  fill: "Fill",
  select: "Select and pan",
  settings: "Settings",
  roomHolds: "Room {cell}",
  more: "More",
  resize: "Trim or grow a side",
  top: "Top",
  bottom: "Bottom",
  left: "Left",
  right: "Right",
  grow: "Grow: {side}",
  trim: "Trim: {side}",
  clear: "Clear the board",
  live: "Live: search as I draw",
  badNumber: "Enter a whole number from {min} to {max}.",
  badNumberFrom: "Enter a whole number, {min} or more.",
  anchored: "Started at {cell}. Move, then press Enter to finish or Escape to give up.",
  keysEdit: `Arrows\tMove the cursor; with Shift, draw
Enter, Space\tDraw, or start and end a shape
Delete\tErase
0-9, /\tType a room's gold, then / and its damage. Enter or Space ends, Escape gives up
W, G, M, S, E\tWall, gold, monster, start, erase
B, L, R, F, V\tFreehand, line, rectangle, fill, select
Shift+rectangle\tOutline only
Ctrl+Z, Ctrl+Y\tUndo, redo`,
};

export const say = speakerOf(english);
