import { BearingsError } from "../errors/bearings-error.ts";
import { badArgument, checkOptions } from "../errors/checks.ts";
import type { Board } from "../maze/board.ts";
import { boardOf, type Maze, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { obstaclesOn } from "../movement/obstacles.ts";
import type { QueryOptions } from "../solve/query.ts";

/**
 * Pulls a path from `solve` (steps or waypoints) taut, into waypoints joined by straight lines at any angle.
 *
 * A new line runs between tile centres, touches no wall, not even at a corner, and crosses no tile dearer than the
 * cheapest of those that it replaces. So it never raises the cost, though it may not be the best line there is.
 */
export function smoothPath(maze: Maze, path: readonly Point[], options: Pick<QueryOptions, "blocked"> = {}): Point[] {
  const board = boardOf(maze);
  checkOptions(options, ["blocked"]);
  if (board.shape !== "blocks") {
    throw new BearingsError("unsupported", `smoothing needs a blocks maze, and this one is ${board.shape}`);
  }
  const blocked = obstaclesOn(board, options.blocked);
  const steps = everyStep(board, path);
  const tileOf = ({ x, y }: Point): number => board.grid.positionOf(x, y);
  const isOpen = (tile: number): boolean =>
    board.isFloor(tile) && (tile === tileOf(steps[0]) || !blocked?.positions.has(tile));

  const waypoints = steps.slice(0, 1);
  let cheapest = steps.length === 0 ? 0 : board.costOf(tileOf(steps[0]));
  let isStraight = true;
  for (let index = 1; index < steps.length; index++) {
    const [anchor, last, next] = [waypoints[waypoints.length - 1], steps[index - 1], steps[index]];
    const nextCost = board.costOf(tileOf(next));
    cheapest = Math.min(cheapest, nextCost);
    // While the path itself runs straight there is nothing to check, which keeps a long corridor from being quadratic.
    isStraight &&= last === anchor || goesStraight(steps[index - 2], last, next);
    if (isStraight || isClear(board, anchor, next, isOpen, cheapest)) continue;
    waypoints.push(last);
    cheapest = Math.min(board.costOf(tileOf(last)), nextCost);
    isStraight = true;
  }
  return steps.length > 1 ? [...waypoints, steps[steps.length - 1]] : waypoints;
}

const goesStraight = (a: Point, b: Point, c: Point): boolean => b.x - a.x === c.x - b.x && b.y - a.y === c.y - b.y;

/** Walks the tiles under the line from `a` to `b`, in whole numbers so that a corner is never missed by rounding. */
function isClear(board: Board, a: Point, b: Point, isOpen: (tile: number) => boolean, mostCost: number): boolean {
  const { width } = board.grid;
  const [across, down] = [Math.abs(b.x - a.x), Math.abs(b.y - a.y)];
  const [stepAcross, stepDown] = [Math.sign(b.x - a.x), Math.sign(b.y - a.y) * width];
  let tile = a.y * width + a.x;
  // Positive when the line meets the next column before the next row; zero when it passes through their corner.
  let lean = across - down;
  while (isOpen(tile) && board.costOf(tile) <= mostCost) {
    if (tile === b.y * width + b.x) return true;
    if (lean === 0 && !(isOpen(tile + stepAcross) && isOpen(tile + stepDown))) return false;
    const [goesAcross, goesDown] = [Number(lean >= 0), Number(lean <= 0)];
    tile += goesAcross * stepAcross + goesDown * stepDown;
    lean += 2 * (goesDown * across - goesAcross * down);
  }
  return false;
}

function everyStep(board: Board, path: readonly Point[]): Point[] {
  if (!Array.isArray(path)) throw badArgument("path", "an array of points, such as result.path", path);
  const steps: Point[] = [];
  for (const [index, point] of (path as readonly Point[]).entries()) {
    positionAt(board.grid, point, `path[${index}]`);
    const from = steps.at(-1) ?? point;
    const [deltaX, deltaY] = [point.x - from.x, point.y - from.y];
    const length = Math.max(Math.abs(deltaX), Math.abs(deltaY));
    if (deltaX !== 0 && deltaY !== 0 && Math.abs(deltaX) !== Math.abs(deltaY)) {
      throw new BearingsError(
        "bad-argument",
        `path[${index}] is not in line with the point before it, as in a path from solve`,
      );
    }
    for (let step = index === 0 ? 0 : 1; step <= length; step++) {
      const [x, y] = [from.x + step * Math.sign(deltaX), from.y + step * Math.sign(deltaY)];
      if (!board.isFloor(board.grid.positionOf(x, y))) {
        throw new BearingsError("bad-argument", `the path crosses the wall at ${x},${y}`);
      }
      steps.push({ x, y });
    }
  }
  return steps;
}
