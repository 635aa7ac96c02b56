import { NONE } from "../maze/directions.ts";
import type { Graph } from "../movement/moves.ts";
import type { Budget, Steps } from "../run/run.ts";
import type { Frontier } from "./frontier.ts";
import type { Labels } from "./labels.ts";

export interface BestFirstOptions {
  /** Whether to follow moves backwards. The search then finds the cost from each node to its sources. */
  readonly isBackward?: boolean;
  /** Nodes that cost more than this to reach are skipped. */
  readonly limit?: number;
  /** A lower bound on the remaining cost from a node that is reached at cost `g`. Infinity skips the node. */
  readonly estimate?: (node: number, g: number) => number;
  /** Whether a closed node is expanded again when a cheaper way to it is found. Default: true. */
  readonly mayReopen?: boolean;
  /** If this set is given, a node outside it gets a label but is not expanded. */
  readonly expands?: { has(node: number): boolean } | null;
}

/**
 * The best-first loop: always expand the frontier node with the least cost plus estimate. With no estimate, that is
 * Dijkstra's algorithm.
 *
 * All of its state is in the labels and the frontier, so it can pause, and sources can be added at any time.
 */
export class BestFirst {
  readonly labels: Labels;
  readonly frontier: Frontier;
  /** Whether any node was skipped because of `limit`. */
  wasCutOff = false;
  private readonly graph: Graph;
  private readonly isBackward: boolean;
  private readonly mayReopen: boolean;
  private readonly limit: number;
  private readonly estimate: BestFirstOptions["estimate"] | null;
  private readonly expands: BestFirstOptions["expands"];

  constructor(graph: Graph, memory: { labels: Labels; frontier: Frontier }, options: BestFirstOptions = {}) {
    this.labels = memory.labels.keepCosts();
    this.frontier = memory.frontier;
    this.graph = graph;
    this.isBackward = options.isBackward ?? false;
    this.mayReopen = options.mayReopen ?? true;
    this.limit = options.limit ?? Infinity;
    this.estimate = options.estimate ?? null;
    this.expands = options.expands;
  }

  /** Puts a node on the frontier, unless a way to it that costs no more is already known. */
  offer(node: number, g: number, parent: number = NONE): void {
    if (this.labels.improves(node, g, this.mayReopen)) this.open(node, g, parent);
  }

  /** Removes and returns the best node of the frontier, or NONE if it is empty. */
  take(): number {
    const { frontier, expands } = this;
    let node = frontier.pop();
    while (expands && node !== NONE && !expands.has(node)) node = frontier.pop();
    return node;
  }

  /** Offers each neighbour of a node. */
  expand(node: number): void {
    const { graph, labels } = this;
    const g = labels.costOf(node);
    const { count, nodes, costs } = this.isBackward ? graph.predecessors(node) : graph.successors(node);
    for (let move = 0; move < count; move++) this.offer(nodes[move], g + costs[move], node);
  }

  /** Expands nodes until the frontier is empty, or `endsAt` returns true for the next node. */
  *run(budget: Budget, endsAt?: (node: number) => boolean | undefined): Steps {
    while (!this.advance(budget, endsAt)) yield;
  }

  /** Does the same as `run` until the budget is used up. Returns whether the search has finished. */
  advance(budget: Budget, endsAt?: (node: number) => boolean | undefined): boolean {
    for (let node = this.take(); node !== NONE; node = this.take()) {
      this.labels.close(node);
      if (endsAt?.(node)) return true;
      this.expand(node);
      if (budget.spend()) return false;
    }
    return true;
  }

  private open(node: number, g: number, parent: number): void {
    const { estimate } = this;
    const h = estimate ? estimate(node, g) : 0;
    if (g > this.limit) this.wasCutOff = true;
    else if (h < Infinity) {
      this.labels.relax(node, parent, g, h);
      this.frontier.push(node, g + h, h);
    }
  }
}
