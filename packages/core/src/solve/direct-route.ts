import type { IntList } from "../collections/int-list.ts";
import { directionOf, includes, STEP_X, STEP_Y } from "../maze/directions.ts";
import type { MoveGraph } from "../movement/move-graph.ts";

/**
 * A shortest route across open ground, as counts of steps in at most two directions. The steps may come in any order.
 */
export class TwoRuns {
  /**
   * The direction and the number of the steps that a canonical route takes first: diagonal or, without diagonals,
   * vertical.
   */
  sweep = 0;
  sweeps = 0;
  /** The direction and the number of the remaining steps, which are straight. */
  run = 0;
  runs = 0;

  /** Computes the steps between two square tiles. It never crosses an edge that wraps. */
  between({ grid, movement }: MoveGraph, from: number, to: number): this {
    const down = grid.yOf(to) - grid.yOf(from);
    const across = to - from - down * grid.width;
    const stepX = movement.diagonals === "never" ? 0 : signOf(across);
    const stepY = signOf(down);
    this.sweeps = movement.diagonals === "never" ? Math.abs(down) : Math.min(Math.abs(across), Math.abs(down));
    this.sweep = Math.max(directionOf(stepX, stepY), 0);
    const restX = across - Math.imul(stepX, this.sweeps);
    const restY = down - Math.imul(stepY, this.sweeps);
    this.runs = Math.abs(restX + restY);
    this.run = Math.max(directionOf(signOf(restX), signOf(restY)), 0);
    return this;
  }
}

const signOf = (value: number): number => Number(value > 0) - Number(value < 0);

/** The walk gives up after backtracking this many times for each step of its current length. */
const RETREATS_A_STEP = 4;

/** A route with more steps than this is left to a search, which can pause. */
const LONGEST = 1024;

const RUNS = /* @__PURE__ */ new TwoRuns();
/**
 * Both are indexed by the number of straight steps taken. ENTERED holds how many sweep steps the walk had taken when it
 * got there, and MOST holds the most sweep steps that may still lead to the goal.
 */
const ENTERED = /* @__PURE__ */ new Int16Array(LONGEST + 2);
const MOST = /* @__PURE__ */ new Int16Array(LONGEST + 2);

/**
 * Looks for a route that is as short as it would be with no walls, which is common in games. It tries orders of those
 * steps depth first, on tiles of the lowest cost. If one gets through, no route is cheaper: it then fills `route` with
 * the ends and the bends, and returns true. The map must have square tiles and no links.
 */
export function findDirectRoute(moves: MoveGraph, from: number, to: number, route: IntList): boolean {
  const { sweep, sweeps, run, runs } = RUNS.between(moves, from, to);
  const { grid, leastCost } = moves;
  const { costs } = moves.board;
  if (sweeps + runs > LONGEST || moves.board.costOf(to) > leastCost) return false;
  const sweepOffset = STEP_Y[sweep] * grid.width + STEP_X[sweep];
  const runOffset = STEP_Y[run] * grid.width + STEP_X[run];
  let [swept, ran, farthest, retreats] = [0, 0, 0, 0];
  MOST[0] = MOST[1] = sweeps;
  for (let tile = from; tile !== to; ) {
    const steps = costs === null || costs[tile] === leastCost || tile === from ? moves.stepsFrom(tile) : 0;
    if (swept < MOST[ran] && includes(steps, sweep)) {
      swept++;
      tile += sweepOffset;
    } else if (ran < runs && swept <= MOST[ran + 1] && includes(steps, run)) {
      ENTERED[++ran] = swept;
      if (ran > farthest) MOST[++farthest + 1] = sweeps;
      tile += runOffset;
    } else {
      if (tile === from || ++retreats > RETREATS_A_STEP * (swept + ran + 1)) return false;
      // Any other way to the tiles beyond this one would have to cross the walk.
      MOST[ran] = swept - 1;
      tile -= swept > ENTERED[ran] ? sweepOffset : runOffset;
      if (swept > ENTERED[ran]) swept--;
      else ran--;
    }
  }

  ENTERED[runs + 1] = sweeps;
  route.length = 0;
  route.push(from);
  for (ran = 0; ran <= runs; ran++) {
    if (ENTERED[ran + 1] === ENTERED[ran]) continue;
    if (ran > 0) route.push(from + ran * runOffset + ENTERED[ran] * sweepOffset);
    if (ran < runs) route.push(from + ran * runOffset + ENTERED[ran + 1] * sweepOffset);
  }
  if (route.last() !== to) route.push(to);
  return true;
}

/** The length of the canonical route between two square tiles. Infinity if a wall is in its way. */
export function directLength(moves: MoveGraph, from: number, to: number): number {
  const { sweep, sweeps, run, runs } = RUNS.between(moves, from, to);
  for (let step = 0, tile = from; step < sweeps + runs; step++) {
    const direction = step < sweeps ? sweep : run;
    if (!includes(moves.stepsFrom(tile), direction)) return Infinity;
    tile = moves.grid.step(tile, direction);
  }
  return sweeps * moves.lengths[sweep] + runs;
}
