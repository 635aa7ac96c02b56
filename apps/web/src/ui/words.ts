import { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { titleOf } from "@bearings/messages/facts/terms";
import { pageText } from "@bearings/messages/page";
import type { Lane } from "@bearings/view-models/watch";

export { titleOf };

export const laneTitle = ({ name, program }: Lane): string => (program ? name : titleOf(name));

export const choicesOf = <Name extends string>(names: readonly Name[]): { value: Name; label: string }[] =>
  names.map((value) => ({ value, label: titleOf(value) }));

const SHARES = [0, 0.1, 0.25, 0.5, 0.75, 1];

/** The usual shares, and the current one if a code has brought another. */
export const shareChoices = (current: number): { value: number; label: string }[] =>
  [...new Set([...SHARES, current])]
    .sort((a, b) => a - b)
    .map((value) => ({ value, label: value === 0 ? pageText.noShare() : `${Math.round(100 * value)}%` }));

/** The whole numbers from `least` to `most`. */
export const countChoices = (least: number, most: number): { value: number; label: string }[] =>
  Array.from({ length: most - least + 1 }, (_, index) => ({ value: least + index, label: String(least + index) }));

/** What was typed into a field for a whole number. The error names the field by its `label`. */
export function wholeNumber(label: string, typed: string): number {
  if (/^\s*\d+\s*$/.test(typed)) return Number(typed);
  throw new BearingsError("bad-argument", pageText.notWhole({ name: pageText.field({ label }), typed: show(typed) }));
}
