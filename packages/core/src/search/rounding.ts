/**
 * How far apart two sums can be and still count as equal. Adding the same steps in another order changes a double by
 * less than this. The cap makes sure that different whole numbers never count as equal, however large they are.
 */
export function roundingOf(sum: number): number {
  const size = Math.abs(sum);
  return size < 2 ** 22 ? size * 2 ** -42 : 2 ** -20;
}

export const isLess = (a: number, b: number): boolean => a < b && a + roundingOf(a) < b;

/** Raises a limit a little, to allow for rounding errors in a long sum. `largest` is the sum's largest term. */
export const withRounding = (limit: number, largest: number = limit): number =>
  limit + 16 * roundingOf(largest) + Math.abs(largest) * 2 ** -50;
