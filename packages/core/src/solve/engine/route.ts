import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import { otherEnd } from "../../maze/links.ts";
import { pointOf } from "../../maze/maze.ts";
import type { Grid, Point } from "../../maze/shapes/grid.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { Query } from "../query.ts";
import { ROUNDING } from "./goals.ts";
import { graphFor } from "./search.ts";

export interface Route {
  /** Start first, both ends included. `[start]` when the start is a goal, and `[]` without a route. */
  readonly path: Point[];
  /** Each step's length times the cost of the position that it enters, and the links and turns. Infinity without a route. */
  readonly cost: number;
  /** The steps and links from start to end, whatever form `path` has. 0 without a route. */
  readonly moves: number;
}

/** Turns a solver's nodes into points, and adds up the cost in one way for all solvers. */
export function describeRoute(query: Query, moves: MoveGraph, nodes: IntList): Route {
  const { board, turnCost } = query;
  const isStepsAlone = board.hasSquareTiles && !board.hasLinks && turnCost === 0 && board.isFloor(nodes.get(0));
  return isStepsAlone ? tileRoute(query, nodes) : graphRoute(query, moves, nodes);
}

function tileRoute(query: Query, positions: IntList): Route {
  const { grid, costs } = query.board;
  const { lines } = query.board.cache(Scratch);
  const moves = straightLines(query, positions, lines);
  const isSteps = query.path === "steps";
  // Making the points is most of a quick query's time, and an array of known length takes them fastest.
  const path: Point[] = new Array(isSteps ? moves + 1 : query.path === "none" ? 0 : lines.length / 3 + 1);
  let { x, y } = pointOf(grid, positions.get(0));
  let count = 0;
  let straightCost = 0;
  let diagonalCost = 0;

  for (let line = 0; line < lines.length; line += 3) {
    const stepX = lines.get(line);
    const stepY = lines.get(line + 1);
    const steps = lines.get(line + 2);
    if (!isSteps && path.length > 0) path[count++] = { x, y };
    let cost = costs === null ? steps : 0;
    if (isSteps || costs !== null) {
      for (let step = 0; step < steps; step++) {
        if (isSteps) path[count++] = { x, y };
        x += stepX;
        y += stepY;
        if (costs !== null) cost += costs[y * grid.width + x];
      }
    } else {
      x += steps * stepX;
      y += steps * stepY;
    }
    if (stepX !== 0 && stepY !== 0) diagonalCost += cost;
    else straightCost += cost;
  }
  if (path.length > 0) path[count] = { x, y };
  return { path, cost: straightCost + query.movement.diagonalLength * diagonalCost, moves };
}

class Scratch {
  readonly lines: IntList = new IntList();
}

/**
 * Joins each position to the next by the canonical route: diagonally (or without diagonals, vertically), then straight.
 * Fills `lines` with the step in x, the step in y and the number of steps from each turn to the next. Returns the moves.
 */
function straightLines({ board: { grid }, movement }: Query, positions: IntList, lines: IntList): number {
  const hasDiagonals = movement.diagonals !== "never";
  let { x, y } = pointOf(grid, positions.get(0));
  let heading = 0;
  let moves = 0;
  lines.length = 0;
  for (let index = 1; index < positions.length; index++) {
    const endY = grid.yOf(positions.get(index));
    const endX = positions.get(index) - endY * grid.width;
    while (x !== endX || y !== endY) {
      const stepY = Number(endY > y) - Number(endY < y);
      const stepX = stepY === 0 || hasDiagonals ? Number(endX > x) - Number(endX < x) : 0;
      const across = Math.imul(endX - x, stepX);
      const down = Math.imul(endY - y, stepY);
      const steps = across > 0 && down > 0 ? Math.min(across, down) : across + down;
      if (3 * stepY + stepX !== heading) {
        heading = 3 * stepY + stepX;
        lines.push(stepX);
        lines.push(stepY);
        lines.push(0);
      }
      lines.set(lines.length - 1, lines.last() + steps);
      moves += steps;
      x += steps * stepX;
      y += steps * stepY;
    }
  }
  return moves;
}

/** For any graph: each node is one move from the last. */
function graphRoute(query: Query, moveGraph: MoveGraph, nodes: IntList): Route {
  const { board, grid } = moveGraph;
  const graph = graphFor(moveGraph, query);
  const path: Point[] = [];
  let cost = 0;
  let heading = NONE;
  for (let index = 1; index < nodes.length; index++) {
    const moves = graph.successors(nodes.get(index - 1));
    const price = moves.costOf(nodes.get(index));
    const from = nodes.get(index - 1) % grid.size;
    const to = nodes.get(index) % grid.size;
    cost += price;
    if (query.path === "waypoints") {
      const isLink = board.links?.at(from).some((link) => otherEnd(link, from) === to && link.cost === price);
      const before = heading;
      heading = isLink ? NONE : grid.heading(from, board.directionTo(from, to));
      const isStraight =
        heading !== NONE && heading === before && isInLine(grid, nodes.get(index - 2) % grid.size, from, to);
      if (isStraight) continue;
    }
    if (query.path !== "none") path.push(pointOf(grid, from));
  }
  if (query.path !== "none") path.push(pointOf(grid, nodes.last() % grid.size));
  return { path, cost, moves: nodes.length - 1 };
}

/** Triangles in a row zigzag, and a ring curves, with no change of heading. */
function isInLine(grid: Grid, ...positions: number[]): boolean {
  const [a, b, c] = positions.map((position) => grid.centre(position));
  return Math.abs((b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x)) <= ROUNDING;
}
