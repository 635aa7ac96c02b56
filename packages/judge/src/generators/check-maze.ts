import type { Point } from "@bearings/core";
import { FLOOR, type Size, WALL } from "@bearings/core/internal/maze";
import { movesFrom, neighboursOf, pointAt, type Tiles, wallsOf } from "../cases/plan.ts";
import { MOST_OPENINGS } from "../output/rows.ts";

/** What is wrong with a maze that a program made. */
export type MazeFault =
  | { readonly kind: "same-maze" }
  /** Both are in tiles. */
  | { readonly kind: "wrong-size"; readonly got: Size; readonly expected: Size }
  /** `at` holds the openings in the outer wall, the tiles that are cut off or left solid, or the tiles of a loop. */
  | { readonly kind: "open-wall" | "cut-off" | "uncarved" | "loop"; readonly at: readonly Point[] };

/** What a size in the input counts, as the side in tiles that it gives. */
export const SCALES = {
  tiles: { times: 1, plus: 0 },
  cells: { times: 2, plus: 1 },
  inside: { times: 1, plus: 2 },
} as const;

export type Scale = keyof typeof SCALES;

export interface MazeRules {
  readonly asked: Size;
  readonly scale: Scale;
  readonly loops: boolean;
}

export const isOnRim = ({ width, height }: Size, tile: number): boolean =>
  tile < width || tile >= width * (height - 1) || tile % width === 0 || tile % width === width - 1;

/** The floor tiles in the outer wall. */
export const openingsOf = (maze: Tiles): number[] =>
  [...maze.tiles.keys()].filter((tile) => maze.tiles[tile] === FLOOR && isOnRim(maze, tile));

export function checkMaze(maze: Tiles, { asked, scale, loops }: MazeRules): MazeFault | undefined {
  const { times, plus } = SCALES[scale];
  const got = { width: maze.width, height: maze.height };
  const expected = { width: times * asked.width + plus, height: times * asked.height + plus };
  if (got.width !== expected.width || got.height !== expected.height) return { kind: "wrong-size", got, expected };

  const points = (tiles: readonly number[]): Point[] => tiles.map((tile) => pointAt(maze, tile));
  const openings = openingsOf(maze);
  // A corner cell may be open on both of its outer sides, which is one way in.
  const inward = (at: number, side: number): number => Math.min(Math.max(at, 1), side - 2);
  const ways = new Set(points(openings).map(({ x, y }) => `${inward(x, maze.width)},${inward(y, maze.height)}`));
  if (ways.size > MOST_OPENINGS) return { kind: "open-wall", at: points(openings) };

  const inside = { ...maze, tiles: maze.tiles.slice() };
  for (const tile of openings) inside.tiles[tile] = WALL;
  const solid = uncarvedIn(inside);
  if (solid.length > 0) return { kind: "uncarved", at: solid };

  const rooms = [...inside.tiles.keys()].filter((tile) => inside.tiles[tile] === FLOOR);
  const moves = movesFrom(inside, rooms[0]);
  const apart = rooms.filter((tile) => moves[tile] === Infinity);
  if (apart.length > 0) {
    const smaller = 2 * apart.length <= rooms.length ? apart : rooms.filter((tile) => moves[tile] < Infinity);
    return { kind: "cut-off", at: points(smaller) };
  }
  const loop = loops ? undefined : loopIn(inside, rooms, moves);
  return loop && { kind: "loop", at: points(loop) };
}

/**
 * The cells that are still solid. Most generators keep their cells at odd rows and columns. One that digs tile by tile
 * leaves walls anywhere, so there a cell counts as solid only if no floor is within two tiles of it.
 */
function uncarvedIn(maze: Tiles): Point[] {
  const { width, height } = maze;
  const isWall = wallsOf(maze);
  const every = (first: number): Point[] =>
    Array.from({ length: (height - first) >> 1 }, (_, row) =>
      Array.from({ length: (width - first) >> 1 }, (_, column) => ({ x: first + 2 * column, y: first + 2 * row })),
    ).flat();
  const reach = every(2).every(({ x, y }) => isWall(x, y)) ? 1 : 2;
  const steps = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  const isSolid = ({ x, y }: Point): boolean =>
    steps.every((dy) => steps.every((dx) => x + dx >= 0 && x + dx < width && isWall(x + dx, y + dy)));
  return every(1).filter(isSolid);
}

/** On a grid, a loop shows as a tile with two neighbours that are nearer to the source. The ways back from them meet. */
function loopIn(maze: Tiles, floor: readonly number[], moves: Float64Array): number[] | undefined {
  const nearer = (tile: number): number[] => neighboursOf(maze, tile).filter((other) => moves[other] < moves[tile]);
  const far = floor.find((tile) => nearer(tile).length > 1);
  if (far === undefined) return undefined;
  const loop = [far];
  let [left, right] = nearer(far);
  for (; left !== right; [left, right] = [nearer(left)[0], nearer(right)[0]]) loop.push(left, right);
  return [...loop, left];
}
