import type { IntList } from "../collections/int-list.ts";
import { pointOf } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { ROUNDING } from "./goals.ts";
import type { Query } from "./query.ts";

export interface Route {
  /** Start first, both ends included. `[start]` when the start is a goal, and `[]` without a route. */
  readonly path: Point[];
  /** The sum of each step's length times the cost of the position that it enters. Infinity without a route. */
  readonly cost: number;
  /** The steps from start to end, whatever form `path` has. 0 without a route. */
  readonly moves: number;
}

/** Turns a solver's positions into points, and adds up the cost in one way for all solvers. */
export function describeRoute(query: Query, positions: IntList | null): Route {
  if (positions === null) return { path: [], cost: Infinity, moves: 0 };
  return query.board.shape === "blocks" ? tileRoute(query, positions) : cellRoute(query, positions);
}

/** Joins each position to the next by the canonical route: diagonally (or without diagonals, vertically), then straight. */
function tileRoute({ board, movement, path: form }: Query, positions: IntList): Route {
  const { grid, costs } = board;
  const hasDiagonals = movement.diagonals !== "never";
  let { x, y } = pointOf(grid, positions.get(0));
  const path: Point[] = [];
  let straightCost = 0;
  let diagonalCost = 0;
  let moves = 0;
  let heading = 0;

  for (let index = 1; index < positions.length; index++) {
    const endY = grid.yOf(positions.get(index));
    const endX = positions.get(index) - endY * grid.width;
    while (x !== endX || y !== endY) {
      const stepY = Number(endY > y) - Number(endY < y);
      const stepX = stepY === 0 || hasDiagonals ? Number(endX > x) - Number(endX < x) : 0;
      const across = (endX - x) * stepX;
      const down = (endY - y) * stepY;
      const isDiagonal = across > 0 && down > 0;
      const steps = isDiagonal ? Math.min(across, down) : across + down;

      let cost = costs === null ? steps : 0;
      for (let step = 1; costs !== null && step <= steps; step++) {
        cost += costs[(y + step * stepY) * grid.width + x + step * stepX];
      }
      if (isDiagonal) diagonalCost += cost;
      else straightCost += cost;

      if (form === "steps") {
        for (let step = 0; step < steps; step++) path.push({ x: x + step * stepX, y: y + step * stepY });
      } else if (form === "waypoints" && 3 * stepY + stepX !== heading) {
        path.push({ x, y });
        heading = 3 * stepY + stepX;
      }
      moves += steps;
      x += steps * stepX;
      y += steps * stepY;
    }
  }
  if (form !== "none") path.push({ x, y });
  return { path, cost: straightCost + Math.SQRT2 * diagonalCost, moves };
}

function cellRoute({ board, path: form }: Query, positions: IntList): Route {
  const { grid } = board;
  const moves = positions.length - 1;
  const isTurn = (index: number): boolean => {
    if (index === 0 || index === moves) return true;
    const [a, b, c] = [-1, 0, 1].map((offset) => grid.centre(positions.get(index + offset)));
    return Math.abs((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) > ROUNDING;
  };

  const path: Point[] = [];
  let cost = 0;
  for (let index = 0; index <= moves; index++) {
    if (index > 0) cost += board.costOf(positions.get(index));
    if (form === "steps" || (form === "waypoints" && isTurn(index))) path.push(pointOf(grid, positions.get(index)));
  }
  return { path, cost, moves };
}
