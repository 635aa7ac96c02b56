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
import type { Grid, Point } from "../../maze/shapes/grid.ts";
import type { MoveGraph } from "../../movement/move-graph.ts";
import type { BitRows } from "./bit-rows.ts";
import { Box } from "./box.ts";
import { JumpCache } from "./jump-cache.ts";
import { BEATEN, BY_CORRIDOR, DIAGONAL_STEP, HEADING, NO_HEADING, STRAIGHT_STEP } from "./jump-list.ts";
import { type JumpRules, jumpRulesFor } from "./jump-rules.ts";
import type { Stops } from "./stops.ts";

/** A jump stops after this many steps and goes on the frontier, so that a short query does not scan far. */
const LONGEST_SWEEP = 64;
const LONGEST_CORRIDOR = 256;
/** A sweep from the start pauses sooner if it leads away from the goal. */
const MOST_STEPS_AWAY = 4;

/** Finds the jumps that lead on from a tile of even ground, along the canonical routes of jump-rules.ts. */
export class JumpScanner {
  readonly rules: JumpRules;
  readonly cache: JumpCache;
  /** The bounding box of all tiles scanned so far. It is kept only for a search that may pause. */
  readonly searched: Box | null;
  readonly bits: BitRows;
  private readonly stops: Stops;
  private readonly grid: Grid;
  private readonly exits: Uint8Array;
  private readonly allowed: Uint8Array;
  private readonly offsets: Int32Array;
  /** One of the goals. */
  private readonly aim: Point;
  /** The bounding box of the tiles that the current scan has read. */
  private readonly box: Box = new Box();

  constructor(graph: MoveGraph, aim: Point, bits: BitRows, stops: Stops, mayPause: boolean) {
    this.searched = mayPause ? new Box() : null;
    this.rules = jumpRulesFor(graph.movement);
    this.cache = graph.board.cache(JumpCache);
    this.bits = bits;
    this.stops = stops;
    this.grid = graph.grid;
    this.exits = graph.board.exits;
    this.allowed = graph.movement.allowed;
    this.offsets = bits.offsets;
    this.aim = aim;
  }

  /** Whether a scan may have looked at a tile. */
  has(tile: number): boolean {
    return this.searched?.has(this.grid.xOf(tile), this.grid.yOf(tile)) ?? true;
  }

  /** Whether every jump must stop at a tile, because the rules for open ground do not apply there. */
  isUneven(tile: number): boolean {
    const { uneven } = this.bits;
    return (uneven !== null && uneven[tile] === 1) || this.stops.has(tile);
  }

  /** Returns the offset of the cache entry that holds a tile's jumps. It is valid until the next call. */
  jumpsFrom(tile: number, arrival: number): number {
    const { cache, stops } = this;
    const key = (arrival & ~BY_CORRIDOR) | this.rules.key;
    const isShared = (arrival & NO_HEADING) === 0;
    const known = isShared ? cache.find(tile, key, stops) : NONE;
    const entry = known === NONE ? cache.begin(tile, key) : known;
    if (known === NONE) {
      this.scan(tile, arrival);
      cache.finish(entry, this.box);
      if (isShared) cache.keep(entry, stops);
    }
    if (this.searched !== null) cache.extend(this.searched, entry);
    return entry;
  }

