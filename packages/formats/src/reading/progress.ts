import type { ReadOptions } from "./options.ts";

const REPORTS = 200;

/** Returns a function to call for each of `count` rows. It reports a few of them, as progress from `from` to `to`. */
export function progressOver(
  count: number,
  { onProgress }: ReadOptions,
  from: number = 0,
  to: number = 1,
): (row: number) => void {
  const stride = Math.ceil(count / REPORTS);
  return (row: number): void => {
    if (row % stride === 0) onProgress?.(from + ((to - from) * row) / count);
  };
}

/** The options for one stage of a reading, whose own progress from 0 to 1 is that of the whole from `from` to `to`. */
export const progressBetween = (options: ReadOptions, from: number, to: number): ReadOptions => ({
  ...options,
  onProgress: (share: number): void => options.onProgress?.(from + (to - from) * share),
});
