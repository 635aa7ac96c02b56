import {
  ALL_DIRECTIONS,
  firstDirection,
  includes,
  NONE,
  NORTH_EAST,
  only,
  opposite,
  STEP_X,
  STEP_Y,
  withoutFirst,
} from "../../maze/directions.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { Goals } from "../engine/goals.ts";
import type { BitRows } from "./bit-rows.ts";
import { Box } from "./box.ts";
import { JumpCache } from "./jump-cache.ts";
import { BEATEN, BY_CORRIDOR, DIAGONAL_STEP, HEADING, NO_HEADING, STRAIGHT_STEP } from "./jump-list.ts";
import { type JumpRules, jumpRulesFor } from "./jump-rules.ts";

/** A jump pauses after this many steps and waits its turn on the frontier, so that a short query stays short. */
const LONGEST_SWEEP = 64;
const LONGEST_CORRIDOR = 256;
/** A sweep from the start pauses sooner if it leads away from the goal. */
const MOST_STEPS_AWAY = 4;

/** Finds the jumps that lead on from a tile of even ground, along the canonical routes of jump-rules.ts. */
export class JumpScanner {
  readonly rules: JumpRules;
  readonly cache: JumpCache;
  /** Round the tiles that any scan has looked at. */
  readonly searched: Box = new Box();
  /** Whether obstacles or further goals must be looked for tile by tile, since the bit rows do not hold them. */
  private readonly checksTiles: boolean;
  private readonly graph: MoveGraph;
  private readonly goals: Goals;
  private readonly bits: BitRows;
  private readonly exits: Uint8Array;
  private readonly allowed: Uint8Array;
  private readonly offsets: Int32Array;
  private readonly goalX: number;
  private readonly goalY: number;
  /** Round the tiles that the scan in progress has looked at. */
  private readonly box: Box = new Box();

  constructor(graph: MoveGraph, goals: Goals, bits: BitRows) {
    this.rules = jumpRulesFor(graph.movement);
    this.cache = graph.board.cache(JumpCache);
    this.checksTiles = graph.blocked !== null || goals.only === NONE;
    this.graph = graph;
    this.goals = goals;
    this.bits = bits;
    this.exits = graph.board.exits;
    this.allowed = graph.movement.allowed;
    this.offsets = graph.grid.offsets as Int32Array;
    this.goalX = goals.points[0].x;
    this.goalY = goals.points[0].y;
  }

  /** Whether there may be uneven tiles at all. */
  get isOnTerrain(): boolean {
    return this.bits.uneven !== null || this.checksTiles;
  }

  /** Whether the rules of open ground fail at a tile, so that every jump must stop there. */
  isUneven(tile: number): boolean {
    const { uneven } = this.bits;
    return (uneven !== null && uneven[tile] === 1) || (this.checksTiles && this.isGoalOrByObstacle(tile));
  }

  /** The cache's entry with the jumps. It is valid until the next call. */
  jumpsFrom(tile: number, arrival: number): number {
    const { cache, goalX, goalY } = this;
    const key = (arrival & ~BY_CORRIDOR) | this.rules.key;
    const isShared = !this.checksTiles && (arrival & NO_HEADING) === 0;
    const known = isShared ? cache.find(tile, key, goalX, goalY) : NONE;
    const entry = known === NONE ? cache.begin(tile, key) : known;
    if (known === NONE) {
      this.scan(tile, arrival);
      cache.finish(entry, this.box);
      if (isShared) cache.keep(entry, goalX, goalY);
    }
    cache.extend(this.searched, entry);
    return entry;
  }

  private scan(tile: number, arrival: number): void {
    const { rules, exits } = this;
    const heading = arrival & HEADING;
    const y = this.graph.grid.yOf(tile);
    const x = tile - y * this.graph.grid.width;
    this.box.shrinkTo(x, y);
    let onward = arrival & NO_HEADING ? this.allowed[exits[tile]] : rules.onward[256 * heading + exits[tile]];
    if (arrival & BEATEN) onward &= ~only(rules.branches[2 * heading]);
    if (arrival & (2 * BEATEN)) onward &= ~only(rules.branches[2 * heading + 1]);
    for (; onward !== 0; onward = withoutFirst(onward)) {
      const direction = firstDirection(onward);
      const isCorridor =
        direction < NORTH_EAST && rules.corridor[256 * direction + exits[tile + this.offsets[direction]]] !== NONE;
      if (isCorridor) this.follow(tile, x, y, direction);
      else if (rules.branches[2 * direction] !== NONE) this.sweep(tile, x, y, direction, arrival);
      else {
        const scanned = this.bits.scan(this.bits.bitOf(x, y, direction));
        this.land(tile, x, y, direction, scanned, 0);
        this.coverRun(x, y, direction, Math.abs(scanned));
      }
    }
  }

