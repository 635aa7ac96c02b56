import {
  directionOf,
  EAST,
  includes,
  NORTH,
  only,
  opposite,
  SOUTH,
  STEP_X,
  STEP_Y,
  WEST,
} from "../../maze/directions.ts";

/**
 * Among equally short routes across open ground, one is canonical: it sweeps first and then runs straight. With
 * diagonals a sweep is diagonal, and without them it is vertical. Following only canonical routes reaches each tile of
 * an open area once.
 */
export interface JumpRules {
  /** For a sweeping direction, the two straight ones that branch off it. Empty for a straight direction. */
  readonly branches: readonly (readonly number[])[];
  /** At `256 * heading + exits`: where canonical routes go on from a tile with those exits, entered on that heading. */
  readonly onward: Uint8Array;
}

const between = (a: number, b: number): number => directionOf(STEP_X[a] + STEP_X[b], STEP_Y[a] + STEP_Y[b]);

function jumpRules(branches: readonly (readonly number[])[]): JumpRules {
  const onward = new Uint8Array(8 * 256);
  for (const [heading, branchesOff] of branches.entries()) {
    for (let exits = 0; exits < 256; exits++) {
      let directions = only(heading);
      for (const branch of branchesOff) directions |= only(branch);
      // Where a wall beside a straight run has just ended, no canonical route gets round it but through this tile.
      for (const side of branchesOff.length === 0 ? [(heading + 1) % 4, (heading + 3) % 4] : []) {
        if (!includes(exits, between(side, opposite(heading)))) directions |= only(side) | only(between(side, heading));
      }
      onward[256 * heading + exits] = directions;
    }
  }
  return { branches, onward };
}

export const VERTICAL_SWEEPS: JumpRules = jumpRules([[EAST, WEST], [], [EAST, WEST], []]);

export const DIAGONAL_SWEEPS: JumpRules = jumpRules([
  ...[[], [], [], []],
  [NORTH, EAST],
  [SOUTH, EAST],
  [SOUTH, WEST],
  [NORTH, WEST],
]);
