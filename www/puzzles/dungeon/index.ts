// Dungeon: the most gold on a path that never repeats a room, before health runs out.

import type { DungeonPuzzle, Room } from "../../api/types.ts";
import type { Face } from "../../wasm/board.js";
import type { Descriptor, KeyIn } from "../descriptor.ts";

const english = {
  dungeon: "Dungeon",
  goldAmount: "Gold amount",
  damageAmount: "Damage",
  stopRule: "Path ends",
  anywhere: "Anywhere",
  deadEnd: "At a dead end",
  stepEnter: "Enter at {cell}: {gold} gold, {health} health.",
  stepRoom: "Step {step}, {cell}: {gold} gold, {health} health.",
  tipRooms: "Paint rooms, or pick one and type its gold/damage, such as 12/3.",
  resultGold: "{gold} gold",
  boundGold: "No path has more than {bound} gold.",
  goalRooms: "Bring out the most gold",
  howRooms: "Enter on the border. Never repeat a room, and keep your health above 0.",
  howDeadEnd: "Enter on the border, never repeat a room, stay alive, and end at a dead end.",
};

const BLANK_HEALTH = 10;

const held = (name: "gold" | "damage") => (face: Face) => (face.code === "room" ? face[name] : 0);
const spell = (room: Room) => (room ? `${room.g ?? 0}/${room.m ?? 0}` : "#");

const descriptor: Descriptor<DungeonPuzzle, KeyIn<typeof english>> = {
  says: {
    name: "dungeon",
    tip: "tipRooms",
    goal: "goalRooms",
    how: ({ stop }) => (stop === "dead-end" ? "howDeadEnd" : "howRooms"),
    score: "resultGold",
    bound: "boundGold",
    step: (step) => (step === 0 ? "stepEnter" : "stepRoom"),
  },
  objective: "gold",
  roams: false,
  maxSide: 256,
  brushes: [
    { brush: "wall", label: "wall", icon: "bricks" },
    {
      brush: "gold",
      label: "gold",
      icon: "coin",
      amount: { label: "goldAmount", initial: 5, read: held("gold") },
    },
    {
      brush: "monster",
      label: "monster",
      icon: "brute",
      amount: { label: "damageAmount", initial: 3, read: held("damage") },
    },
  ],
  firstBrush: "gold",
  settings: [
    { field: "hp", label: "health", min: 0, max: Number.MAX_SAFE_INTEGER },
    { field: "stop", label: "stopRule", options: { anywhere: "anywhere", "dead-end": "deadEnd" } },
  ],
  health: ({ hp }) => hp,
  hasMonsters: ({ grid }) => grid.some((row) => row.some((room) => room?.m)),
  lessons: () => import("./lessons.ts"),
  blank: (rows, cols) => ({
    kind: "dungeon",
    grid: Array.from({ length: rows }, () => Array.from({ length: cols }, () => ({}))),
    hp: BLANK_HEALTH,
  }),
  rowsOf: ({ grid }) => grid,
  lines: ({ grid, hp, stop = "anywhere" }) => [
    `${hp} ${stop}`,
    ...grid.map((row) => row.map(spell).join(" ")),
  ],
};

export const dungeon = { ...descriptor, english };
