import { firstDirection, includes, NONE, withoutFirst } from "../maze/directions.ts";
import type { Point } from "../maze/shapes/grid.ts";
import type { MoveGraph } from "../movement/move-graph.ts";

/**
 * A `sideOfLine` below this is a rounding error. For a corner of the grid that the line misses, it is at least 0.25.
 */
const TOUCH = 0.01;

/** Tests straight lines between the centres of tiles, on any tiling. */
export class StraightLines {
  /** Tiles looked at so far. */
  work = 0;
  private readonly graph: MoveGraph;

  constructor(graph: MoveGraph) {
    this.graph = graph;
  }

  /** Whether a line may replace the steps of a walk between two of its indexes. */
  canReplace(walk: readonly number[], first: number, last: number): boolean {
    const { board, grid } = this.graph;
    const [from, to] = [grid.centre(walk[first]), grid.centre(walk[last])];
    // The tile on which a walk begins is not entered, so it has no cost.
    const anchorCost = first === 0 ? 0 : board.costOf(walk[first]);
    let cheapest = anchorCost || Infinity;
    let isStraight = true;
    for (let index = first + 1; index <= last; index++) {
      cheapest = Math.min(cheapest, board.costOf(walk[index]));
      isStraight &&= Math.abs(sideOfLine(from, to, grid.centre(walk[index]))) < TOUCH;
    }
    this.work += last - first;
    // A straight walk stays as it is, whatever corners its diagonal rule let it cut.
    return isStraight || (anchorCost <= cheapest && this.isClear(walk[first], walk[last], cheapest));
  }

  /** Follows a line from tile to tile, through the side at which it leaves each. */
  private isClear(start: number, end: number, mostCost: number): boolean {
    const { graph } = this;
    const { board, grid } = graph;
    const [from, to] = [grid.centre(start), grid.centre(end)];
    // At a corner the line touches the tiles on both sides, and each is followed.
    const touched = new Set([start]);
    for (const tile of touched) {
      this.work++;
      if (tile === end) continue;
      for (let rest = grid.sides(tile); rest !== 0; rest = withoutFirst(rest)) {
        const side = firstDirection(rest);
        const edge = grid.edge(tile, side);
        // Sides run clockwise, so the line leaves through one that starts on its left and ends on its right.
        const [left, right] = [sideOfLine(from, to, edge.from), sideOfLine(from, to, edge.to)];
        if (left > TOUCH || right < -TOUCH || right - left < TOUCH) continue;
        const next = includes(graph.stepsFrom(tile), side) ? grid.step(tile, side) : NONE;
        if (next === NONE || graph.extraCostOf(tile, next) > 0) return false;
        if (board.costOf(next) > mostCost && this.crosses(from, to, next)) return false;
        touched.add(next);
      }
    }
    return touched.has(end);
  }

  /** Whether a line that touches a tile has some length in it, or along its side. */
  private crosses(from: Point, to: Point, tile: number): boolean {
    const { grid } = this.graph;
    let [left, on, right] = [0, 0, 0];
    for (let rest = grid.sides(tile); rest !== 0; rest = withoutFirst(rest)) {
      const side = sideOfLine(from, to, grid.edge(tile, firstDirection(rest)).from);
      if (side < -TOUCH) left++;
      else if (side > TOUCH) right++;
      else on++;
    }
    return on > 1 || (left > 0 && right > 0);
  }
}

/** Negative if a point is on the left of a line, as drawn with y downwards; positive on its right. */
const sideOfLine = (from: Point, to: Point, point: Point): number =>
  (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