  private scan(tile: number, arrival: number): void {
    const { rules, exits } = this;
    const heading = arrival & HEADING;
    const y = this.grid.yOf(tile);
    const x = tile - y * this.grid.width;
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
        const scanned = this.bits.scan(this.bits.bitOf(x, y, direction), this.stops.words);
        this.land(tile, direction, scanned, 0);
        this.coverRun(x, y, direction, Math.abs(scanned));
      }
    }
  }

  /** Steps along a sweep, and runs straight from each of its tiles. */
  private sweep(from: number, fromX: number, fromY: number, direction: number, arrival: number): void {
    const { exits, allowed, bits, aim } = this;
    const { onward } = this.rules;
    const stops = this.stops.words;
    const first = this.rules.branches[2 * direction];
    const second = this.rules.branches[2 * direction + 1];
    const stepX = STEP_X[direction];
    const stepY = STEP_Y[direction];
    const offset = this.offsets[direction];
    const step = direction < NORTH_EAST ? STRAIGHT_STEP : DIAGONAL_STEP;
    let longest = LONGEST_SWEEP;
    if (arrival & NO_HEADING) {
      const towardsGoal = Math.min(stepX === 0 ? longest : (aim.x - fromX) * stepX, (aim.y - fromY) * stepY);
      longest = Math.min(Math.max(towardsGoal, 0) + MOST_STEPS_AWAY, 4 * LONGEST_SWEEP) | 0;
    }
    const natural = only(direction) | only(first) | only(second);
    let beaten = arrival & (3 * BEATEN);
    let tile = from;
    let x = fromX;
    let y = fromY;
    let firstBit = bits.bitOf(x, y, first);
    let secondBit = bits.bitOf(x, y, second);
    const firstStride = bits.bitOf(x + stepX, y + stepY, first) - firstBit;
    const secondStride = bits.bitOf(x + stepX, y + stepY, second) - secondBit;
    // Track how far the branches reach from the sweep's first tile. Each diagonal step adds one in both directions.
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
      const isForced = (onward[256 * direction + open] & ~natural) !== 0;
      if (isForced || steps === longest || this.isUneven(tile)) {
        this.add(tile, steps * step + direction + beaten);
        break;
      }
      if (includes(open, first) && (beaten & BEATEN) === 0) {
        const scanned = bits.scan(firstBit, stops);
        firstReach = Math.max(firstReach, gain * steps + Math.abs(scanned));
        this.land(tile, first, scanned, steps * step);
      }
      if (includes(open, second) && (beaten & (2 * BEATEN)) === 0) {
        const scanned = bits.scan(secondBit, stops);
        secondReach = Math.max(secondReach, gain * steps + Math.abs(scanned));
        this.land(tile, second, scanned, steps * step);
      }
      if (!includes(allowed[open], direction)) break;
    }
    this.box.cover(x, y);
    this.coverRun(fromX, fromY, first, firstReach);
    this.coverRun(fromX, fromY, second, secondReach);
  }

  /** Adds the tile at which a scan stopped, unless it only met a wall. */
  private land(from: number, direction: number, scanned: number, stepsSoFar: number): void {
    if (scanned > 0)
      this.add(from + scanned * this.offsets[direction], stepsSoFar + scanned * STRAIGHT_STEP + direction);
  }

  /** Follows a corridor round its bends, and adds its far end unless that is a dead end. */
  private follow(from: number, fromX: number, fromY: number, direction: number): void {
    const { exits, offsets } = this;
    let tile = from;
    let x = fromX;
    let y = fromY;
    for (let steps = 1, heading = direction; ; steps++) {
      tile += offsets[heading];
      x += STEP_X[heading];
      y += STEP_Y[heading];
      this.box.cover(x, y);
      const turn = this.rules.corridor[256 * heading + exits[tile]];
      const mustStop = steps === LONGEST_CORRIDOR || this.isUneven(tile);
      if (turn === NONE || mustStop) {
        if (mustStop || this.allowed[exits[tile]] !== only(opposite(heading)))
          this.add(tile, steps * STRAIGHT_STEP + heading + BY_CORRIDOR);
        return;
      }
      heading = turn;
    }
  }

  private add(tile: number, jump: number): void {
    this.cache.entries.push(tile);
    this.cache.entries.push(jump);
  }

  private coverRun(x: number, y: number, direction: number, steps: number): void {
    this.box.cover(x + Math.imul(steps, STEP_X[direction]), y + Math.imul(steps, STEP_Y[direction]));
  }
}
