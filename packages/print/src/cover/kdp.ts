// The rules that Amazon's Kindle Direct Publishing (KDP) sets for a paperback. The tables are in inches, as KDP gives
// them. The lengths that are exported are in points.

import type { Size } from "@bearings/core/internal/maze";
import type { Notice } from "../booklet/notices.ts";
import type { Sheet } from "../page/book.ts";
import { POINTS_PER_INCH } from "../page/paper.ts";

/** The kinds of paper: what each page adds to the spine, and how many pages can be bound. */
const STOCKS = {
  white: { thickness: 0.002252, least: 24, most: 828 },
  cream: { thickness: 0.0025, least: 24, most: 776 },
  "standard-colour": { thickness: 0.002252, least: 72, most: 600 },
  "premium-colour": { thickness: 0.002347, least: 24, most: 828 },
};

export type StockName = keyof typeof STOCKS;

export const STOCK_NAMES = Object.keys(STOCKS) as readonly StockName[];

const INNER_MARGINS = [
  { upToPages: 150, margin: 0.375 },
  { upToPages: 300, margin: 0.5 },
  { upToPages: 500, margin: 0.625 },
  { upToPages: 700, margin: 0.75 },
  { upToPages: Infinity, margin: 0.875 },
];
const LEAST_OUTER_MARGIN = 0.25;
const TRIM = { width: { least: 4, most: 8.5 }, height: { least: 6, most: 11.69 } };

/** The rim of a cover that is cut off. */
export const BLEED: number = 0.125 * POINTS_PER_INCH;
/** A thinner book may have no text on its spine. */
export const FEWEST_PAGES_FOR_SPINE_TEXT = 80;
/** A fold can shift this far, so text on the spine keeps this far from each fold. */
export const FOLD_CLEARANCE: number = 0.0625 * POINTS_PER_INCH;
/** The barcode is printed over the lower right corner of the back. It is 2 by 1.2 inches, and 0.25 from the edges. */
export const BARCODE_CORNER: Size = { width: 2.25 * POINTS_PER_INCH, height: 1.45 * POINTS_PER_INCH };

/** `pages` counts both sides of every leaf. */
export const spineWidth = (pages: number, stock: StockName): number =>
  pages * STOCKS[stock].thickness * POINTS_PER_INCH;

/** The margin on the bound side, which grows with the book. */
export const leastInnerMargin = (pages: number): number =>
  Math.min(...INNER_MARGINS.filter(({ upToPages }) => pages <= upToPages).map(({ margin }) => margin)) *
  POINTS_PER_INCH;

/** Each rule that a book breaks. Another printer may still take it. */
export function brokenRules({ paper, margin, gutter }: Sheet, pages: number, stock: StockName): Notice[] {
  const inches = (points: number, digits: number = 3): number => Number((points / POINTS_PER_INCH).toFixed(digits));
  const isWithin = (value: number, { least, most }: { least: number; most: number }): boolean =>
    value >= least && value <= most;
  const notices: Notice[] = [];
  const { least, most } = STOCKS[stock];
  if (!isWithin(pages, { least, most })) notices.push({ reason: "kdp-page-count", values: { pages, least, most } });
  if (!isWithin(inches(paper.width, 2), TRIM.width) || !isWithin(inches(paper.height, 2), TRIM.height)) {
    notices.push({ reason: "kdp-trim-size", values: { option: "paper" } });
  }
  if (inches(margin) < LEAST_OUTER_MARGIN) {
    notices.push({ reason: "kdp-outer-margin", values: { option: "margin", inches: String(LEAST_OUTER_MARGIN) } });
  }
  const inner = inches(leastInnerMargin(pages));
  if (inches(margin + gutter) < inner) {
    notices.push({ reason: "kdp-inner-margin", values: { option: "gutter", pages, inches: String(inner) } });
  }
  return notices;
}
