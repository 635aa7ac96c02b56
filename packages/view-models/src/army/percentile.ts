/** The value that this share of the values is at or below. 0 if there are none. */
export const percentile = (values: readonly number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.max(Math.ceil(share * values.length) - 1, 0)] ?? 0;
