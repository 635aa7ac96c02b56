import { Frontier, roundingOf } from "../collections/frontier.ts";
import { IntList } from "../collections/int-list.ts";
import { firstDirection, NONE, withoutFirst } from "../maze/directions.ts";
import { otherEnd } from "../maze/links.ts";
import type { MoveGraph } from "../movement/move-graph.ts";
import type { Moves } from "../movement/moves.ts";
import { DistanceTable } from "./distance-table.ts";

/** No spread pauses, so all trees share one. */
const FRONTIER = /* @__PURE__ */ new Frontier();

/**
 * The cheapest way between every position and its nearest source, by Dijkstra's algorithm. After an edit it is repaired
 * where the distances change, and nowhere else (Ramalingam and Reps).
 */
export class ShortestPathTree {
  readonly table: DistanceTable;
  /** Positions looked at so far, in building and repairing. */
  work = 0;
  private readonly graph: MoveGraph;
  /** From each source to the distance at which it starts. */
  private sources: ReadonlyMap<number, number> = new Map();
  /** Whether the ways lead to the sources, and not from them. */
  private readonly isInward: boolean;
  private readonly limit: number;

  /** Positions farther than `limit` are left out. */
  constructor(graph: MoveGraph, isInward: boolean, limit: number) {
    this.table = new DistanceTable(graph.size);
    this.graph = graph;
    this.isInward = isInward;
    this.limit = limit;
  }

  build(sources: ReadonlyMap<number, number>): void {
    this.sources = sources;
    this.table.clear();
    FRONTIER.clear();
    for (const [source, distance] of sources) if (this.graph.board.isFloor(source)) this.offer(source, distance, NONE);
    this.spread();
  }

  /** `edited` are the positions in the board's log. The obstacles must be as they were. */
  repair(edited: Int32Array): void {
    const { table, graph } = this;
    const suspects = new IntList();
    for (const position of new Set(edited)) this.addNeighbourhood(position, suspects);

    // A position that has lost its way is cleared, and its children come under suspicion in turn.
    const unsure = suspects.length;
    const lost = new IntList();
    for (let index = 0; index < suspects.length; index++) {
      const position = suspects.get(index);
      if (index < unsure) lost.push(position);
      if (table.distanceOf(position) === Infinity || this.keepsDistance(position)) continue;
      table.set(position, Infinity, NONE);
      lost.push(position);
      const moves = this.movesAway(position);
      for (let move = 0; move < moves.count; move++) {
        if (table.parentOf(moves.nodes[move]) === position) suspects.push(moves.nodes[move]);
      }
    }
    this.work += suspects.length;

    FRONTIER.clear();
    for (const position of lost.view()) this.reconnect(position);
    // No move leads onto a source that is occupied, so its neighbours cannot find it by themselves.
    if (graph.blocked !== null) {
      for (const source of this.sources.keys()) {
        if (table.distanceOf(source) < Infinity) FRONTIER.push(source, table.distanceOf(source), 0);
      }
    }
    this.spread();
  }

  private spread(): void {
    const { table } = this;
    while (FRONTIER.length > 0) {
      const position = FRONTIER.pop();
      const distance = table.distanceOf(position);
      if (distance + 2 * roundingOf(distance) < FRONTIER.priority) continue;
      this.work++;
      const moves = this.movesAway(position);
      for (let move = 0; move < moves.count; move++)
        this.offer(moves.nodes[move], distance + moves.costs[move], position);
    }
  }

  private offer(position: number, distance: number, parent: number): void {
    if (distance > this.limit || distance + roundingOf(distance) >= this.table.distanceOf(position)) return;
    this.table.set(position, distance, parent);
    FRONTIER.push(position, distance, 0);
  }

  /** Whether a position still has a way that is as short, through its parent or another that it then takes. */
  private keepsDistance(position: number): boolean {
    const { table, graph } = this;
    const distance = table.distanceOf(position);
    if (graph.board.isFloor(position) && table.parentOf(position) === NONE) return true;
    if (!graph.canStand(position)) return false;
    const moves = this.movesBack(position);
    for (let move = 0; move < moves.count; move++) {
      const parent = moves.nodes[move];
      const before = table.distanceOf(parent);
      // Only a nearer position can be a new parent, or two could hold each other up.
      if (before >= distance && parent !== table.parentOf(position)) continue;
      if (before + moves.costs[move] > distance + roundingOf(distance)) continue;
      table.set(position, distance, parent);
      return true;
    }
    return false;
  }

  /** Offers a position the best way that its neighbours have. */
  private reconnect(position: number): void {
    const { table, graph } = this;
    if (!graph.board.isFloor(position)) return;
    let best = this.sources.get(position) ?? Infinity;
    let parent = NONE;
    const moves = this.movesBack(position);
    const count = graph.canStand(position) ? moves.count : 0;
    for (let move = 0; move < count; move++) {
      const distance = table.distanceOf(moves.nodes[move]) + moves.costs[move];
      if (distance >= best) continue;
      best = distance;
      parent = moves.nodes[move];
    }
    this.offer(position, best, parent);
  }

  private addNeighbourhood(position: number, list: IntList): void {
    const { board, grid } = this.graph;
    list.push(position);
    for (let rest = board.adjacent(position); rest !== 0; rest = withoutFirst(rest)) {
      list.push(grid.step(position, firstDirection(rest)));
    }
    for (const link of board.links?.at(position) ?? []) list.push(otherEnd(link, position));
  }

  private movesAway(position: number): Moves {
    return this.isInward ? this.graph.predecessors(position) : this.graph.successors(position);
  }

  private movesBack(position: number): Moves {
    return this.isInward ? this.graph.successors(position) : this.graph.predecessors(position);
  }
}