  /** Steps along a sweep, and runs straight from each of its tiles. */
  private sweep(from: number, fromX: number, fromY: number, direction: number, arrival: number): void {
    const { exits, allowed, bits, goalX, goalY, checksTiles, isOnTerrain } = this;
    const first = this.rules.branches[2 * direction];
    const second = this.rules.branches[2 * direction + 1];
    const stepX = STEP_X[direction];
    const stepY = STEP_Y[direction];
    const offset = this.offsets[direction];
    const step = direction < NORTH_EAST ? STRAIGHT_STEP : DIAGONAL_STEP;
    let longest = LONGEST_SWEEP;
    if (arrival & NO_HEADING) {
      const towardsGoal = Math.min(stepX === 0 ? longest : (this.goalX - fromX) * stepX, (this.goalY - fromY) * stepY);
      longest = Math.min(Math.max(towardsGoal, 0) + MOST_STEPS_AWAY, 4 * LONGEST_SWEEP) | 0;
    }
    let beaten = arrival & (3 * BEATEN);
    let tile = from;
    let x = fromX;
    let y = fromY;
    let firstBit = bits.bitOf(x, y, first);
    let secondBit = bits.bitOf(x, y, second);
    const firstStride = bits.bitOf(x + stepX, y + stepY, first) - firstBit;
    const secondStride = bits.bitOf(x + stepX, y + stepY, second) - secondBit;
    // How far from the sweep's first tile the branches get. A diagonal step gains one in both of their directions.
    const gain = Math.abs(stepX);
    let firstReach = 0;
    let secondReach = 0;
    for (let steps = 1; ; steps++) {
      tile += offset;
      x += stepX;
      y += stepY;
      firstBit += firstStride;
      secondBit += secondStride;
      const open = exits[tile];
      if (open !== ALL_DIRECTIONS) beaten = 0;
      const isInLine = x === goalX || y === goalY || checksTiles;
      if ((isInLine && tile === this.goals.only) || steps === longest || (isOnTerrain && this.isUneven(tile))) {
        this.add(tile, steps * step + direction + beaten);
        break;
      }
      if (includes(open, first) && (beaten & BEATEN) === 0) {
        const scanned = bits.scan(firstBit);
        firstReach = Math.max(firstReach, gain * steps + Math.abs(scanned));
        if (scanned > 0 || isInLine) this.land(tile, x, y, first, scanned, steps * step);
      }
      if (includes(open, second) && (beaten & (2 * BEATEN)) === 0) {
        const scanned = bits.scan(secondBit);
        secondReach = Math.max(secondReach, gain * steps + Math.abs(scanned));
        if (scanned > 0 || isInLine) this.land(tile, x, y, second, scanned, steps * step);
      }
      if (!includes(allowed[open], direction)) break;
    }
    this.box.cover(x, y);
    this.coverRun(fromX, fromY, first, firstReach);
    this.coverRun(fromX, fromY, second, secondReach);
  }

  /** Adds the goal or the jump point that a scan met, unless it only met a wall. */
  private land(from: number, x: number, y: number, direction: number, scanned: number, stepsSoFar: number): void {
    const isInLine = x === this.goalX || y === this.goalY || this.checksTiles;
    const steps = (isInLine && this.stepsToGoalOrObstacle(from, x, y, direction, Math.abs(scanned))) || scanned;
    if (steps > 0) this.add(from + steps * this.offsets[direction], stepsSoFar + steps * STRAIGHT_STEP + direction);
  }

  /** 0 if the run passes neither. */
  private stepsToGoalOrObstacle(from: number, x: number, y: number, direction: number, length: number): number {
    const offset = this.offsets[direction];
    if (this.checksTiles) {
      for (let steps = 1; steps <= length; steps++) if (this.isGoalOrByObstacle(from + steps * offset)) return steps;
      return 0;
    }
    const steps = Math.abs(this.goalX - x) + Math.abs(this.goalY - y);
    return steps <= length && from + steps * offset === this.goals.only ? steps : 0;
  }

  /** Follows a corridor round its bends, and adds its far end unless that is a dead end. */
  private follow(from: number, fromX: number, fromY: number, direction: number): void {
    const { exits, offsets, isOnTerrain } = this;
    let tile = from;
    let x = fromX;
    let y = fromY;
    for (let steps = 1, heading = direction; ; steps++) {
      tile += offsets[heading];
      x += STEP_X[heading];
      y += STEP_Y[heading];
      this.box.cover(x, y);
      const turn = this.rules.corridor[256 * heading + exits[tile]];
      const mustStop = tile === this.goals.only || steps === LONGEST_CORRIDOR || (isOnTerrain && this.isUneven(tile));
      if (turn === NONE || mustStop) {
        if (mustStop || this.allowed[exits[tile]] !== only(opposite(heading)))
          this.add(tile, steps * STRAIGHT_STEP + heading + BY_CORRIDOR);
        return;
      }
      heading = turn;
    }
  }

  private isGoalOrByObstacle(tile: number): boolean {
    const { blocked, board, asker } = this.graph;
    return this.goals.has(tile) || (blocked !== null && blocked.barredFrom(tile, board.unitSize, asker) !== 0);
  }

  private add(tile: number, jump: number): void {
    this.cache.entries.push(tile);
    this.cache.entries.push(jump);
  }

  private coverRun(x: number, y: number, direction: number, steps: number): void {
    this.box.cover(x + Math.imul(steps, STEP_X[direction]), y + Math.imul(steps, STEP_Y[direction]));
  }
}
