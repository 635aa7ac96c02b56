import type { IntList } from "../collections/int-list.ts";
import type { Board } from "../maze/board.ts";
import { pointOf } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { ROUNDING } from "./goals.ts";
import type { PathForm } from "./query.ts";

export interface Route {
  /** Start first, both ends included. `[start]` when the start is a goal, and `[]` without a route. */
  readonly path: Point[];
  /** The sum of each step's length times the cost of the position that it enters. Infinity without a route. */
  readonly cost: number;
  /** The steps from start to end, whatever form `path` has. 0 without a route. */
  readonly moves: number;
}

/** Turns a solver's positions into points, and adds up the cost in one way for all solvers. */
export function describeRoute(board: Board, positions: IntList | null, form: PathForm): Route {
  if (positions === null) return { path: [], cost: Infinity, moves: 0 };
  return board.shape === "blocks" ? tileRoute(board, positions, form) : cellRoute(board, positions, form);
}

/** Consecutive positions are the ends of a straight or diagonal run. */
function tileRoute({ grid, costs }: Board, positions: IntList, form: PathForm): Route {
  let { x, y } = pointOf(grid, positions.get(0));
  const path: Point[] = form === "none" ? [] : [{ x, y }];
  let straightCost = 0;
  let diagonalCost = 0;
  let moves = 0;
  let heading = 0;

  for (let index = 1; index < positions.length; index++) {
    const endY = grid.yOf(positions.get(index));
    const endX = positions.get(index) - endY * grid.width;
    const stepX = Number(endX > x) - Number(endX < x);
    const stepY = Number(endY > y) - Number(endY < y);
    const steps = Math.max(Math.abs(endX - x), Math.abs(endY - y));

    let cost = costs === null ? steps : 0;
    for (let step = 1; costs !== null && step <= steps; step++) {
      cost += costs[(y + step * stepY) * grid.width + x + step * stepX];
    }
    if (stepX !== 0 && stepY !== 0) diagonalCost += cost;
    else straightCost += cost;
    moves += steps;

    if (form === "steps") {
      for (let step = 1; step <= steps; step++) path.push({ x: x + step * stepX, y: y + step * stepY });
    } else if (form === "waypoints") {
      if (3 * stepY + stepX === heading) path.pop();
      path.push({ x: endX, y: endY });
      heading = 3 * stepY + stepX;
    }
    x = endX;
    y = endY;
  }
  return { path, cost: straightCost + Math.SQRT2 * diagonalCost, moves };
}

function cellRoute(board: Board, positions: IntList, form: PathForm): Route {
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
