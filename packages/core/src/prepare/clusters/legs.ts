import { ALL_DIRECTIONS, firstDirection, NONE, STEP_X, STEP_Y, withoutFirst } from "../../maze/directions.ts";
import { tileGrid } from "../../maze/shapes/tilings.ts";
import { beatenSteps } from "../../movement/beaten-steps.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { CLUSTER_SIDE, type ClusterTiling } from "./tiling.ts";

/** The cheapest way between two positions inside one cluster. It takes no link, since each is an edge of its own. */
export interface Leg {
  /** The position at which it begins. */
  readonly from: number;
  readonly cost: number;
  /** The direction of each step. */
  readonly steps: readonly number[];
}

/**
 * A cell is a tile of the cluster, counted row by row. Two columns and rows of padding on each side catch the steps
 * that leave it.
 */
const SPARE = 2;
const ROW = CLUSTER_SIDE + 1 + 2 * SPARE;
const CELLS = ROW * ROW;
const QUEUE_MASK = 511;
const QUEUED = 256;

/** Relaxing a cell here is about this many times as fast as expanding a position. */
const CELLS_A_STEP = 4;

/**
 * Finds legs, in one cluster at a time. This is most of the time to prepare and half of a query, so it has its own
 * loop. The cluster is copied into small arrays, where a plain queue (Bellman-Ford-Moore) is faster than a heap.
 */
export class LegFinder {
  /** The work done so far, in budget steps. */
  work = 0;
  private readonly moves: MoveGraph;
  private readonly tiling: ClusterTiling;
  /** At `8 * cell + direction`: the cell that a step leads to. */
  private readonly neighbours: Int16Array = new Int16Array(8 * CELLS);
  private readonly positions: Int32Array = new Int32Array(CELLS);
  private readonly costs: Float64Array = new Float64Array(CELLS);
  /**
   * The initial distances. Outside the cluster they are minus infinity, so that no step out of it is an improvement.
   */
  private readonly unreached: Float64Array = new Float64Array(CELLS);
  private readonly steps: Uint8Array = new Uint8Array(CELLS);
  private readonly distances: Float64Array = new Float64Array(CELLS);
  /** For each cell, `8 * parent + direction`, or NONE. */
  private readonly arrivals: Int16Array = new Int16Array(CELLS);
  /** For a cell in the queue: the steps that are worth trying from it, and QUEUED. Else 0. */
  private readonly onward: Uint16Array = new Uint16Array(CELLS);
  private readonly queue: Int16Array = new Int16Array(QUEUE_MASK + 1);
  private left = 0;
  private top = 0;
  private isBackward = false;

  constructor(moves: MoveGraph, tiling: ClusterTiling) {
    this.moves = moves;
    this.tiling = tiling;
    // Only on diamonds does a direction mean different things from line to line. Clusters begin on even lines.
    const sample = moves.board.tiling.startsWith("staggered") ? tileGrid(moves.board.tiling, ROW, ROW) : null;
    for (let index = 0; index < 8 * CELLS; index++) {
      const [cell, direction] = [index >> 3, index & 7];
      this.neighbours[index] = sample?.step(cell, direction) ?? cell + STEP_Y[direction] * ROW + STEP_X[direction];
    }
  }

  /** Chooses the cluster, and whether legs lead from the sources or, if `isBackward`, to them. */
  enter(cluster: number, isBackward: boolean): void {
    const { moves, positions, costs, steps, unreached } = this;
    const { board, grid } = moves;
    const { x, y, width, height } = this.tiling.boxOf(cluster);
    this.left = x;
    this.top = y;
    this.isBackward = isBackward;
    unreached.fill(-Infinity);
    for (let row = 0; row < height; row++) {
      for (let column = 0, cell = (row + SPARE) * ROW + SPARE; column < width; column++, cell++) {
        const position = grid.wrap ? grid.wrapped(x + column, y + row) : (y + row) * grid.width + x + column;
        positions[cell] = position;
        unreached[cell] = Infinity;
        costs[cell] = board.costOf(position);
        steps[cell] = isBackward ? moves.stepsInto(position) : moves.stepsFrom(position);
      }
    }
    this.work += (width * height) / (4 * CELLS_A_STEP);
  }

  /** For each of `others`, the leg between it and the nearest of `sources`. Null where there is none. */
  legs(sources: readonly number[], others: readonly number[]): (Leg | null)[] {
    if (others.length > 0) this.spread(sources);
    return others.map((other) => this.legOf(this.cellOf(other)));
  }

  /** The same way in the other direction, on a map where every step can be taken back. */
  reversed({ from, steps }: Leg): Leg {
    const { moves } = this;
    const back: number[] = [];
    let [position, cost] = [from, 0];
    for (const step of steps) {
      back.push(moves.grid.back(position, step));
      cost += moves.stepCost(step, position);
      position = moves.grid.step(position, step);
    }
    return { from: position, cost, steps: back.reverse() };
  }

  private spread(sources: readonly number[]): void {
    const { neighbours, costs, steps, distances, arrivals, onward, queue, isBackward } = this;
    const { lengths, grid } = this.moves;
    const { isSquare } = grid;
    let [head, tail] = [0, 0];
    distances.set(this.unreached);
    for (const source of sources) {
      const cell = this.cellOf(source);
      if (onward[cell] === 0) queue[tail++] = cell;
      distances[cell] = 0;
      arrivals[cell] = NONE;
      onward[cell] = QUEUED | steps[cell];
    }
    while (head < tail) {
      const cell = queue[head++ & QUEUE_MASK];
      const soFar = distances[cell];
      let rest = onward[cell] & ALL_DIRECTIONS;
      for (onward[cell] = 0; rest !== 0; rest = withoutFirst(rest)) {
        const direction = firstDirection(rest);
        const next = neighbours[8 * cell + direction];
        // The comparison has a tiny margin, so that a sum that is lower only by rounding is not queued again.
        const distance = soFar + lengths[direction] * costs[isBackward ? cell : next];
        if (distance * (1 + 2 ** -42) >= distances[next]) continue;
        distances[next] = distance;
        arrivals[next] = 8 * cell + direction;
        if (onward[next] === 0) queue[tail++ & QUEUE_MASK] = next;
        // Skip the cells that the parent reaches directly. With costs, two steps can be cheaper than one, but only by a
        // little.
        onward[next] = QUEUED | (isSquare ? steps[next] & ~beatenSteps(direction, steps[cell]) : steps[next]);
      }
    }
    this.work += tail / CELLS_A_STEP;
  }

  private legOf(end: number): Leg | null {
    const { arrivals, positions, isBackward } = this;
    if (this.distances[end] === Infinity) return null;
    const steps: number[] = [];
    let cell = end;
    for (; arrivals[cell] !== NONE; cell = arrivals[cell] >> 3) {
      const direction = arrivals[cell] & 7;
      steps.push(isBackward ? this.moves.grid.back(positions[arrivals[cell] >> 3], direction) : direction);
    }
    return {
      from: positions[isBackward ? end : cell],
      cost: this.distances[end],
      steps: isBackward ? steps : steps.reverse(),
    };
  }

  /**
   * A position's cell. If a cluster spans the whole of a map that wraps, a tile at the edge has two cells, and this
   * gives the first.
   */
  private cellOf(position: number): number {
    const { grid } = this.moves;
    const column = (grid.xOf(position) - this.left + grid.width) % grid.width;
    return (((grid.yOf(position) - this.top + grid.height) % grid.height) + SPARE) * ROW + column + SPARE;
  }
}
