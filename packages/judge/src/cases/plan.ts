import { type Maze, type Point, solve } from "@bearings/core";
import {
  boardOf,
  createBoard,
  createMaze,
  EAST,
  FLOOR,
  Flood,
  linkTiles,
  NORTH,
  type Size,
  SOUTH,
  setOf,
  WALL,
  WEST,
} from "@bearings/core/internal/maze";
import { finish } from "@bearings/core/internal/run";
import type { Task } from "../task.ts";

export interface Tiles extends Size {
  /** FLOOR or WALL, row by row. */
  readonly tiles: Uint8Array;
}

/** The tiles of a case and its ends, without the border that the task may put round them. The ends are floor. */
export interface Plan extends Tiles {
  readonly start: Point;
  readonly goal: Point;
}

export type Ends = Pick<Plan, "start" | "goal">;

export type Walls = (x: number, y: number) => boolean;

export const areaOf = ({ width, height }: Size): number => width * height;

const wallCounts = new WeakMap<Tiles, number>();

export function wallCount(plan: Tiles): number {
  const count = wallCounts.get(plan) ?? plan.tiles.reduce((sum, tile) => sum + Number(tile === WALL), 0);
  wallCounts.set(plan, count);
  return count;
}

/** The moves between two points if nothing is in the way. */
export const gapBetween = (a: Point, b: Point): number => Math.abs(a.x - b.x) + Math.abs(a.y - b.y);

export const cornersOf = ({ width, height }: Size): Ends => ({
  start: { x: 0, y: 0 },
  goal: { x: width - 1, y: height - 1 },
});

export function wallsOf({ tiles, width }: Tiles): Walls {
  return (x: number, y: number): boolean => tiles[y * width + x] === WALL;
}

export function planOf({ width, height }: Size, isWall: Walls, { start, goal }: Ends): Plan {
  const tiles = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) tiles[y * width + x] = isWall(x, y) ? WALL : FLOOR;
  }
  return withFloor({ width, height, tiles, start, goal }, [start, goal]);
}

function withFloor(plan: Plan, points: readonly Point[]): Plan {
  const tiles = plan.tiles.slice();
  for (const { x, y } of points) tiles[y * plan.width + x] = FLOOR;
  return { ...plan, tiles };
}

export function mazeOf({ width, height, tiles, start, goal }: Plan, border: number = 0): Maze {
  const board = createBoard("blocks", width + 2 * border, height + 2 * border);
  const tileAt = ({ x, y }: Point): number => (y + border) * board.grid.width + x + border;
  board.kinds.fill(WALL);
  for (let y = 0; y < height; y++) board.kinds.set(tiles.subarray(y * width, (y + 1) * width), tileAt({ x: 0, y }));
  linkTiles(board);
  return createMaze(board, { start: tileAt(start), goals: [tileAt(goal)] });
}

/** The moves of a shortest route, or Infinity. */
export const movesThrough = (plan: Plan): number => solve(mazeOf(plan), { solver: "bfs", path: "none" }).cost;

/** The floor tiles beside a tile. */
export function neighboursOf({ width, tiles }: Tiles, tile: number): number[] {
  const x = tile % width;
  const beside = [tile - width, x > 0 ? tile - 1 : -1, x < width - 1 ? tile + 1 : -1, tile + width];
  return beside.filter((other) => tiles[other] === FLOOR);
}

/** The fewest moves from one floor tile to each tile, or Infinity. */
export function movesFrom(tiles: Tiles, source: number): Float64Array {
  const point = pointAt(tiles, source);
  const { grid, exits } = boardOf(mazeOf({ ...tiles, start: point, goal: point }));
  const moves = new Float64Array(grid.size).fill(Infinity);
  const flood = new Flood(grid, (tile) => exits[tile] & STRAIGHT);
  const record = (tile: number, count: number): void => {
    moves[tile] = count;
  };
  finish((budget) => flood.spread(source, budget, record));
  return moves;
}

const STRAIGHT = setOf(NORTH, EAST, SOUTH, WEST);

export const pointAt = ({ width }: Size, tile: number): Point => ({ x: tile % width, y: Math.floor(tile / width) });

/**
 * Puts a wall on each tile where another shortest route would leave the first. If there is none, it returns the same
 * plan.
 */
export function withOneShortestRoute(plan: Plan): Plan {
  const route = solve(mazeOf(plan), { solver: "bfs" }).path.map(({ x, y }) => y * plan.width + x);
  const toGoal = movesFrom(plan, plan.goal.y * plan.width + plan.goal.x);
  const forks = route.flatMap((tile, step) =>
    neighboursOf(plan, tile).filter((next) => toGoal[next] < toGoal[tile] && next !== route[step + 1]),
  );
  if (forks.length === 0) return plan;
  const tiles = plan.tiles.slice();
  for (const tile of forks) tiles[tile] = WALL;
  return { ...plan, tiles };
}

/** If there is no route, opens one through few walls: the cheapest route if a wall only has a high cost. */
export function withRoute(plan: Plan): Plan {
  if (movesThrough(plan) < Infinity) return plan;
  const open = mazeOf({ ...plan, tiles: new Uint8Array(plan.tiles.length) });
  const board = boardOf(open);
  for (let tile = 0; tile < plan.tiles.length; tile++) if (plan.tiles[tile] === WALL) board.setCost(tile, WALL_COST);
  return withFloor(plan, solve(open, { solver: "dijkstra" }).path);
}

const WALL_COST = 16;

/** Whether the task allows the plan's size and ends. The caller checks whether it needs a route. */
export function fitsTask(plan: Plan, { sizes: { least, most }, isSquare, allowsOneTile }: Task): boolean {
  const { width, height, start, goal } = plan;
  if (width < least.width || width > most.width || height < least.height || height > most.height) return false;
  if (isSquare && width !== height) return false;
  // Few exercises say whether the start may be the goal, so that happens only in a maze of one tile.
  return gapBetween(start, goal) > 0 || (allowsOneTile && areaOf(plan) === 1);
}
