// Measures of a histogram, such as how many runs of wall have each length.

export const sumOf = (counts: Uint32Array): number => counts.reduce((sum, count) => sum + count, 0);

/** The commonest length, to a fraction of a pixel where scaling has rounded it both ways. NaN if there is no run. */
export function usualLength(runs: Uint32Array): number {
  const mode = runs.indexOf(runs.reduce((most, count) => Math.max(most, count)));
  const near = [mode - 1, mode, mode + 1].filter(
    (length) => runs[length] > 0 && (mode > 1 || length === 1 || runs[3] < runs[2] / 8),
  );
  return (
    near.reduce((sum, length) => sum + length * runs[length], 0) / near.reduce((sum, length) => sum + runs[length], 0)
  );
}

/** The shortest length that is not rare, or 0 if there is no run. */
export function shortestUsual(runs: Uint32Array): number {
  const rare = sumOf(runs) / 20;
  return (
    Math.max(
      runs.findIndex((count) => count > rare),
      0,
    ) || (rare > 0 ? runs.findIndex((count) => count > 0) : 0)
  );
}
