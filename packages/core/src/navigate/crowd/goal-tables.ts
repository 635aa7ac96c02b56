import { surroundings } from "../../maze/surroundings.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { goalAt } from "../../search/goals.ts";
import { type Destination, type FindRoute, GoalTable } from "./goal-table.ts";

/** One step clears stale tables of up to this many positions in all, which take a few milliseconds to search again. */
const RENEWED_A_STEP = 2 ** 15;

/** With more edits than this, it is faster to treat every table as stale than to check them. */
const MOST_EDITS = 64;

/**
 * One table for each destination in use. One door can make a thousand of them stale, so only a few are renewed in each
 * step, and units follow the old ones meanwhile.
 */
export class GoalTables {
  private readonly graph: MoveGraph;
  private readonly findRoute: FindRoute;
  private readonly byKey: Map<number | string, GoalTable> = new Map();
  /** The stale tables, oldest first. */
  private readonly stale: Set<GoalTable> = new Set();
  /** How far three logs have been read: the map's edits, its easings, and the obstacles' edits. */
  private marks: readonly number[];

  constructor(graph: MoveGraph, findRoute: FindRoute) {
    this.graph = graph;
    this.findRoute = findRoute;
    this.marks = this.marksNow();
  }

  /** The table for a destination or a single position. Pass it to `giveBack` afterwards. */
  borrow(to: Destination | number): GoalTable {
    const { graph, byKey } = this;
    const destination = typeof to === "number" ? { goals: [goalAt(graph.grid, to)], within: 0 } : to;
    const [{ x, y, width, height }, other] = destination.goals;
    const isTile = destination.within === 0 && width * height === 1 && other === undefined;
    const key = isTile ? graph.grid.wrapped(x, y) : JSON.stringify(destination);
    const table = byKey.get(key) ?? new GoalTable(graph, this.findRoute, key, destination);
    byKey.set(key, table);
    table.users++;
    return table;
  }

  giveBack(table: GoalTable): void {
    if (--table.users > 0) return;
    this.byKey.delete(table.key);
    this.stale.delete(table);
  }

  /** Call it once a step. Returns whether the map or the obstacles were edited since the last call. */
  followEdits(): boolean {
    const { board, blocked, extraCost } = this.graph;
    const [edited, eased] = [board.edits.since(this.marks[0]), board.easings.since(this.marks[1])];
    const moved = blocked === null ? [] : blocked.edits.since(this.marks[2]);
    const isEdited = edited?.length !== 0 || moved?.length !== 0;
    this.marks = this.marksNow();
    if (isEdited) this.markStale(edited && moved && [...edited, ...moved], [...(eased ?? []), ...(moved ?? [])]);
    // Changes to extra costs cannot be detected, so the tables take turns to read them again.
    if (extraCost !== null && this.stale.size === 0) this.markStale(null, []);

    // With one-way moves, renew every table at once. An old one could send a unit into a dead end with no way back.
    let budget = board.isReversible || !isEdited ? RENEWED_A_STEP : Infinity;
    for (const table of this.stale) {
      if (budget <= 0) break;
      this.stale.delete(table);
      if (!table.isStale) continue;
      budget -= table.expanded;
      table.clear();
    }
    return isEdited;
  }

  private marksNow(): number[] {
    const { board, blocked } = this.graph;
    return [board.edits.mark(), board.easings.mark(), blocked?.edits.mark() ?? 0];
  }

  private markStale(edited: readonly number[] | null, eased: readonly number[]): void {
    const isEverywhere = edited === null || edited.length > MOST_EDITS;
    const touched = isEverywhere
      ? []
      : [...new Set(edited)].flatMap((at) => [at, ...surroundings(this.graph.board, at)]);
    for (const table of this.byKey.values()) {
      table.forgetTarget();
      if (table.isStale || !table.hasSearched) continue;
      table.isStale =
        isEverywhere ||
        touched.some((position) => table.knownCostFrom(position) < Infinity) ||
        eased.some((position) => table.mayGainFrom(position));
      if (table.isStale) this.stale.add(table);
    }
  }
}
