import { type Pen, sizeOf } from "@bearings/render";
import type { Book } from "../page/book.ts";
import { noRoomFor, textColumn } from "../page/text-column.ts";
import { countOf } from "../words.ts";
import { addGuide } from "./guide.ts";
import type { Manuscript } from "./manuscript.ts";
import { marksIn } from "./marks.ts";

export interface FrontMatterOptions {
  /** Default: only if there is a subtitle, an author or a copyright notice. */
  readonly titlePage?: boolean;
  readonly subtitle?: string;
  readonly author?: string;
  /** The text for the back of the title page. Each of its lines is a paragraph. */
  readonly copyright?: string;
  /** Whether a page explains the marks that the mazes use. Default: after a title page, and for floors or keys. */
  readonly guide?: boolean;
}

/** In points. */
const COPYRIGHT_SIZE = 9;

export const hasTitlePage = ({ titlePage, subtitle, author, copyright }: FrontMatterOptions): boolean =>
  titlePage ?? Boolean(subtitle || author || copyright);

/** Adds the pages that come before the puzzles. They show no numbers. After a title page, the puzzles begin on the right. */
export function addFrontMatter(book: Book, manuscript: Manuscript, options: FrontMatterOptions): void {
  const isTitled = hasTitlePage(options);
  const marks = marksIn(manuscript);
  const { copyright } = manuscript.credits;
  if (isTitled) addTitlePage(book, manuscript);
  if (isTitled && copyright.length > 0) addCopyrightPage(book, copyright);
  if (options.guide ?? (isTitled || marks.some(({ needsGuide }) => needsGuide)))
    addGuide(book, marks, manuscript.words);
  if (isTitled) book.skipToRightPage();
}

/** The title and the subtitle stand over a rule, the number of mazes under it, and the author at the foot. */
function addTitlePage(book: Book, { puzzles, credits, words }: Manuscript): void {
  const { type, ink } = book;
  const { page, body } = book.addPage({ titleSize: 0 });
  const { width, height } = sizeOf(body);
  const x = body.left + width / 2;
  const unit = Math.min(width, height) / 24;

  const titles = [
    { text: book.title || words.untitled(), size: 3 * unit, role: "heading" },
    { text: credits.subtitle, size: 1.3 * unit },
  ] as const;
  const above = textColumn(type, titles, { width, height: 0.45 * height });
  const top = body.top + Math.max(0, 0.45 * height - above.height);
  const rule = top + above.height + 1.5 * unit;
  const count = textColumn(type, [{ text: countOf(words, puzzles.length), size: unit }], { width, height });
  const author = textColumn(type, [{ text: credits.author, size: 1.4 * unit }], { width, height: 0.2 * height });
  const authorTop = body.bottom - 0.1 * height - author.height;
  if (rule + 1.5 * unit + count.height > authorTop) throw noRoomFor("title");
  page.labels.push(
    ...above.labelsAt({ x, y: top }, ink.text),
    ...count.labelsAt({ x, y: rule + 1.5 * unit }, ink.text),
    ...author.labelsAt({ x, y: authorTop }, ink.text),
  );

  const drawRule = (pen: Pen): void => {
    pen.moveTo(-width / 6, 0);
    pen.lineTo(width / 6, 0);
  };
  const figures = [{ colour: ink.text, lineWidth: 1, parts: [drawRule] }];
  page.drawings.push({ figures, origin: { x, y: rule }, scale: 1 });
}

function addCopyrightPage(book: Book, paragraphs: readonly string[]): void {
  const { page, body } = book.addPage({ titleSize: 0 });
  const room = sizeOf(body);
  const column = textColumn(
    book.type,
    paragraphs.map((text) => ({ text, size: COPYRIGHT_SIZE })),
    room,
  );
  if (column.height > room.height) throw noRoomFor("copyright");
  page.labels.push(
    ...column.labelsAt({ x: body.left + room.width / 2, y: body.bottom - column.height }, book.ink.text),
  );
}
