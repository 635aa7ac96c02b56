/*
 * A jump is two integers: the tile at which it ends, and a word with how it arrives there, its straight steps and its
 * diagonal ones. An arrival is the direction of the last step and these flags.
 */

export const HEADING = 7;
/** At the start, and at the end of a link, every direction lies ahead. */
export const NO_HEADING = 8;
export const BY_CORRIDOR = 16;
/** The first branch of the sweep that arrives is not needed. The next bit says so of the second. */
export const BEATEN = 32;
export const ARRIVAL = 127;

export const STRAIGHT_STEP: number = 1 << 8;
export const DIAGONAL_STEP: number = 1 << 20;

export const straightStepsOf = (jump: number): number => (jump >> 8) & 0xfff;
export const diagonalStepsOf = (jump: number): number => jump >> 20;
