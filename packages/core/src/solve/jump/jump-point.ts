import {
  ALL_DIRECTIONS,
  directionOf,
  firstDirection,
  includes,
  NONE,
  STEP_X,
  STEP_Y,
  withoutFirst,
} from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { BestFirst } from "../algorithms/best-first.ts";
import type { Outcome, Search } from "../engine/search.ts";
import { BitRows } from "./bit-rows.ts";
import { DIAGONAL_SWEEPS, type JumpRules, VERTICAL_SWEEPS } from "./jump-rules.ts";

/** A sweep pauses after this many steps that lead no nearer to the goal, and waits its turn on the frontier. */
const MOST_STEPS_AWAY = 12;

/**
 * Jump point search (Harabor and Grastien): A* that follows only canonical routes (see jump-rules.ts) and puts on its
 * frontier only the tiles where one of them can bend round a wall. Whatever lies between is scanned, not expanded.
 *
 * Exact on tiles of equal cost, with no diagonals or `no-corners`. The more open the map, the more it saves.
 */
export function jumpPoint(search: Search): Steps<Outcome> {
  return new JumpPointSearch(search).run();
}

class JumpPointSearch extends BestFirst {
  private readonly bits: BitRows;
  private readonly hasDiagonals: boolean;
  private readonly rules: JumpRules;
  private readonly goalX: number;
  private readonly goalY: number;

  constructor(search: Search) {
    super(search, { g: 1, h: 1 });
    this.bits = search.board.cache(BitRows);
    this.hasDiagonals = search.query.movement.diagonals !== "never";
    this.rules = this.hasDiagonals ? DIAGONAL_SWEEPS : VERTICAL_SWEEPS;
    this.goalX = search.goals.points[0].x;
    this.goalY = search.goals.points[0].y;
  }

  protected override expand(origin: number): void {
    const { grid, tree } = this.search;
    const x = grid.xOf(origin);
    const y = grid.yOf(origin);
    const g = tree.costTo(origin);
    for (
      let rest = this.search.moves.stepsFrom(origin) & this.onward(origin, x, y);
      rest !== 0;
      rest = withoutFirst(rest)
    ) {
      const direction = firstDirection(rest);
      if (this.rules.branches[direction].length > 0) this.sweep(origin, x, y, g, direction);
      else this.land(origin, x, y, g, direction, this.bits.scan(x, y, direction));
    }
  }

  /** The directions in which canonical routes go on, which follow from the last step of the way here. */
  private onward(position: number, x: number, y: number): number {
    const { grid, tree, board } = this.search;
    const parent = tree.parentOf(position);
    if (parent === NONE) return ALL_DIRECTIONS;
    const deltaX = x - grid.xOf(parent);
    const deltaY = y - grid.yOf(parent);
    const endsAcross = this.hasDiagonals ? Math.abs(deltaX) >= Math.abs(deltaY) : deltaX !== 0;
    const endsDown = this.hasDiagonals ? Math.abs(deltaY) >= Math.abs(deltaX) : deltaX === 0;
    const heading = directionOf(endsAcross ? Math.sign(deltaX) : 0, endsDown ? Math.sign(deltaY) : 0);
    return this.rules.onward[256 * heading + board.exits[position]];
  }

  /** Steps along a sweep and runs straight from each of its tiles. What they find has `origin` as its parent. */
  private sweep(origin: number, originX: number, originY: number, originCost: number, direction: number): void {
    const { search, goalX, goalY } = this;
    const first = this.rules.branches[direction][0];
    const second = this.rules.branches[direction][1];
    const stepX = STEP_X[direction];
    const stepY = STEP_Y[direction];
    const length = search.query.movement.lengths[direction];
    let position = origin;
    let stepsAway = 0;
    let steps = 0;
    do {
      steps++;
      position = search.grid.step(position, direction);
      const x = originX + steps * stepX;
      const y = originY + steps * stepY;
      const g = originCost + steps * length;
      if (Math.imul(goalX - x, stepX) < 0 || Math.imul(goalY - y, stepY) < 0) stepsAway++;
      if ((x === goalX && y === goalY) || stepsAway > MOST_STEPS_AWAY) {
        if (search.tree.improves(position, g)) this.offer(position, origin, g);
        return;
      }
      const isInLineWithGoal = x === goalX || y === goalY;
      const toFirst = this.bits.scan(x, y, first);
      const toSecond = this.bits.scan(x, y, second);
      if (toFirst > 0 || isInLineWithGoal) this.land(origin, x, y, g, first, toFirst);
      if (toSecond > 0 || isInLineWithGoal) this.land(origin, x, y, g, second, toSecond);
    } while (includes(search.moves.stepsFrom(position), direction));
  }

  /** Offers the goal or the jump point that a scan from x,y met, unless it only met a wall. */
  private land(origin: number, x: number, y: number, g: number, direction: number, scanned: number): void {
    const stepX = STEP_X[direction];
    const stepY = STEP_Y[direction];
    let steps = scanned;
    if (stepX === 0 ? x === this.goalX : y === this.goalY) {
      const toGoal = Math.imul(this.goalX - x, stepX) + Math.imul(this.goalY - y, stepY);
      if (toGoal > 0 && toGoal <= Math.abs(steps)) steps = toGoal;
    }
    if (steps <= 0) return;
    const end = (y + steps * stepY) * this.search.grid.width + x + steps * stepX;
    if (this.search.tree.improves(end, g + steps)) this.offer(end, origin, g + steps);
  }
}
