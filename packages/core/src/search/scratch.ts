import { IntList } from "../collections/int-list.ts";
import { IntQueue } from "../collections/int-queue.ts";
import { Pool } from "../collections/pool.ts";
import { Frontier } from "./frontier.ts";
import { Labels } from "./labels.ts";

/**
 * Labels are paged on graphs with more nodes than this, so that a short search does not allocate 4 bytes for every
 * node.
 */
const MOST_UNPAGED = 2 ** 22;

/** The memory of one search. */
export class Scratch {
  readonly labels: Labels;
  readonly frontier: Frontier;
  readonly queue: IntQueue = new IntQueue();
  /** A buffer for the route. Read it before this memory is reused. */
  readonly route: IntList = new IntList();

  constructor(size: number, isPaged: boolean = size > MOST_UNPAGED) {
    this.labels = new Labels(size, isPaged);
    this.frontier = new Frontier(this.labels);
  }

  clear(): void {
    this.labels.clear();
    this.frontier.clear();
    this.queue.clear();
  }
}

/** Searches borrow their memory, so that no query allocates or clears anything as large as the map. */
export class ScratchPool extends Pool<Scratch> {
  /** Returns cleared memory for a graph of this many nodes. A spare that is too small is replaced. */
  borrow(size: number): Scratch {
    const spare = this.take();
    const scratch = spare !== undefined && spare.labels.size >= size ? spare : new Scratch(size);
    scratch.clear();
    scratch.labels.visited = 0;
    scratch.labels.discovered = 0;
    return scratch;
  }
}
