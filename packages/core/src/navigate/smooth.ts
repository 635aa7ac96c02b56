import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions, checkRange } from "../errors/checks.ts";
import { unitNotice } from "../errors/sentences.ts";
import type { Board } from "../maze/board.ts";
import { listDirections } from "../maze/directions.ts";
import { refuseKeys } from "../maze/keys.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../maze/maze.ts";
import { crossesSeam } from "../maze/seams.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { MOVE_OPTIONS, type MoveOptions, rulesFor } from "../movement/rules.ts";
import { withDetours } from "./any-angle/detours.ts";
import { checkFreeMovement, Ground, LARGEST_RADIUS } from "./any-angle/ground.ts";
import { linesFor, pullTaut } from "./any-angle/pull-taut.ts";
import { StraightLines } from "./straight-lines.ts";

/** The options of `smoothPath`. */
export interface SmoothOptions extends MoveOptions {
  /** The radius of a round body, in tiles. It needs square tiles. Default: 0. */
  readonly radius?: number;
}

/**
 * Pulls a path from `solve` (steps or waypoints) taut, into waypoints joined by straight lines at any angle.
 *
 * A new line runs between tile centres, touches no wall, not even at a corner, goes against no one-way tile, and crosses
 * no tile that has an extra cost, or costs more than the cheapest of those that it replaces. So it never raises the cost, though it may not be the best
 * line there is. Both ends of each link and of each step over a joined edge stay, and so do the steps out of a wall that `escape` takes.
 *
 * With a `radius`, the body clears every wall. Where the path itself runs too near one, waypoints move off the centres. It
 * throws if the body does not fit at an end, or through a gap.
 */
export function smoothPath(maze: Maze, path: readonly Point[], options: SmoothOptions = {}): Point[] {
  const board = boardOf(maze);
  checkOptions(options, [...MOVE_OPTIONS, "radius"]);
  refuseKeys(board, "smoothPath");
  if (!board.hasWallTiles) {
    throw new BearingsError("unsupported", unitNotice("smoothing-needs-tiles", { shape: board.shape }));
  }
  const rules = rulesFor(board, options);
  const radius = checkRange("radius", options.radius ?? 0, 0, LARGEST_RADIUS);
  if (radius > 0) checkFreeMovement(board);
  const walks = walksOf(board, path);
  const pointsOf = (tiles: readonly number[]): Point[] => tiles.map((tile) => pointOf(board.grid, tile));
  if (radius === 0) return pointsOf(pullTiles(new MoveGraph(board, rules, walks[0]?.[0]), walks));
  const ground = new Ground(board, rules, radius, walks[0]?.[0]);
  return walks.flatMap((walk) => (board.isFloor(walk[0]) ? pullBody(ground, pointsOf(walk)) : pointsOf(walk)));
}

/** The positions that `smoothPath` keeps when it has no radius. */
export const smoothTiles = (graph: MoveGraph, path: readonly Point[]): number[] =>
  pullTiles(graph, walksOf(graph.board, path));

function pullTiles(graph: MoveGraph, walks: readonly number[][]): number[] {
  const lines = new StraightLines(graph);
  return walks.flatMap((walk) => pullTaut(walk, lines));
}

function pullBody(ground: Ground, walk: readonly Point[]): Point[] {
  const roomy = ground.fits(walk[0]) ? withDetours(ground, walk) : null;
  if (roomy !== null) return pullTaut(roomy, linesFor(ground));
  const [from, to] = [walk[0], walk[walk.length - 1]].map(({ x, y }) => `${x},${y}`);
  const body = `a body of radius ${ground.radius} cannot follow the path from ${from} to ${to}`;
  throw new BearingsError("bad-argument", `${body}; solveAnyAngle finds a route that has room for it`);
}

/** Every tile of a path, split into separate walks at each link and at each step inside a wall. */
function walksOf(board: Board, path: readonly Point[]): number[][] {
  if (!Array.isArray(path)) throw badArgument("path", "an array of points, such as result.path", path);
  const walks: number[][] = [];
  let isEscaping = true;
  for (const [index, point] of (path as readonly Point[]).entries()) {
    const to = positionAt(board.grid, point, `path[${index}]`);
    const from = walks.at(-1)?.at(-1);
    if (from === to) continue;
    const isJump = from === undefined || isLinked(board, from, to) || crossesSeam(board, from, to);
    for (const tile of isJump ? [to] : tilesBetween(board, from, to, index)) {
      if (isJump || isEscaping) walks.push([tile]);
      else walks[walks.length - 1].push(tile);
      isEscaping &&= !board.isFloor(tile);
      if (board.isFloor(tile) || isEscaping) continue;
      const { x, y } = pointOf(board.grid, tile);
      throw new BearingsError("bad-argument", `the path crosses the wall at ${x},${y}`);
    }
  }
  return walks;
}

const isLinked = ({ links }: Board, from: number, to: number): boolean =>
  links?.at(from).some((link) => (link.to === to ? link.from === from : link.from === to && !link.oneWay)) ?? false;

/** The straight run of steps after `from`, up to `to`. */
function tilesBetween(board: Board, from: number, to: number, index: number): number[] {
  const { grid } = board;
  const target = grid.centre(to);
  const tiles: number[] = [];
  for (let tile = from; tile !== to; tiles.push(tile)) {
    const here = grid.centre(tile);
    const leadsThere = (next: number): boolean => {
      const { x, y } = grid.centre(next);
      const [stepX, stepY, restX, restY] = [x - here.x, y - here.y, target.x - here.x, target.y - here.y];
      return Math.abs(stepX * restY - stepY * restX) < 1e-3 && stepX * restX + stepY * restY > 0;
    };
    const next = listDirections(board.adjacent(tile))
      .map((direction) => grid.step(tile, direction))
      .find((neighbour) => leadsThere(neighbour) && !crossesSeam(board, tile, neighbour));
    if (next === undefined) {
      const message = `path[${index}] is not in line with the point before it, as in a path from solve`;
      throw new BearingsError("bad-argument", message);
    }
    tile = next;
  }
  return tiles;
}
