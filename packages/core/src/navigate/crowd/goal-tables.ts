import { surroundings } from "../../maze/surroundings.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import { GoalTable } from "./goal-table.ts";

/** The positions' worth of stale tables that one step starts afresh: a few milliseconds of searching. */
const RENEWED_A_STEP = 2 ** 15;

/** With more edits than this, it is quicker to take every table for stale than to look. */
const MOST_EDITS = 64;

/**
 * One table for each goal in use. A door that swings can spoil a thousand of them, so they are renewed a few at a step,
 * and units walk by the old ones meanwhile.
 */
export class GoalTables {
  private readonly graph: MoveGraph;
  private readonly byGoal: Map<number, GoalTable> = new Map();
  /** The oldest first. */
  private readonly stale: Set<GoalTable> = new Set();
  private mark: number;
  private leastCost: number;
  private linkRevision: number | undefined;

  constructor(graph: MoveGraph) {
    this.graph = graph;
    this.mark = graph.board.edits.mark();
    this.leastCost = graph.leastCost;
    this.linkRevision = graph.board.links?.revision;
  }

  /** Each must be given back. */
  borrow(goal: number): GoalTable {
    const table = this.byGoal.get(goal) ?? new GoalTable(this.graph, goal);
    this.byGoal.set(goal, table);
    table.users++;
    return table;
  }

  giveBack(table: GoalTable): void {
    if (--table.users > 0) return;
    this.byGoal.delete(table.goal);
    this.stale.delete(table);
  }

  /** Call it once a step. Returns whether the map was edited since the last call. */
  followEdits(): boolean {
    const { board } = this.graph;
    const edited = board.edits.since(this.mark);
    if (edited?.length !== 0) this.markStale(edited);
    this.mark = board.edits.mark();

    // An old table could send a unit down a one-way street that no longer leads anywhere.
    let budget = board.isReversible ? RENEWED_A_STEP : Infinity;
    for (const table of this.stale) {
      if (budget <= 0) break;
      this.stale.delete(table);
      if (!table.isStale) continue;
      budget -= table.expanded;
      table.clear();
    }
    return edited?.length !== 0;
  }

  private markStale(edited: Int32Array | null): void {
    const { board } = this.graph;
    // A cheaper tile or a new link may be a shortcut in ground that no search thought worth a look.
    const mayBeShortcut = board.leastCost < this.leastCost || board.links?.revision !== this.linkRevision;
    const isEverywhere = edited === null || edited.length > MOST_EDITS || mayBeShortcut;
    const touched = isEverywhere ? [] : [...new Set(edited)].flatMap((at) => [at, ...surroundings(board, at)]);
    this.leastCost = board.leastCost;
    this.linkRevision = board.links?.revision;
    for (const table of this.byGoal.values()) {
      if (table.isStale || !(isEverywhere || touched.some((position) => table.knownCostFrom(position) < Infinity)))
        continue;
      table.isStale = true;
      this.stale.add(table);
    }
  }
}
