import type { FactValues } from "@bearings/core/internal/errors";
import { POINTS_PER_MM } from "../page/paper.ts";
import { isHairline } from "../text/face.ts";
import type { Typesetter } from "../text/typesetter.ts";

/** Something that the user should know before printing, for an app to word. */
export interface Notice {
  readonly reason: string;
  readonly values: FactValues;
}

/** A pencil needs about this much. */
const NARROWEST_CELL_MM = 2;
const MOST_LETTERS_SHOWN = 12;

export const noRouteNotice = (number: number): Notice => ({ reason: "maze-without-route", values: { number } });

/** Names the mazes that are too fine. `cellWidths` are in points, in the order of the mazes. */
export function finenessNotices(cellWidths: readonly number[], perPage: number): Notice[] {
  const widths = cellWidths.map((width) => width / POINTS_PER_MM);
  const numbers = widths.flatMap((width, index) => (width < NARROWEST_CELL_MM ? [index + 1] : []));
  if (numbers.length === 0) return [];
  // Rounded down, or 1.97 would read as the 2 that it falls short of.
  const millimetres = Math.floor(10 * Math.min(...widths)) / 10 || Number(Math.min(...widths).toPrecision(1));
  return [
    { reason: "mazes-too-fine", values: { mazes: rangesOf(numbers), count: numbers.length, millimetres, perPage } },
  ];
}

export function fontNotices({ own, borrowed }: Typesetter): Notice[] {
  const notices: Notice[] = [];
  if (borrowed.size > 0) {
    const letters = [...borrowed].sort().slice(0, MOST_LETTERS_SHOWN);
    if (borrowed.size > letters.length) letters.push("…");
    notices.push({ reason: "letters-borrowed", values: { letters } });
  }
  if (own !== undefined && isHairline(own)) notices.push({ reason: "font-hairline", values: {} });
  return notices;
}

export const ENGLISH_PAGES_NOTICE: Notice = { reason: "pages-in-english", values: { option: "font" } };

/** 1, 2, 3, 7 as `1-3` and `7`. */
function rangesOf(numbers: readonly number[]): string[] {
  const firsts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const lasts = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return firsts.map((first, index) => (first === lasts[index] ? `${first}` : `${first}-${lasts[index]}`));
}
