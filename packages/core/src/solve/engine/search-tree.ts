import { Frontier, roundingOf } from "../../collections/frontier.ts";
import { IntList } from "../../collections/int-list.ts";
import { IntQueue } from "../../collections/int-queue.ts";
import { MinHeap } from "../../collections/min-heap.ts";
import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import { CLOSE, FILL, OPEN, type Trace } from "../../run/trace.ts";
import type { JumpPoints } from "../jump/jump-points.ts";

const NO_COSTS = new Float64Array(0);

/** Stamps are 16 bits, and a search takes two of them. */
const SEARCHES_PER_CYCLE = 2 ** 15 - 1;

/**
 * The memory of one search: which positions it has reached, from where and at what cost, and its frontier.
 *
 * Trees are reused. A position counts as reached only if it bears this search's stamp, so a short search costs the same
 * on a huge map as on a small one. Each search wipes a sliver of the old stamps, so all are gone before one comes round
 * again.
 */
export class SearchTree {
  readonly size: number;
  readonly queue: IntQueue = new IntQueue();
  readonly heap: MinHeap = new MinHeap();
  readonly frontier: Frontier = new Frontier();
  /** For a route that is read at once. */
  readonly route: IntList = new IntList();
  /** What jump point search keeps in place of the arrays below. */
  jumpPoints: JumpPoints | null = null;
  visited = 0;
  discovered = 0;
  trace: Trace | null = null;
  /** FROM_GOAL for the backward half of a two-ended search, else 0. */
  side = 0;
  /** `stamp` while a position is on the frontier, `stamp + 1` once it is expanded. */
  private readonly stamps: Uint16Array;
  private stamp = 0;
  private readonly parents: Int32Array;
  private costs: Float64Array = NO_COSTS;

  private readonly positionCount: number;

  /** A trace speaks of positions. Where there are more nodes than those, a node's position is its remainder. */
  constructor(size: number, positionCount: number = size) {
    this.size = size;
    this.positionCount = positionCount;
    this.stamps = new Uint16Array(size);
    this.parents = new Int32Array(size);
  }

  /** An integer for each node, for a solver that keeps no parents here. */
  get scratch(): Int32Array {
    return this.parents;
  }

  reset(trace: Trace | null): void {
    const turn = (this.stamp >> 1) % SEARCHES_PER_CYCLE;
    const sliver = Math.ceil(this.stamps.length / SEARCHES_PER_CYCLE);
    this.stamps.fill(0, turn * sliver, (turn + 1) * sliver);
    this.stamp = 2 * (turn + 1);
    this.queue.clear();
    this.heap.clear();
    this.visited = 0;
    this.discovered = 0;
    this.side = 0;
    this.trace = trace;
    if (trace !== null) this.keepCosts();
  }

  /** Needed before `relax`. Solvers that ignore costs save its eight bytes a position. */
  keepCosts(): void {
    if (this.costs === NO_COSTS) this.costs = new Float64Array(this.stamps.length);
  }

  has(position: number): boolean {
    return (this.stamps[position] & ~1) === this.stamp;
  }

  isClosed(position: number): boolean {
    return this.stamps[position] === this.stamp + 1;
  }

  /** For a position that the tree has. NONE at a root. */
  parentOf(position: number): number {
    return this.parents[position];
  }

  /** The g of a position that was relaxed. */
  costTo(position: number): number {
    return this.costs[position];
  }

  /** Whether `cost` beats every way to a position that is known so far. */
  improves(position: number, cost: number): boolean {
    const stamp = this.stamps[position];
    return stamp === this.stamp ? cost + roundingOf(cost) < this.costs[position] : stamp !== this.stamp + 1;
  }

  /** Opens a position for a solver that ignores costs. Its trace shows the number of moves as g. */
  reach(position: number, parent: number): void {
    if (this.trace !== null) this.relax(position, parent, parent === NONE ? 0 : this.costs[parent] + 1, 0);
    else this.open(position, parent);
  }

  /** Opens a position at cost `g`, or records a cheaper way to one that is open. `h` is only for the trace. */
  relax(position: number, parent: number, g: number, h: number): void {
    this.open(position, parent);
    this.costs[position] = g;
    if (this.trace !== null) this.record(OPEN, position, g, h);
  }

  close(position: number): void {
    this.stamps[position] = this.stamp + 1;
    this.visited++;
    if (this.trace !== null) this.record(CLOSE, position, this.costs[position], 0);
  }

  /** For a walker, which has no frontier: reaches a position and closes it in one go. */
  stepOnto(position: number, parent: number): void {
    this.open(position, parent);
    if (this.trace !== null) this.costs[position] = parent === NONE ? 0 : this.costs[parent] + 1;
    this.close(position);
  }

  /** Closes a position that was never open, so that no route goes through it. */
  fill(position: number): void {
    this.stamps[position] = this.stamp + 1;
    this.visited++;
    this.discovered++;
    this.trace?.record(FILL, position, NONE);
  }

  /** The positions from the root to `end`. */
  routeTo(end: number): IntList {
    const { route } = this;
    route.length = 0;
    for (let position = end; position !== NONE; position = this.parents[position]) route.push(position);
    route.reverse();
    return route;
  }

  private record(kind: number, node: number, g: number, h: number): void {
    const parent = this.parents[node];
    const from = parent === NONE ? NONE : parent % this.positionCount;
    this.trace?.record(kind | this.side, node % this.positionCount, from, g, h);
  }

  private open(position: number, parent: number): void {
    this.discovered += Number(!this.has(position));
    this.stamps[position] = this.stamp;
    this.parents[position] = parent;
  }
}

/** More searches than this may run at once, but their trees are left to the garbage collector afterwards. */
const MOST_KEPT = 8;

/** A board's spare trees. They live and die with the board. */
export class TreePool {
  private readonly positionCount: number;
  private readonly spare: SearchTree[] = [];

  constructor(board: Board) {
    this.positionCount = board.grid.size;
  }

  /** A tree for a graph of this many nodes. One that is too small gives way to a new one. */
  borrow(size: number, trace: Trace | null): SearchTree {
    const spare = this.spare.pop();
    const tree = spare !== undefined && spare.size >= size ? spare : new SearchTree(size, this.positionCount);
    tree.reset(trace);
    return tree;
  }

  giveBack(tree: SearchTree): void {
    tree.trace = null;
    if (this.spare.length < MOST_KEPT) this.spare.push(tree);
  }
}
