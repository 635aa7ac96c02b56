import { BearingsError, solve } from "@bearings/core";
import { type Box, grown, sizeOf } from "@bearings/render";
import type { Book } from "../page/book.ts";
import { fitMaze } from "../page/fit-maze.ts";
import type { Drawing } from "../page/page.ts";
import { textColumn } from "../page/text-column.ts";
import { notice } from "../sentences.ts";
import type { BookWords } from "../words.ts";
import type { Mark } from "./marks.ts";

/** The size of the type in points. */
const TEXT_SIZE = { least: 7, most: 13 };
/** The lengths below are multiples of that size. */
const EXAMPLE_HEIGHT = { least: 8, most: 14 };
const GAP = 1.6;

/** Explains each mark above a tiny maze and its answer. It takes as many pages as the marks need. */
export function addGuide(book: Book, marks: readonly Mark[], words: BookWords): void {
  const room = sizeOf(book.draftPage({ titleSize: 0 }).body);
  const size = Math.max(TEXT_SIZE.least, Math.min(TEXT_SIZE.most, room.width / 32, room.height / 32));
  const heading = textColumn(book.type, [{ text: words.guide(), size: 1.8 * size, role: "heading" }], room);
  const explanations = marks.map(({ name }) => {
    const paragraphs = [
      { text: words[name](), size: 1.15 * size, role: "heading" },
      { text: words[`${name}Rule`](), size },
    ] as const;
    return textColumn(book.type, paragraphs, room);
  });

  const free = room.height - heading.height;
  const textHeight = Math.max(...explanations.map(({ height }) => height)) + GAP * size;
  const mostPerPage = Math.floor(free / (textHeight + EXAMPLE_HEIGHT.least * size));
  if (mostPerPage < 1) throw new BearingsError("bad-argument", notice("no-room-for-guide"));
  const perPage = Math.ceil(marks.length / Math.ceil(marks.length / mostPerPage));
  const exampleHeight = Math.min(free / perPage - textHeight, EXAMPLE_HEIGHT.most * size);

  for (let first = 0; first < marks.length; first += perPage) {
    const { page, body } = book.addPage({ titleSize: 0 });
    const x = body.left + room.width / 2;
    page.labels.push(...heading.labelsAt({ x, y: body.top }, book.ink.text));
    let bottom = body.top + heading.height;
    for (const [index, mark] of marks.slice(first, first + perPage).entries()) {
      const explanation = explanations[first + index];
      page.labels.push(...explanation.labelsAt({ x, y: bottom + GAP * size }, book.ink.text));
      const top = bottom + GAP * size + explanation.height;
      bottom = top + exampleHeight;
      page.drawings.push(...examplesOf(book, mark, grown({ ...body, top, bottom }, -size / 3)));
    }
  }
}

/** The puzzle on the left, and its answer on the right. */
function examplesOf(book: Book, { name, example }: Mark, area: Box): Drawing[] {
  const { width, height } = sizeOf(area);
  const { path } = solve(example, { diagonals: name === "diagonals" ? "no-corners" : "never" });
  return [undefined, path].flatMap((solution, column) =>
    fitMaze(example, { width: 0.42 * width, height }, book, solution).drawingsAround({
      x: area.left + (0.25 + column / 2) * width,
      y: area.top + height / 2,
    }),
  );
}
