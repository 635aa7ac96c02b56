import { Refusal } from "@bearings/core/internal/errors";
import { type Box, boundsOf, sizeOf } from "../outline/positions.ts";
import type { Book, PageHeads } from "../page/book.ts";
import { cellWidthIn, type Panel, placePanel } from "../page/panel.ts";
import type { PerPage } from "../page/paper.ts";

/** Between slots, in points. */
const GAP = 14;
/** What a caption, a code and the arrows take from a slot's height. */
const TRIMMINGS = 60;
/** A slot narrower or lower than this holds no maze. */
const LEAST_SLOT = 50;
/** An answer is only looked at, so it may be finer than a pencil could follow: 1.2 mm. */
const NARROWEST_ANSWER_CELL = 3.4;

/** Adds pages of mazes, and returns the width of each one's cells in points. */
export function addPanels(book: Book, panels: readonly Panel[], perPage: PerPage, heads: PageHeads): number[] {
  const aspect = leastAspect(panels);
  const cellWidths: number[] = [];
  for (let first = 0; first < panels.length; first += perPage) {
    const { page, body } = book.addPage(heads);
    const slots = slotsOf(body, perPage, aspect);
    if (!holdsMaze(slots[0])) {
      throw new Refusal(
        "bad-argument",
        "page-too-small",
        { option: "perPage", perPage },
        `this page has no room for ${perPage} to a page; print fewer to a page, or use larger paper or smaller margins`,
      );
    }
    for (const [slot, panel] of panels.slice(first, first + perPage).entries()) {
      cellWidths.push(placePanel(book, page, slots[slot], panel));
    }
  }
  return cellWidths;
}

/** Adds the answers, more to a page than the mazes were where that leaves them large enough to follow. */
export function addAnswers(book: Book, panels: readonly Panel[], perPage: PerPage, heads: PageHeads): void {
  const isLegible = (count: PerPage): boolean => {
    const [slot] = slotsOf(book.draftPage(heads).body, count, leastAspect(panels));
    return holdsMaze(slot) && panels.every((panel) => cellWidthIn(book, sizeOf(slot), panel) >= NARROWEST_ANSWER_CELL);
  };
  const denser = ([4, 2] as const).find((count) => count > perPage && panels.length > 2 && isLegible(count));
  addPanels(book, panels, denser ?? perPage, heads);
}

const holdsMaze = (slot: Box): boolean => Math.min(sizeOf(slot).width, sizeOf(slot).height) >= LEAST_SLOT;

/** Width over height, of the least wide maze. */
function leastAspect(panels: readonly Panel[]): number {
  return Math.min(...panels.map(({ maze }) => sizeOf(boundsOf(maze))).map(({ width, height }) => width / height));
}

/** The places for mazes, in reading order, in as many columns as make a maze of this `aspect` largest. */
function slotsOf(body: Box, perPage: PerPage, aspect: number): Box[] {
  const { width, height } = sizeOf(body);
  const [{ columns, across, down }] = [1, 2, 3, 4, 6]
    .filter((count) => perPage % count === 0)
    .map((count) => ({ columns: count, across: (width + GAP) / count, down: ((height + GAP) * count) / perPage }))
    .map((grid) => ({ ...grid, mazeWidth: Math.min(grid.across - GAP, (grid.down - GAP - TRIMMINGS) * aspect) }))
    .sort((a, b) => b.mazeWidth - a.mazeWidth);
  return Array.from({ length: perPage }, (_, slot) => {
    const [x, y] = [body.left + (slot % columns) * across, body.top + Math.floor(slot / columns) * down];
    return { left: x, top: y, right: x + across - GAP, bottom: y + down - GAP };
  });
}
