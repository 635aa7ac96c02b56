import {
  countDirections,
  directionOf,
  EAST,
  firstDirection,
  includes,
  NONE,
  NORTH,
  NORTH_EAST,
  only,
  opposite,
  SOUTH,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
  WEST,
} from "../../maze/directions.ts";
import { cutsCorners, DIAGONAL_RULES, type Movement, tileMovement } from "../../movement/movement.ts";

/**
 * Among equally short routes across open ground, one is canonical: it sweeps first and then runs straight. With
 * diagonals a sweep is diagonal, and without them it is vertical. Following only canonical routes reaches each tile of
 * an open area once.
 */
export interface JumpRules {
  /** Part of the cache key, so that one cache can hold the jumps of every diagonal rule. */
  readonly key: number;
  /** At `2 * direction` and the next index: the straight directions that branch off a sweep. NONE for a run. */
  readonly branches: Int8Array;
  /** At `256 * heading + exits`: where canonical routes go on from a tile with those exits, entered on that heading. */
  readonly onward: Uint8Array;
  /** At the same index: the only direction that continues a corridor one tile wide, or NONE outside such a corridor. */
  readonly corridor: Int8Array;
}

const between = (a: number, b: number): number => directionOf(STEP_X[a] + STEP_X[b], STEP_Y[a] + STEP_Y[b]);

/**
 * The neighbours that a canonical route can reach only through this tile, because of a wall beside it. Without corner
 * cutting, they occur where the wall beside a run has just ended. With it, they occur one step earlier, and on sweeps
 * too.
 */
export function forcedNeighbours(heading: number, exits: number, movement: Movement): number {
  let forced = 0;
  for (let side = 0; side < 4; side++) {
    const along = STEP_X[side] * STEP_X[heading] + STEP_Y[side] * STEP_Y[heading];
    if (along !== (heading < NORTH_EAST ? 0 : -1)) continue;
    if (cutsCorners(movement)) {
      const round =
        heading < NORTH_EAST
          ? between(side, heading)
          : directionOf(STEP_X[heading] + 2 * STEP_X[side], STEP_Y[heading] + 2 * STEP_Y[side]);
      if (!includes(exits, side)) forced |= exits & only(round);
    } else if (heading < NORTH_EAST && includes(exits, side) && !includes(exits, between(side, opposite(heading)))) {
      forced |= only(side) | only(between(side, heading));
    }
  }
  return forced;
}

const VERTICAL_SWEEPS = [EAST, WEST, NONE, NONE, EAST, WEST, NONE, NONE];
const DIAGONAL_SWEEPS = [...Array<number>(8).fill(NONE), NORTH, EAST, SOUTH, EAST, SOUTH, WEST, NORTH, WEST];

function jumpRules(movement: Movement): JumpRules {
  const branches = movement.diagonals === "never" ? VERTICAL_SWEEPS : DIAGONAL_SWEEPS;
  const onward = new Uint8Array(128 * branches.length);
  const corridor = new Int8Array(onward.length);
  const { allowed } = cutsCorners(movement) ? movement : tileMovement("no-corners");
  for (let index = 0; index < onward.length; index++) {
    const [heading, exits] = [index >> 8, index & 255];
    const [first, second] = [branches[2 * heading], branches[2 * heading + 1]];
    const turns = forcedNeighbours(heading, exits, movement) | (first === NONE ? 0 : only(first) | only(second));
    onward[index] = movement.allowed[exits] & (only(heading) | turns);
    const ways = allowed[exits] & ~only(opposite(heading));
    corridor[index] = countDirections(ways) === 1 && ways <= STRAIGHT_DIRECTIONS ? firstDirection(ways) : NONE;
  }
  return {
    key: 128 * DIAGONAL_RULES.indexOf(movement.diagonals),
    branches: Int8Array.from(branches),
    onward,
    corridor,
  };
}

const RULES: Partial<Record<Movement["diagonals"], JumpRules>> = {};

export function jumpRulesFor(movement: Movement): JumpRules {
  RULES[movement.diagonals] ??= jumpRules(movement);
  return RULES[movement.diagonals] as JumpRules;
}
