import { NONE } from "../../maze/directions.ts";
import { roundingOf } from "../../search/rounding.ts";
import type { GoalTable } from "./goal-table.ts";

const PATIENCE = 100;

/**
 * An arrival counts only after this many steps, since two agents that push each other off their targets in turn make no
 * progress.
 */
const SHORTEST_REST = 8;

/** An agent at rest needs only the ground near it, so it drops a table that is larger than this. */
const SMALL_TABLE = 256;

/** A unit as the planner sees it. */
export class Agent {
  position: number;
  /** Where it will be after the step that is being planned. NONE until that is decided. */
  next: number = NONE;
  /** Where it was sent. */
  goal: GoalTable;
  /** The costs to its target: its goal or, in a gathering, its own place near the goal. */
  table: GoalTable;
  /** Its place in a gathering, or NONE. */
  place: number = NONE;
  /** Whether it has no route to its target. All positions are then equally good for it. */
  isStranded = false;
  /** The steps since it last came nearer to its target than ever before. */
  stepsWithoutGain = 0;
  /** Whether its last step took it nearer, as when it makes up ground after being pushed back. */
  isAdvancing = false;
  /** How many of the steps without gain did not take it nearer. */
  stepsLost = 0;
  /** How much farther it is from its target than at its best. Only its own moves count, not an edit or a new place. */
  private setback = 0;
  private stepsAtRest = 0;

  constructor(position: number, goal: GoalTable, table: GoalTable) {
    this.position = position;
    this.goal = goal;
    this.table = table;
  }

  get isAtTarget(): boolean {
    return this.table.isEnd(this.position) && !this.isStranded;
  }

  get hasPlace(): boolean {
    return this.place !== NONE;
  }

  get isStuck(): boolean {
    return this.stepsWithoutGain >= PATIENCE;
  }

  /** Moves to `next`, if a step was planned for it. Returns whether it is now nearer to its target than ever before. */
  takeStep(): boolean {
    const { table, position, next } = this;
    this.isAdvancing = false;
    if (next !== NONE) {
      const loss = table.knownCostFrom(next) - table.knownCostFrom(position);
      if (Number.isFinite(loss)) this.setback += loss;
      this.isAdvancing = loss < 0;
      this.position = next;
      this.next = NONE;
    }
    this.stepsAtRest = this.isAtTarget ? this.stepsAtRest + 1 : 0;
    if (this.stepsAtRest === SHORTEST_REST && table.users <= 2 && table.expanded > SMALL_TABLE) table.clear();
    const hasGained = this.setback < 0 && -this.setback > 16 * roundingOf(table.knownCostFrom(position));
    if (hasGained || this.isStranded || this.stepsAtRest >= SHORTEST_REST) this.forgetDelay();
    else {
      this.stepsWithoutGain++;
      this.stepsLost += Number(!this.isAdvancing);
    }
    return hasGained;
  }

  forgetDelay(): void {
    this.setback = 0;
    this.stepsWithoutGain = 0;
    this.stepsLost = 0;
  }

  costFrom(position: number): number {
    return this.isStranded ? 0 : this.table.costFrom(position);
  }
}
