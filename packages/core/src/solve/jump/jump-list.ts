/*
 * A jump is two integers: the tile at which it ends, and a word with how it arrives there, its straight steps and its
 * diagonal ones. An arrival is the direction of the last step and these flags.
 */

export const HEADING = 7;
/** There is no heading at the start or at the end of a link, so the search goes on in every direction. */
export const NO_HEADING = 8;
export const BY_CORRIDOR = 16;
/** The first branch of the arriving sweep can be skipped. The next bit means the same for the second branch. */
export const BEATEN = 32;
export const ARRIVAL = 127;

export const STRAIGHT_STEP: number = 1 << 8;
export const DIAGONAL_STEP: number = 1 << 20;

export const straightStepsOf = (jump: number): number => (jump >> 8) & 0xfff;
export const diagonalStepsOf = (jump: number): number => jump >> 20;
