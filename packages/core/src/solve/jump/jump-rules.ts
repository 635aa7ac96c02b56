import {
  countDirections,
  directionOf,
  EAST,
  firstDirection,
  includes,
  NONE,
  NORTH,
  only,
  opposite,
  SOUTH,
  STEP_X,
  STEP_Y,
  STRAIGHT_DIRECTIONS,
  WEST,
} from "../../maze/directions.ts";
import { type Movement, tileMovement } from "../../movement/movement.ts";

/**
 * Among equally short routes across open ground, one is canonical: it sweeps first and then runs straight. With
 * diagonals a sweep is diagonal, and without them it is vertical. Following only canonical routes reaches each tile of
 * an open area once.
 */
export interface JumpRules {
  /** Keeps the jumps of the two sets of rules apart in one cache. */
  readonly key: number;
  /** At `2 * direction` and the next index: the straight directions that branch off a sweep. NONE for a run. */
  readonly branches: Int8Array;
  /** At `256 * heading + exits`: where canonical routes go on from a tile with those exits, entered on that heading. */
  readonly onward: Uint8Array;
  /** At the same index: in a corridor one tile wide, the only way on. Else NONE. */
  readonly corridor: Int8Array;
}

const between = (a: number, b: number): number => directionOf(STEP_X[a] + STEP_X[b], STEP_Y[a] + STEP_Y[b]);

/** Where a wall beside a straight run has just ended, no canonical route gets round it but through this tile. */
export function forcedNeighbours(heading: number, exits: number): number {
  let forced = 0;
  for (const side of [(heading + 1) % 4, (heading + 3) % 4]) {
    const hasEnded = includes(exits, side) && !includes(exits, between(side, opposite(heading)));
    if (hasEnded) forced |= only(side) | only(between(side, heading));
  }
  return forced;
}

function jumpRules({ allowed }: Movement, branches: readonly number[]): JumpRules {
  const onward = new Uint8Array(128 * branches.length);
  const corridor = new Int8Array(onward.length);
  for (let index = 0; index < onward.length; index++) {
    const [heading, exits] = [index >> 8, index & 255];
    const [first, second] = [branches[2 * heading], branches[2 * heading + 1]];
    const turns = first === NONE ? forcedNeighbours(heading, exits) : only(first) | only(second);
    onward[index] = allowed[exits] & (only(heading) | turns);
    const ways = tileMovement("no-corners").allowed[exits] & ~only(opposite(heading));
    corridor[index] = countDirections(ways) === 1 && ways <= STRAIGHT_DIRECTIONS ? firstDirection(ways) : NONE;
  }
  return { key: branches.length > 8 ? 128 : 0, branches: Int8Array.from(branches), onward, corridor };
}

const VERTICAL_SWEEPS = jumpRules(tileMovement("never"), [EAST, WEST, NONE, NONE, EAST, WEST, NONE, NONE]);

const DIAGONAL_SWEEPS = jumpRules(tileMovement("no-corners"), [
  ...Array<number>(8).fill(NONE),
  ...[NORTH, EAST, SOUTH, EAST, SOUTH, WEST, NORTH, WEST],
]);

export const jumpRulesFor = ({ diagonals }: Movement): JumpRules =>
  diagonals === "never" ? VERTICAL_SWEEPS : DIAGONAL_SWEEPS;
