import { MinHeap } from "../../collections/min-heap.ts";
import type { Board } from "../../maze/board.ts";
import { firstDirection, withoutFirst } from "../../maze/directions.ts";
import { otherEnd } from "../../maze/links.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";

/** The distance of whatever is out of reach, or farther than a table can count. Two of them still fit 31 bits. */
export const FAR: number = 2 ** 30 - 1;

/**
 * A step pays for the tile that it enters, so it costs more one way than the other. Tables count this part of the tile's
 * cost on leaving it instead. That makes the two ways alike, and changes a whole route's cost only at its ends.
 */
export const deferredCost = (board: Board, position: number): number =>
  board.links?.isEnd[position] === 1 ? 0 : board.costOf(position) / 2;

/**
 * One column of distances from a landmark. Each move counts in both directions, one-way or not, at the lower of its two
 * prices and rounded down to a whole number. So one table bounds routes towards the landmark and away from it.
 *
 * A bound needs only that no move changes the distance by more than it costs. That is why distances never have to rise.
 */
export class LandmarkTable {
  landmarks: readonly number[] = [];
  private readonly graph: MoveGraph;
  private readonly distances: Int32Array;
  private readonly column: number;
  private readonly columns: number;
  private readonly scale: number;
  /** The positions whose neighbours may be too far. */
  private readonly pending: MinHeap = new MinHeap();

  constructor(graph: MoveGraph, distances: Int32Array, column: number, columns: number, scale: number) {
    this.graph = graph;
    this.distances = distances;
    this.column = column;
    this.columns = columns;
    this.scale = scale;
  }

  get isReady(): boolean {
    return this.pending.length === 0;
  }

  distanceOf(position: number): number {
    return this.distances[position * this.columns + this.column];
  }

  /** Its column must be FAR throughout. */
  start(landmarks: readonly number[]): void {
    this.landmarks = landmarks;
    this.pending.clear();
    for (const landmark of landmarks) this.offer(landmark, 0);
  }

  /** Lowers the distances of a position's neighbours to what its own allows. Those that fall are left for `lower`. */
  review(position: number): void {
    const { graph, scale } = this;
    const { board, grid } = graph;
    const soFar = this.distanceOf(position);
    for (let rest = graph.openSteps(position); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      const next = grid.step(position, direction);
      if (this.distanceOf(next) <= soFar) continue;
      const shift = deferredCost(board, position) - deferredCost(board, next);
      const price = Math.min(graph.stepCost(direction, next) + shift, graph.stepCost(direction, position) - shift);
      this.offer(next, soFar + Math.floor(price * scale));
    }
    if (board.links === null || !board.isFloor(position)) return;
    for (const link of board.links.at(position)) {
      const next = otherEnd(link, position);
      if (board.isFloor(next)) this.offer(next, soFar + Math.floor(link.cost * scale));
    }
  }

  /** Goes on with Dijkstra's algorithm for at most this many steps. Returns those that it took. */
  lower(steps: number): number {
    const { pending } = this;
    let taken = 0;
    for (; taken < Math.max(steps, 1) && pending.length > 0; taken++) {
      const distance = pending.leastKey();
      const position = pending.pop();
      if (distance === this.distanceOf(position)) this.review(position);
    }
    return taken;
  }

  private offer(position: number, distance: number): void {
    if (distance >= this.distanceOf(position)) return;
    this.distances[position * this.columns + this.column] = distance;
    this.pending.push(position, distance);
  }
}
