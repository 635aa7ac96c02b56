import { addLink, createRandom, fromCosts, generate, type Maze, type Point, roomsOf, setWall } from "@bearings/core";
import { boardOf, pointOf, withEnds } from "@bearings/core/internal/maze";
import { type MapRules, USUAL_RULES } from "../edit/rules.ts";
import { type SandboxChoices, USUAL_CHOICES } from "./settings.ts";

export const SCENE_NAMES = ["door", "gate", "towers", "dungeon", "hexes"] as const;
export type SceneName = (typeof SCENE_NAMES)[number];

interface Scene {
  readonly map: Maze;
  readonly choices: Partial<SandboxChoices>;
  readonly doors?: readonly number[];
}

const WALL = Infinity;

const drawn = (width: number, height: number, costAt: (x: number, y: number) => number): number[][] =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => costAt(x, y)));

const middleOf = ({ x, y, width, height }: Point & { width: number; height: number }): Point => ({
  x: x + (width >> 1),
  y: y + (height >> 1),
});

/** Two crowds change sides through a door, with two more to open. */
function door(): Scene {
  const rows = drawn(41, 21, (x, y) => (x === 20 && y !== 10 ? WALL : 1));
  return {
    map: fromCosts(rows, { start: { x: 8, y: 10 }, goals: [{ x: 32, y: 10 }] }),
    choices: { units: 200, isTwoWay: true, isReleased: true },
    doors: [3, 10, 17].map((y) => 41 * y + 20),
  };
}

/** The same for round bodies that move freely, through a gate four tiles wide. */
function gate(): Scene {
  const rows = drawn(41, 22, (x, y) => (x === 20 && (y < 9 || y > 12) ? WALL : 1));
  return {
    map: fromCosts(rows, { start: { x: 7, y: 6 }, goals: [{ x: 33, y: 6 }] }),
    choices: { isFree: true, isTwoWay: true, isReleased: true },
    doors: [9, 10, 11, 12].map((y) => 41 * y + 20),
  };
}

/** Rows of towers, with gaps of one tile and of two. */
function towers(): Scene {
  const gaps: Readonly<Record<number, readonly number[]>> = { 9: [15], 14: [1, 2], 19: [8, 14], 24: [2] };
  const rows = drawn(33, 17, (x, y) => (gaps[x]?.includes(y) === false ? WALL : 1));
  return {
    map: fromCosts(rows, { start: { x: 3, y: 4 }, goals: [{ x: 29, y: 11 }] }),
    choices: { overlay: "cuts", units: 50, isReleased: true },
  };
}

/** Sight from one room, its doors, and stairs between two others. */
function dungeon(): Scene {
  const level = generate({ generator: "dungeon", width: 52, height: 28, seed: 4, braid: 0.3 });
  const rooms = roomsOf(level).sort((a, b) => a.x - b.x);
  const home = rooms.reduce((one, other) => (other.width * other.height > one.width * one.height ? other : one));
  const others = rooms.filter((room) => room !== home).map(middleOf);
  const map = withEnds(level, middleOf(home), home.x < 26 ? others[others.length - 1] : others[0]);
  addLink(map, { from: others[1], to: others[others.length - 2], cost: 1 });

  const board = boardOf(map);
  const doors = [...board.kinds.keys()].filter((tile) => {
    const { x, y } = pointOf(board.grid, tile);
    const beyond = Math.max(home.x - x, x + 1 - home.x - home.width, home.y - y, y + 1 - home.y - home.height);
    return beyond === 1 && board.isFloor(tile);
  });
  if (doors.length > 1) setWall(map, pointOf(board.grid, doors[0]));
  return { map, choices: { overlay: "sight", radius: 16, units: 20 }, doors };
}

/** A turn's move over hills. */
function hexes(): Scene {
  const random = createRandom("hills");
  const hills = Array.from({ length: 14 }, () => ({ x: 7 + random.int(18), y: random.int(19) }));
  const rows = drawn(29, 19, (x, y) => {
    const gap = Math.min(...hills.map((hill) => (hill.x - x) ** 2 + (hill.y - y) ** 2));
    return gap < 2 ? WALL : gap < 6 ? 3 : 1;
  });
  return {
    map: fromCosts(rows, { tiling: "hex-odd-r", start: { x: 4, y: 9 }, goals: [{ x: 27, y: 9 }] }),
    choices: { overlay: "range", radius: 12, units: 50 },
  };
}

export function sceneOf(name: SceneName): { map: Maze; rules: MapRules; choices: SandboxChoices } {
  const { map, choices, doors = [] } = { door, gate, towers, dungeon, hexes }[name]();
  return { map, rules: { ...USUAL_RULES, doors }, choices: { ...USUAL_CHOICES, ...choices } };
}
