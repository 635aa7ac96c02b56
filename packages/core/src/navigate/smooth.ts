import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions } from "../errors/checks.ts";
import { unitNotice } from "../errors/sentences.ts";
import type { Board } from "../maze/board.ts";
import { listDirections } from "../maze/directions.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../maze/maze.ts";
import { crossesSeam } from "../maze/seams.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { MOVE_OPTIONS, type MoveOptions, rulesFor } from "../movement/rules.ts";
import { StraightLines } from "./straight-lines.ts";

/**
 * Pulls a path from `solve` (steps or waypoints) taut, into waypoints joined by straight lines at any angle.
 *
 * A new line runs between tile centres, touches no wall, not even at a corner, goes against no one-way tile, and crosses
 * no tile that has an extra cost, or costs more than the cheapest of those that it replaces. So it never raises the cost, though it may not be the best
 * line there is. Both ends of each link and of each step over a joined edge stay, and so do the steps out of a wall that `escape` takes.
 */
export function smoothPath(maze: Maze, path: readonly Point[], options: MoveOptions = {}): Point[] {
  const board = boardOf(maze);
  checkOptions(options, MOVE_OPTIONS);
  if (!board.hasWallTiles) {
    throw new BearingsError("unsupported", unitNotice("smoothing-needs-tiles", { shape: board.shape }));
  }
  const rules = rulesFor(board, options);
  const walks = walksOf(board, path);
  const lines = new StraightLines(new MoveGraph(board, rules, walks[0]?.[0]));
  return walks.flatMap((walk) => pullTaut(walk, lines)).map((tile) => pointOf(board.grid, tile));
}

/**
 * From each waypoint, looks for a far step that a line reaches: by doubling the stride until one fails, and then
 * halving it. A line costs its length to test, so trying every step would take quadratic time.
 */
export function pullTaut(walk: readonly number[], lines: StraightLines): number[] {
  const waypoints = [walk[0]];
  for (let anchor = 0; anchor < walk.length - 1; waypoints.push(walk[anchor])) {
    let reached = anchor + 1;
    let isGrowing = true;
    for (let stride = 1; stride >= 1 && reached < walk.length - 1; stride = isGrowing ? 2 * stride : stride >> 1) {
      const next = Math.min(reached + stride, walk.length - 1);
      if (lines.canReplace(walk, anchor, next)) reached = next;
      else isGrowing = false;
    }
    anchor = reached;
  }
  return waypoints;
}

/** Every tile of a path, as walks that a link or a step inside a wall parts. */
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
      .find(leadsThere);
    if (next === undefined) {
      const message = `path[${index}] is not in line with the point before it, as in a path from solve`;
      throw new BearingsError("bad-argument", message);
    }
    tile = next;
  }
  return tiles;
}
