import { EditLog } from "../collections/edit-log.ts";
import { IntList } from "../collections/int-list.ts";
import { NONE } from "../maze/directions.ts";
import { surroundings } from "../maze/surroundings.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import type { Graph, Moves } from "../movement/moves.ts";
import { graphFor } from "../movement/turn-graph.ts";
import { type Budget, finish, type Steps } from "../run/run.ts";
import { BestFirst } from "../search/best-first.ts";
import { withFrontier } from "../search/frontier.ts";
import { Labels } from "../search/labels.ts";
import { isLess } from "../search/rounding.ts";

/** The sources of a shortest-path tree. */
export interface Sources {
  /** The distance at which a position starts, or Infinity. */
  valueAt(position: number): number;
  /** Visits the positions that have a value. It may leave out those that are sure to get a lower one from another. */
  visitAll(visit: (position: number) => void): void;
  /** Whether the tree is to hold only the positions that have a value. */
  readonly isWhole?: boolean;
}

/**
 * The cheapest way between every position and its nearest source, by Dijkstra's algorithm. After an edit it is repaired
 * where the distances change, and nowhere else (Ramalingam and Reps).
 */
export class ShortestPathTree {
  readonly labels: Labels;
  /** The positions whose distance or moves have changed. */
  readonly changes: EditLog;
  readonly moves: MoveGraph;
  /** Whether the ways lead to the sources, and not from them. */
  readonly isInward: boolean;
  /** Positions with a greater distance than this are left out. */
  readonly limit: number;
  private readonly graph: Graph;
  private readonly sources: Sources;

  constructor(moves: MoveGraph, turnCost: number, sources: Sources, isInward: boolean, limit: number) {
    this.graph = graphFor(moves, turnCost);
    this.labels = new Labels(this.graph.size, true);
    this.changes = new EditLog(moves.size);
    this.moves = moves;
    this.sources = sources;
    this.isInward = isInward;
    this.limit = limit;
  }

  distanceOf(position: number): number {
    return this.labels.costOf(this.nodeAt(position));
  }

  /**
   * The position one move nearer to the sources, or NONE. A straight step is preferred to an equally good diagonal one.
   */
  nextOf(position: number): number {
    const { labels, moves, graph } = this;
    const parent = labels.parentOf(this.nodeAt(position));
    if (parent === NONE) return NONE;
    if (graph !== moves || moves.movement.diagonalLength > 1) return parent % moves.size;
    const { count, nodes, costs } = this.movesBack(position);
    for (let move = 0; move < count; move++) {
      if (!isLess(labels.costOf(position), labels.costOf(nodes[move]) + costs[move])) return nodes[move];
    }
    return parent;
  }

  /** Visits each position that has a distance. */
  visitAll(visit: (position: number) => void): void {
    const { size } = this.moves;
    this.labels.visitAll((node) => this.nodeAt(node % size) === node && visit(node % size));
  }

  *build(budget: Budget): Steps {
    const { labels, moves, sources } = this;
    labels.clear();
    this.changes.forget();
    yield* this.spread(budget, (wave) => {
      // A way inwards may arrive on any heading.
      const end = this.isInward ? this.graph.size : moves.size;
      sources.visitAll((source) => {
        for (let node = source; node < end && moves.board.isFloor(source); node += moves.size) {
          wave.offer(node, sources.valueAt(source));
        }
      });
    });
  }

  /**
   * Repairs the tree. `edited` lists the positions whose moves or values have changed. Null means that any may have.
   */
  repair(edited: Iterable<number> | null): void {
    if (edited === null || this.graph !== this.moves) {
      finish((budget) => this.build(budget));
      return;
    }
    const { labels, changes } = this;
    const doubtful = new IntList();
    for (const position of new Set(edited)) {
      changes.record(position);
      doubtful.push(position);
      for (const other of surroundings(this.moves.board, position)) doubtful.push(other);
    }

    // A position whose route is no longer valid is cleared, and then its children are checked.
    const nearEdits = doubtful.length;
    const lost = new IntList();
    for (let index = 0; index < doubtful.length; index++) {
      const position = doubtful.get(index);
      const isLost = labels.has(position) && !this.keepsDistance(position);
      if (isLost || index < nearEdits) lost.push(position);
      if (!isLost) continue;
      labels.forget(position);
      changes.record(position);
      const { count, nodes } = this.isInward ? this.moves.predecessors(position) : this.moves.successors(position);
      for (let move = 0; move < count; move++)
        if (labels.parentOf(nodes[move]) === position) doubtful.push(nodes[move]);
    }
    labels.visited += doubtful.length;
    finish((budget) =>
      this.spread(budget, (wave) => {
        for (const position of lost.view()) this.reconnect(position, wave);
      }),
    );
  }

  private spread(budget: Budget, begin: (wave: BestFirst) => void): Steps {
    const { labels, sources, limit, changes } = this;
    const estimate = sources.isWhole
      ? (node: number): number => (sources.valueAt(node) < Infinity ? 0 : Infinity)
      : undefined;
    return withFrontier(labels, (frontier) => {
      const wave = new BestFirst(this.graph, { labels, frontier }, { isBackward: this.isInward, limit, estimate });
      begin(wave);
      return wave.run(budget, (node) => void changes.record(node));
    });
  }

  /** With a cost for turning, a position has a node for each heading. A way inwards starts with none. */
  private nodeAt(position: number): number {
    const { labels, moves } = this;
    let best = position;
    for (let node = position + moves.size; !this.isInward && node < this.graph.size; node += moves.size) {
      if (labels.costOf(node) < labels.costOf(best)) best = node;
    }
    return best;
  }

  /**
   * Whether a position still has a route of the same cost. If that goes through another neighbour, it becomes the
   * parent.
   */
  private keepsDistance(position: number): boolean {
    const { labels, moves, sources } = this;
    const distance = labels.costOf(position);
    const value = moves.board.isFloor(position) ? sources.valueAt(position) : Infinity;
    if (labels.parentOf(position) === NONE && !isLess(distance, value)) return true;
    if (!moves.canStand(position) || (sources.isWhole && value === Infinity)) return false;
    const { count, nodes, costs } = this.movesBack(position);
    for (let move = 0; move < count; move++) {
      const before = labels.costOf(nodes[move]);
      // Only a nearer position can be a new parent, or two positions could become each other's parent.
      if (before >= distance && nodes[move] !== labels.parentOf(position)) continue;
      if (isLess(distance, before + costs[move])) continue;
      labels.relax(position, nodes[move], distance, 0);
      return true;
    }
    return false;
  }

  /** Puts a position back on the frontier, with the best of its own value and the routes through its neighbours. */
  private reconnect(position: number, wave: BestFirst): void {
    const { labels, moves } = this;
    if (!moves.board.isFloor(position)) return;
    let best = this.sources.valueAt(position);
    let parent = NONE;
    const { count, nodes, costs } = this.movesBack(position);
    for (let move = moves.canStand(position) ? 0 : count; move < count; move++) {
      const distance = labels.costOf(nodes[move]) + costs[move];
      if (!isLess(distance, best)) continue;
      best = distance;
      parent = nodes[move];
    }
    if (best < Infinity) wave.offer(position, best, parent);
    if (moves.blocked === null) return;
    // No move leads onto a source that is occupied, so its neighbours cannot find it by themselves.
    for (const other of surroundings(moves.board, position)) {
      if (labels.has(other) && labels.parentOf(other) === NONE && !moves.canStand(other)) wave.expand(other);
    }
  }

  private movesBack(position: number): Moves {
    return this.isInward ? this.moves.successors(position) : this.moves.predecessors(position);
  }
}
