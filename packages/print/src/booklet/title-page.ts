import { outlineDot, outlineStar, type Pen, sizeOf } from "@bearings/render";
import type { Book } from "../page/book.ts";
import { centred } from "../page/page.ts";
import { fitBlock, heightOf } from "../text/fit-block.ts";
import type { BookWords } from "./words.ts";

/** The title over a rule and the number of mazes, and at the foot a key to the two ends. It bears no number. */
export function addTitlePage(book: Book, words: BookWords, count: number): void {
  const { type, ink } = book;
  const { page, body } = book.addPage({ titleSize: 0 });
  const { width, height } = sizeOf(body);
  const middle = body.left + width / 2;
  const small = Math.max(7, Math.min(width, height) / 26);

  const largest = Math.min(width, height) / 8;
  const title = fitBlock(type, book.title || words.untitled(), "heading", { width, height: 0.35 * height }, largest);
  const top = body.top + Math.max(0, 0.4 * height - heightOf(title.lines) * title.size);
  const rule = book.setBlock(page, title, middle, top) + small;
  const drawRule = (pen: Pen): void => {
    pen.moveTo(-width / 6, 0);
    pen.lineTo(width / 6, 0);
  };
  const figures = [{ colour: ink.text, lineWidth: 1, parts: [drawRule] }];
  page.drawings.push({ figures, origin: { x: middle, y: rule }, scale: 1 });
  const subtitle = { line: type.line(words.mazes({ count }), "text"), size: 1.2 * small, colour: ink.text };
  page.labels.push(...centred([subtitle], { x: middle, y: rule + 2.2 * small }, width));

  const key = [words.start(), words.goal()].map((word) => ({
    line: type.line(word, "text"),
    size: small,
    colour: ink.text,
  }));
  const labels = centred(key, { x: middle + 0.7 * small, y: body.bottom - 0.08 * height }, 0.7 * width, 3.5 * small);
  page.labels.push(...labels);
  const marks = [
    { colour: ink.start, parts: [(pen: Pen): void => outlineDot(pen, { x: -0.9, y: -0.36 }, 0.4)] },
    { colour: ink.goal, parts: [(pen: Pen): void => outlineStar(pen, { x: -0.9, y: -0.33 }, 0.58)] },
  ];
  page.drawings.push(...labels.map(({ origin, size }, index) => ({ figures: [marks[index]], origin, scale: size })));
}
