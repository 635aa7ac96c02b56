/**
 * A direction is a number from 0 to 7, and a set of directions is a byte in which bit d stands for direction d.
 * To go through a set:
 *
 *     for (let rest = set; rest !== 0; rest = withoutFirst(rest)) use(firstDirection(rest));
 */

export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const NORTH_EAST = 4;
export const SOUTH_EAST = 5;
export const SOUTH_WEST = 6;
export const NORTH_WEST = 7;

export const STRAIGHT_DIRECTIONS = 0b0000_1111;
export const ALL_DIRECTIONS = 0b1111_1111;

/** How x and y change with a step in each direction. */
export const STEP_X: readonly number[] = [0, 1, 0, -1, 1, 1, -1, -1];
export const STEP_Y: readonly number[] = [-1, 0, 1, 0, -1, 1, 1, -1];

export const CLOCKWISE: readonly number[] = [NORTH, NORTH_EAST, EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, WEST, NORTH_WEST];

/** No position, or no direction. */
export const NONE = -1;

const DIRECTION_OF_STEP = [NORTH_WEST, NORTH, NORTH_EAST, WEST, NONE, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST];

/** The direction of a step. `stepX` and `stepY` must each be -1, 0 or 1. */
export const directionOf = (stepX: number, stepY: number): number => DIRECTION_OF_STEP[3 * stepY + stepX + 4];

export const opposite = (direction: number): number => direction ^ 2;

export const only = (direction: number): number => 1 << direction;

export const setOf = (...directions: number[]): number => directions.reduce((set, next) => set | only(next), 0);

export const includes = (set: number, direction: number): boolean => (set & only(direction)) !== 0;

/** The lowest direction of a set, or NONE for the empty set. */
export const firstDirection = (set: number): number => 31 - Math.clz32(set & -set);

export const withoutFirst = (set: number): number => set & (set - 1);

export function countDirections(set: number): number {
  const pairs = set - ((set >> 1) & 0b0101_0101);
  const fours = (pairs & 0b0011_0011) + ((pairs >> 2) & 0b0011_0011);
  return (fours + (fours >> 4)) & 0b1111;
}

/** A set as an array. It allocates, so keep it out of hot loops. */
export function listDirections(set: number): number[] {
  const directions: number[] = [];
  for (let rest = set; rest !== 0; rest = withoutFirst(rest)) directions.push(firstDirection(rest));
  return directions;
}

const NTH_DIRECTION = /* @__PURE__ */ Int8Array.from(
  { length: 2048 },
  (_, index) => listDirections(index >> 3)[index & 7] ?? NONE,
);

/** The nth direction in a set, counted from 0. */
export const nthDirection = (set: number, n: number): number => NTH_DIRECTION[8 * set + n];
