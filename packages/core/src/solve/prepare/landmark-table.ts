import { MinHeap } from "../../collections/min-heap.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";

/** The distance of whatever is out of reach, or farther than a table can count. Two of them still fit 31 bits. */
export const FAR: number = 2 ** 30 - 1;

/**
 * One column of distances: to a landmark in an even column, and from one in an odd column. They are whole numbers, with
 * each move's cost rounded down, so a bound made of them is never too high.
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
  private readonly isToLandmark: boolean;
  /** The positions whose neighbours may be too far. */
  private readonly pending: MinHeap = new MinHeap();

  constructor(graph: MoveGraph, distances: Int32Array, column: number, columns: number, scale: number) {
    this.graph = graph;
    this.distances = distances;
    this.column = column;
    this.columns = columns;
    this.scale = scale;
    this.isToLandmark = column % 2 === 0;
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
    for (const landmark of landmarks) {
      this.distances[landmark * this.columns + this.column] = 0;
      this.pending.push(landmark, 0);
    }
  }

  /** Lowers the distances of a position's neighbours to what its own allows. Those that fall are left for `lower`. */
  review(position: number): void {
    const { graph, distances, column, columns, scale } = this;
    const soFar = this.distanceOf(position);
    const moves = this.isToLandmark ? graph.predecessors(position) : graph.successors(position);
    for (let move = 0; move < moves.count; move++) {
      const distance = soFar + Math.floor(moves.costs[move] * scale);
      const entry = moves.nodes[move] * columns + column;
      if (distance >= distances[entry]) continue;
      distances[entry] = distance;
      this.pending.push(moves.nodes[move], distance);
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

  /** The distance at the goal that gives the weakest bound. While it is not ready, one that gives no bound at all. */
  weakestOf(goals: Iterable<number>): number {
    if (!this.isReady) return this.isToLandmark ? FAR : 0;
    let weakest = this.isToLandmark ? 0 : FAR;
    for (const goal of goals) weakest = (this.isToLandmark ? Math.max : Math.min)(weakest, this.distanceOf(goal));
    return weakest;
  }
}
