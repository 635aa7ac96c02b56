import { BearingsError, solve } from "@bearings/core";
import { type Box, sizeOf } from "@bearings/render";
import type { Book } from "../page/book.ts";
import { fitMaze } from "../page/fit-maze.ts";
import type { Label, Page } from "../page/page.ts";
import { textColumn } from "../page/text-column.ts";
import { notice } from "../sentences.ts";
import { setParagraph } from "../text/fit-block.ts";
import type { BookWords } from "../words.ts";
import type { Mark } from "./marks.ts";

/** The words about one mark. The labels' places count from the top left corner of the text. */
interface Explanation {
  readonly mark: Mark;
  readonly labels: readonly Label[];
  readonly height: number;
}

/** Of the page's width, the share that the examples take, and the share at which the text begins. */
const COLUMNS = { example: 0.42, text: 0.47 };
/** The size of the type in points. */
const TEXT_SIZE = { least: 7, most: 13 };
/** In sizes of the type, as are all lengths below. */
const LINE_HEIGHT = 1.35;
const ROW_HEIGHT = { least: 7, most: 14 };
const ROW_GAP = 1.5;

/** Explains each mark beside a tiny maze that is solved already. It takes as many pages as the marks need. */
export function addGuide(book: Book, marks: readonly Mark[], words: BookWords): void {
  const room = sizeOf(book.draftPage({ titleSize: 0 }).body);
  const size = Math.max(TEXT_SIZE.least, Math.min(TEXT_SIZE.most, room.width / 32, room.height / 32));
  const heading = textColumn(book.type, [{ text: words.guide(), size: 1.8 * size, role: "heading" }], room);
  const explanations = marks.map((mark) => explain(book, mark, words, (1 - COLUMNS.text) * room.width, size));

  const leastRow = Math.max(ROW_HEIGHT.least * size, ...explanations.map(({ height }) => height)) + ROW_GAP * size;
  const free = room.height - heading.height;
  if (leastRow > free) throw new BearingsError("bad-argument", notice("no-room-for-guide"));
  const pages = Math.ceil(marks.length / Math.floor(free / leastRow));
  const perPage = Math.ceil(marks.length / pages);
  const row = Math.max(leastRow, Math.min(free / perPage, ROW_HEIGHT.most * size));

  for (let first = 0; first < marks.length; first += perPage) {
    const { page, body } = book.addPage({ titleSize: 0 });
    page.labels.push(...heading.labelsAt({ x: body.left + room.width / 2, y: body.top }, book.ink.text));
    for (const [index, explanation] of explanations.slice(first, first + perPage).entries()) {
      const top = body.top + heading.height + index * row;
      placeRow(book, page, { ...body, top: top + ROW_GAP * size, bottom: top + row }, explanation);
    }
  }
}

function explain({ type, ink }: Book, mark: Mark, words: BookWords, width: number, size: number): Explanation {
  const lines = [
    ...setParagraph(type, words[mark.name](), width, size, "heading"),
    ...setParagraph(type, words[`${mark.name}Rule`](), width, size),
  ];
  const labels = lines.map((line, index) => ({
    line,
    size,
    colour: ink.text,
    origin: { x: 0, y: (1 + index * LINE_HEIGHT) * size },
  }));
  return { mark, labels, height: lines.length * LINE_HEIGHT * size };
}

function placeRow(book: Book, page: Page, row: Box, { mark: { name, example }, labels, height }: Explanation): void {
  const { width, height: rowHeight } = sizeOf(row);
  const middle = row.top + rowHeight / 2;
  const { path } = solve(example, { diagonals: name === "diagonals" ? "no-corners" : "never" });
  const fitted = fitMaze(example, { width: COLUMNS.example * width, height: rowHeight }, book, path);
  page.drawings.push(...fitted.drawingsAround({ x: row.left + (COLUMNS.example * width) / 2, y: middle }));
  for (const label of labels) {
    page.labels.push({
      ...label,
      origin: { x: row.left + COLUMNS.text * width, y: middle - height / 2 + label.origin.y },
    });
  }
}
