import { BearingsError } from "@bearings/core";
import { checkChoice, show } from "@bearings/core/internal/errors";
import type { Size } from "@bearings/core/internal/maze";
import { notice } from "../sentences.ts";

export type PerPage = 1 | 2 | 4 | 6;

export const PER_PAGE_CHOICES: readonly PerPage[] = [1, 2, 4, 6];

export const LAST_FIRST_PAGE = 9999;

export const POINTS_PER_INCH = 72;
export const POINTS_PER_MM: number = POINTS_PER_INCH / 25.4;

const POINTS_PER_UNIT: Readonly<Record<string, number>> = {
  in: POINTS_PER_INCH,
  mm: POINTS_PER_MM,
  cm: 10 * POINTS_PER_MM,
  pt: 1,
};

/** Upright, in points. */
const NAMED_SIZES: Readonly<Record<string, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

export const PAPERS: readonly string[] = Object.keys(NAMED_SIZES);

/** In inches. The longest is PDF's own limit. */
const SIDES = { least: 2, most: 200 };

const NUMBER = String.raw`(\d+(?:[.,]\d+)?|\.\d+)`;
const UNIT = `(${Object.keys(POINTS_PER_UNIT).join("|")})`;
const LENGTH = new RegExp(`^${NUMBER}${UNIT}$`);
const TRIM_SIZE = new RegExp(`^${NUMBER}${UNIT}?[x×]${NUMBER}${UNIT}$`);

/** Without spaces, and with the inch as people also write it. */
const compact = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+(?!\d)|(?<!\d)\s+/g, "")
    .replace(/inch(es)?|["″”]/g, "in");

const points = (amount: string, unit: string): number => Number(amount.replace(",", ".")) * POINTS_PER_UNIT[unit];

/** The size in points of `a4`, `letter`, or a trim size such as `6x9in` or `148x210mm`. */
export function paperSize(paper: string): Size {
  const text = compact(paper);
  if (/^[a-z]+$/.test(text) || PAPERS.includes(text)) {
    return NAMED_SIZES[checkChoice("paper", text, [...PAPERS, "6x9in", "148x210mm"])];
  }
  const match = TRIM_SIZE.exec(text);
  if (match === null) {
    throw new BearingsError("bad-argument", notice("bad-paper", { option: "paper", typed: show(paper) }));
  }
  const [, across, unit = match[4], down, lastUnit] = match;
  const size = { width: points(across, unit), height: points(down, lastUnit) };
  const isInRange = (side: number): boolean =>
    side >= POINTS_PER_INCH * SIDES.least && side <= POINTS_PER_INCH * SIDES.most;
  if (Object.values(size).every(isInRange)) return size;
  throw new BearingsError(
    "bad-argument",
    notice("paper-out-of-range", { option: "paper", typed: show(paper), ...SIDES }),
  );
}

/** The points in a length such as `0.5in` or `12mm`. */
export function lengthInPoints(option: "margin" | "gutter", length: string): number {
  const text = compact(length);
  const match = LENGTH.exec(text === "0" ? "0pt" : text);
  if (match !== null) return points(match[1], match[2]);
  throw new BearingsError("bad-argument", notice("bad-length", { option, typed: show(length) }));
}
