import { BearingsError, type Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { type Box, sizeOf } from "@bearings/render";
import type { Book, PageHeads, Sheet } from "../page/book.ts";
import { roughScale } from "../page/fit-maze.ts";
import { cellWidthIn, type Panel, placePanel } from "../page/panel.ts";
import type { PerPage } from "../page/paper.ts";
import { notice } from "../sentences.ts";
import { SMALLEST_SIZE } from "../text/fit-block.ts";

/** Between slots, in points. */
const GAP = 14;
/** What a caption, a code and the arrows take from a slot's height. */
const TRIMMINGS = 60;
/** A slot narrower or lower than this holds no maze. */
const LEAST_SLOT = 50;
/** An answer is only looked at, so it may be finer than a pencil could follow: 1.2 mm. */
const NARROWEST_ANSWER_CELL = 3.4;
/** Stairs, keys and doors must be told apart, which takes 2.5 mm. */
const NARROWEST_ANSWER_CELL_WITH_ICONS = 7;
/** What the heading and the page's number take from a page's height. */
const HEADS = 30;

export interface Arrangement {
  readonly perPage: PerPage;
  readonly heads: PageHeads;
  /** Whether the back of each page is left blank. */
  readonly oneSided?: boolean;
}

/** Adds pages of mazes, and returns the width of each one's cells in points. */
export function addPanels(book: Book, panels: readonly Panel[], { perPage, heads, oneSided }: Arrangement): number[] {
  const columns = columnsFor(book.draftPage(heads).body, perPage, panels, leastWidthOf(book, panels));
  const cellWidths: number[] = [];
  for (let first = 0; first < panels.length; first += perPage) {
    const { page, body } = book.addPage(heads);
    const slots = slotsOf(body, perPage, columns);
    if (!holdsMaze(slots[0])) throw pageTooSmall(perPage);
    for (const [slot, panel] of panels.slice(first, first + perPage).entries()) {
      cellWidths.push(placePanel(book, page, slots[slot], panel));
    }
    if (oneSided) book.skipToRightPage();
  }
  return cellWidths;
}

/** The number of pages that `addPanels` adds for so many mazes. */
export const pagesFor = (count: number, { perPage, oneSided }: Omit<Arrangement, "heads">): number =>
  Math.ceil(count / perPage) * (oneSided ? 2 : 1);

/** Answers come more to a page than the mazes did, where that leaves them large enough to follow. */
export function answersPerPage(book: Book, panels: readonly Panel[], { perPage, heads }: Arrangement): PerPage {
  const { body } = book.draftPage(heads);
  const isLegible = (count: PerPage): boolean => {
    const [slot] = slotsOf(body, count, columnsFor(body, count, panels, leastWidthOf(book, panels)));
    return (
      holdsMaze(slot) &&
      panels.every((panel) => cellWidthIn(book, sizeOf(slot), panel) >= narrowestAnswerCell(panel.maze))
    );
  };
  return ([4, 2] as const).find((count) => count > perPage && panels.length > 2 && isLegible(count)) ?? perPage;
}

function narrowestAnswerCell(maze: Maze): number {
  const { hasKeys, floors } = boardOf(maze);
  return hasKeys || floors !== null ? NARROWEST_ANSWER_CELL_WITH_ICONS : NARROWEST_ANSWER_CELL;
}

/** In a narrower slot, some footnote would be too small to print. */
const leastWidthOf = ({ type }: Book, panels: readonly Panel[]): number =>
  SMALLEST_SIZE *
  Math.max(0, ...panels.flatMap(({ footnotes }) => footnotes.map((text) => type.line(text, "text").width)));

/**
 * The height over the width of a maze that fills its place on a page. It decides which mazes a seed gives, so it must
 * not change between releases. That is why it uses fixed allowances, and measures no text.
 */
export function aspectToFill({ paper, margin, gutter }: Sheet, perPage: PerPage): number {
  const body = { left: 0, top: 0, right: paper.width - 2 * margin - gutter, bottom: paper.height - 2 * margin - HEADS };
  const alongShortSide = perPage < 4 ? 1 : 2;
  const [slot] = slotsOf(body, perPage, paper.width > paper.height ? perPage / alongShortSide : alongShortSide);
  if (!holdsMaze(slot)) throw pageTooSmall(perPage);
  const { width, height } = sizeOf(slot);
  return Math.max(height - TRIMMINGS, LEAST_SLOT) / width;
}

export const pageTooSmall = (perPage: PerPage): BearingsError =>
  new BearingsError("bad-argument", notice("page-too-small", { option: "perPage", perPage }));

const holdsMaze = (slot: Box): boolean => Math.min(sizeOf(slot).width, sizeOf(slot).height) >= LEAST_SLOT;

/** The number of columns in which the mazes are largest, by the geometric mean. Several columns must each have `leastWidth`. */
export function columnsFor(
  body: Box,
  perPage: PerPage,
  panels: readonly Pick<Panel, "maze">[],
  leastWidth: number = 0,
): number {
  const meritOf = (columns: number): number => {
    const { width, height } = sizeOf(slotsOf(body, perPage, columns)[0]);
    const room = { width, height: height - TRIMMINGS };
    return panels.reduce((sum, { maze }) => sum + Math.log(Math.max(roughScale(maze, room), Number.MIN_VALUE)), 0);
  };
  const fits = (columns: number): boolean =>
    perPage % columns === 0 && sizeOf(slotsOf(body, perPage, columns)[0]).width >= leastWidth;
  return [1, ...[2, 3, 4, 6].filter(fits)].sort((a, b) => meritOf(b) - meritOf(a))[0];
}

/** The places for mazes, in reading order. */
export function slotsOf(body: Box, perPage: PerPage, columns: number): Box[] {
  const across = (sizeOf(body).width + GAP) / columns;
  const down = ((sizeOf(body).height + GAP) * columns) / perPage;
  return Array.from({ length: perPage }, (_, slot) => {
    const [x, y] = [body.left + (slot % columns) * across, body.top + Math.floor(slot / columns) * down];
    return { left: x, top: y, right: x + across - GAP, bottom: y + down - GAP };
  });
}
