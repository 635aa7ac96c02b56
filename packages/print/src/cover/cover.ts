import { checkChoice } from "@bearings/core/internal/errors";
import type { Box } from "@bearings/render";
import type { Manuscript } from "../booklet/manuscript.ts";
import type { Notice } from "../booklet/notices.ts";
import type { Book } from "../page/book.ts";
import type { Page } from "../page/page.ts";
import { POINTS_PER_INCH } from "../page/paper.ts";
import {
  BLEED,
  brokenRules,
  FEWEST_PAGES_FOR_SPINE_TEXT,
  FOLD_CLEARANCE,
  STOCK_NAMES,
  type StockName,
  spineWidth,
} from "./kdp.ts";
import { COLOURS, filledBox, placeBack, placeFront } from "./sides.ts";
import { spineLabels } from "./spine.ts";

export interface CoverOptions {
  /** The paper of the pages, which decides the width of the spine. Default: `white`. */
  readonly stock?: StockName;
  /** A text for the back. Each of its lines is a paragraph. */
  readonly blurb?: string;
}

export interface Cover {
  /** From left to right: the back, the spine and the front. */
  readonly page: Page;
  /** The number of pages that the spine is made for. */
  readonly boundPages: number;
  /** The width of the spine, to three places. */
  readonly spineInches: number;
  readonly notices: readonly Notice[];
}

/** Text and mazes keep this far from the cuts and the folds. In points. */
const SAFE_MARGIN = 0.45 * POINTS_PER_INCH;

/** A wrap-around cover for a book whose pages are all laid out. */
export function coverOf(book: Book, manuscript: Manuscript, options: CoverOptions, hasAnswers: boolean): Cover {
  const stock = checkChoice("stock", options.stock ?? "white", STOCK_NAMES);
  // Pages before the first are the publisher's own, and are bound too. A last leaf counts both of its sides.
  const boundPages = 2 * Math.ceil((book.nextNumber - 1) / 2);
  const spine = spineWidth(boundPages, stock);
  const { paper } = book.sheet;
  const [width, height] = [2 * (BLEED + paper.width) + spine, 2 * BLEED + paper.height];
  const background = filledBox({ left: 0, top: 0, right: width, bottom: height }, COLOURS.ground);
  const page: Page = { width, height, bleed: BLEED, drawings: [background], labels: [] };

  const safeArea = (left: number, across: number, aside: number): Box => ({
    left: left + aside,
    right: left + across - aside,
    top: BLEED + SAFE_MARGIN,
    bottom: height - BLEED - SAFE_MARGIN,
  });
  const title = book.title || manuscript.words.untitled();
  placeFront(book, page, safeArea(BLEED + paper.width + spine, paper.width, SAFE_MARGIN), title, manuscript);
  placeBack(book, page, safeArea(BLEED, paper.width, SAFE_MARGIN), title, manuscript, hasAnswers);
  if (boundPages >= FEWEST_PAGES_FOR_SPINE_TEXT) {
    const area = safeArea(BLEED + paper.width, spine, FOLD_CLEARANCE);
    page.labels.push(...spineLabels(book.type, area, title, manuscript.credits.author));
  }
  const spineInches = Number((spine / POINTS_PER_INCH).toFixed(3));
  return { page, boundPages, spineInches, notices: brokenRules(book.sheet, boundPages, stock) };
}
