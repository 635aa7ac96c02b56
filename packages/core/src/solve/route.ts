import { IntList } from "../collections/int-list.ts";
import { includes, NONE } from "../maze/directions.ts";
import { pointOf } from "../maze/maze.ts";
import type { Grid, Point } from "../maze/shapes/grid.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import type { Graph } from "../movement/moves.ts";
import { graphFor } from "../movement/turn-graph.ts";
import { missingKeys, type Query } from "../search/query.ts";

export interface Route {
  /** Start first, both ends included. `[start]` when the start is a goal, and `[]` without a route. */
  readonly path: Point[];
  /** Each step's length times the cost of the position that it enters, and the links, turns and extra costs. Infinity without a route. */
  readonly cost: number;
  /** The steps and links from start to end, whatever form `path` has. 0 without a route. */
  readonly moves: number;
  /** The indexes in `path` from which a link is taken. */
  readonly linksAt: number[];
}

/** Whether every move of a route is a step between squares, at the price of the tile that it enters. */
export function hasPlainRoutes(query: Query): boolean {
  const { board, turnCost, extraCost, start } = query;
  const isPlainMap = board.hasSquareTiles && !board.hasLinks && !board.grid.wrap;
  return isPlainMap && turnCost === 0 && !extraCost && board.isFloor(start) && missingKeys(query) === 0;
}

/** Turns a solver's nodes into points, and adds up the cost in one way for all solvers. With keys, it needs the nodes' `graph`. */
export function describeRoute(query: Query, moves: MoveGraph, nodes: IntList, graph?: Graph): Route {
  if (hasPlainRoutes(query)) return tileRoute(query, nodes);
  return graphRoute(query, moves, nodes, graph ?? graphFor(moves, query.turnCost));
}

const LINES = /* @__PURE__ */ new IntList();

function tileRoute(query: Query, positions: IntList): Route {
  const { grid, costs } = query.board;
  const lines = LINES;
  const moves = straightLines(query, positions, lines);
  const isSteps = query.path === "steps";
  // Making the points takes most of a quick query's time, and filling an array of known length is fastest.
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
  return { path, cost: straightCost + query.movement.diagonalLength * diagonalCost, moves, linksAt: [] };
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

/**
 * Describes a route on any graph. Each node must be one move from the last. The cost is Infinity if a move is no longer
 * allowed.
 */
function graphRoute(query: Query, moves: MoveGraph, nodes: IntList, graph: Graph): Route {
  const { board, grid } = moves;
  const at = (index: number): number => nodes.get(index) % grid.size;
  const path: Point[] = [];
  const linksAt: number[] = [];
  let cost = 0;
  let heading = NONE;
  for (let index = 1; index < nodes.length; index++) {
    const [from, to] = [at(index - 1), at(index)];
    const price = graph.successors(nodes.get(index - 1)).costOf(nodes.get(index));
    cost += price;
    if (query.path === "none") continue;
    const mayBeLink = board.links?.isEnd[from] === 1;
    const direction = mayBeLink || query.path === "waypoints" ? board.directionTo(from, to) : NONE;
    moves.missing = graph.missingAt?.(nodes.get(index - 1)) ?? 0;
    const isLink =
      mayBeLink &&
      (query.turnCost > 0 ? facesNowhere(graph, moves, nodes.get(index)) : !isStep(moves, from, direction, price));
    moves.missing = 0;
    if (query.path === "waypoints") {
      const before = heading;
      heading = isLink ? NONE : grid.heading(from, direction);
      if (heading !== NONE && heading === before && isInLine(grid, at(index - 2), from, to)) continue;
    }
    if (isLink) linksAt.push(path.length);
    path.push(pointOf(grid, from));
  }
  if (query.path !== "none") path.push(pointOf(grid, at(nodes.length - 1)));
  return { path, cost, moves: nodes.length - 1, linksAt };
}

/** With a cost for turning, a move that leads to such a node is a link. */
export const facesNowhere = (graph: Graph, moves: MoveGraph, node: number): boolean =>
  node % (graph.layerSize ?? graph.size) < moves.size;

/** Whether a step is allowed, and costs no more than `price`. */
function isStep(moves: MoveGraph, from: number, direction: number, price: number): boolean {
  if (direction === NONE || !includes(moves.stepsFrom(from), direction)) return false;
  const to = moves.grid.step(from, direction);
  return moves.stepCost(direction, to) + moves.extraCostOf(from, to) <= price;
}

/**
 * Whether three positions lie evenly on a line. The heading cannot tell: it stays the same along triangles, a ring or a
 * wrap.
 */
function isInLine(grid: Grid, ...positions: number[]): boolean {
  const [a, b, c] = positions.map((position) => grid.centre(position));
  return Math.hypot(a.x + c.x - 2 * b.x, a.y + c.y - 2 * b.y) < 1e-6;
}
