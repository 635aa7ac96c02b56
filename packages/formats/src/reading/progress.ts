import type { ReadOptions } from "./options.ts";

const REPORTS = 200;

/** Call it for each of `count` rows. It passes on a few, as shares of the whole reading from `from` to `to`. */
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
