import type { Maze, Point } from "@bearings/core";
import { boardOf, endsOf, MASKED } from "@bearings/core/internal/maze";
import { type Box, type Figure, outlinePosition, outlineWalls, type Pen, sizeOf } from "@bearings/render";
import { Book, type BookOptions, type PageHeads } from "../page/book.ts";
import { centred, type Page } from "../page/page.ts";
import type { PerPage } from "../page/paper.ts";
import { writePdf } from "../pdf/write-pdf.ts";
import type { Role } from "../text/face.ts";
import { setParagraph } from "../text/fit-block.ts";
import { Typesetter } from "../text/typesetter.ts";
import { columnsFor, pageTooSmall, slotsOf } from "./layout.ts";
import type { Booklet, BookletOptions } from "./make-booklet.ts";
import { ENGLISH_PAGES_NOTICE, fontNotices } from "./notices.ts";

/** A maze of squares, and the positions that a solver visits in it, in order. */
export interface Problem {
  readonly maze: Maze;
  readonly visits: readonly { readonly position: number; readonly isOnRoute: boolean; readonly sum?: string }[];
}

export interface WorksheetWords {
  /** The heading, unless there is a title. */
  readonly heading: string;
  /** The task and the solver's rules, a paragraph each. */
  readonly rules: readonly string[];
  readonly keyHeading: string;
  /** How to read the key. */
  readonly keyNote: string;
}

export interface WorksheetOptions extends BookOptions, Pick<BookletOptions, "perPage" | "answers" | "codes"> {
  readonly words: WorksheetWords;
  /** They stand in if the font cannot set `words`. */
  readonly englishWords: WorksheetWords;
}

/** In points. A pencil needs 5 mm for a number of two digits. */
const SIZES = { rule: 10, number: 13, ruler: 7, code: 8, leastCell: 14, mostCell: 48 };
const ROUTE_TINT = "#cfe6f8";

/** Mazes on which to number a solver's visits, with its rules on every page, and a key. */
export async function makeWorksheet(
  problems: readonly Problem[],
  options: WorksheetOptions,
): Promise<Omit<Booklet, "puzzles">> {
  const { answers = "back", codes = true } = options;
  const sample = Object.values(options.words).flat().join(" ");
  const type = await Typesetter.open(options.font, `${options.title ?? ""}${sample}`);
  const words = type.canSet(sample) ? options.words : options.englishWords;
  const title = options.title ?? words.heading;
  const book = new Book({ ...options, title }, type);
  const keyBook = answers === "apart" ? new Book({ ...options, title, firstPage: 1 }, type) : book;
  const perPage = options.perPage ?? roomyPerPage(book, problems, words.rules);

  const addPages = (to: Book, paragraphs: readonly string[], subtitle: string | undefined, isKey: boolean): void => {
    for (let first = 0; first < problems.length; first += perPage) {
      const { page, body } = to.addPage(headsWith(subtitle));
      const slots = slotsUnder(to, page, body, paragraphs, perPage, problems);
      for (const [index, { maze, visits }] of problems.slice(first, first + perPage).entries()) {
        if (cellSizeIn(slots[index], maze) < SIZES.leastCell) throw pageTooSmall(perPage);
        const code = codes ? maze.code : undefined;
        placeProblem(to, page, slots[index], { maze, visits: isKey ? visits : [] }, first + index + 1, code);
      }
    }
  };
  addPages(book, words.rules, title === words.heading ? undefined : words.heading, false);
  if (answers !== "none") addPages(keyBook, [words.keyNote], words.keyHeading, true);
  return {
    pdf: await writePdf(book.pages, book.title),
    answers: keyBook === book ? undefined : await writePdf(keyBook.pages, book.title),
    pages: book.pages.length,
    layout: keyBook === book ? book.pages : [...book.pages, ...keyBook.pages],
    notices: [...fontNotices(type), ...(words === options.words ? [] : [ENGLISH_PAGES_NOTICE])],
  };
}

const headsWith = (subtitle: string | undefined): PageHeads => ({ subtitle, titleSize: 18, footer: String });

/** The most to a page that leaves room to write in every square. */
function roomyPerPage(book: Book, problems: readonly Problem[], rules: readonly string[]): PerPage {
  const isRoomy = (perPage: PerPage): boolean => {
    const { page, body } = book.draftPage(headsWith(undefined));
    const [slot] = slotsUnder(book, page, body, rules, perPage, problems);
    return (
      problems.length > perPage / 2 && problems.every(({ maze }) => cellSizeIn(slot, maze) >= 1.5 * SIZES.leastCell)
    );
  };
  return ([4, 2] as const).find(isRoomy) ?? 1;
}

/** Sets the paragraphs, flush left, and shares what is left of the body between the mazes. */
function slotsUnder(
  { type, ink }: Book,
  page: Page,
  body: Box,
  paragraphs: readonly string[],
  perPage: PerPage,
  problems: readonly Problem[],
): Box[] {
  const size = SIZES.rule;
  let y = body.top;
  for (const paragraph of paragraphs) {
    for (const line of setParagraph(type, paragraph, sizeOf(body).width, size)) {
      y += 1.3 * size;
      page.labels.push({ line, size, colour: ink.text, origin: { x: body.left, y } });
    }
    y += 0.4 * size;
  }
  const rest = { ...body, top: y + SIZES.rule };
  return slotsOf(rest, perPage, columnsFor(rest, perPage, problems));
}

/** What the number, the rulers and the code take from a slot. */
const AROUND = { top: 1.4 * SIZES.number + 2 * SIZES.ruler, bottom: 2 * SIZES.code, side: 2 * SIZES.ruler };

function cellSizeIn(slot: Box, maze: Maze): number {
  const { width, height } = sizeOf(slot);
  return Math.min(
    (width - 2 * AROUND.side) / maze.width,
    (height - AROUND.top - AROUND.bottom) / maze.height,
    SIZES.mostCell,
  );
}

/** Columns and rows are numbered as Learn names them. The corners of a square hold its notes, and leave its middle free. */
function placeProblem(
  book: Book,
  page: Page,
  slot: Box,
  { maze, visits }: Problem,
  number: number,
  code: string | undefined,
): void {
  const { type, ink } = book;
  const board = boardOf(maze);
  const scale = cellSizeIn(slot, maze);
  const origin = { x: (slot.left + slot.right - maze.width * scale) / 2, y: slot.top + AROUND.top };
  page.drawings.push({ figures: figuresOf(book, { maze, visits }, scale), origin, scale });

  /** Centres text on a point of the maze. */
  const write = (
    text: string | number,
    { x, y }: Point,
    size: number,
    role: Role = "text",
    colour: string = ink.text,
    room: number = 0.84,
  ): void => {
    const middle = { x: origin.x + x * scale, y: origin.y + y * scale + 0.36 * size };
    page.labels.push(...centred([{ line: type.line(String(text), role), size, colour }], middle, room * scale));
  };
  const within = (position: number, x: number, y: number): Point => ({
    x: board.grid.xOf(position) + x,
    y: board.grid.yOf(position) + y,
  });
  const outside = -SIZES.ruler / scale;
  write(
    number,
    { x: maze.width / 2, y: (0.6 * SIZES.number - AROUND.top) / scale },
    SIZES.number,
    "heading",
    ink.text,
    maze.width,
  );
  if (code)
    write(
      code,
      { x: maze.width / 2, y: maze.height + (1.3 * SIZES.code) / scale },
      SIZES.code,
      "text",
      ink.note,
      sizeOf(slot).width / scale,
    );
  for (let x = 0; x < maze.width; x++) write(x, { x: x + 0.5, y: outside }, SIZES.ruler, "text", ink.note);
  for (let y = 0; y < maze.height; y++) write(y, { x: outside, y: y + 0.5 }, SIZES.ruler, "text", ink.note);

  const small = 0.22 * scale;
  const { start, goals } = endsOf(maze);
  write("S", within(start, 0.17, 0.19), 1.15 * small, "heading", ink.start);
  write("G", within(goals[0], 0.17, 0.19), 1.15 * small, "heading", ink.goal);
  for (let position = 0; board.hasCosts && position < board.grid.size; position++) {
    if (board.isFloor(position))
      write(board.costOf(position), within(position, 0.78, 0.19), small, "text", ink.note, 0.36);
  }
  for (const [index, { position, isOnRoute, sum }] of visits.entries()) {
    write(index + 1, within(position, 0.5, 0.5), 0.36 * scale, isOnRoute ? "heading" : "text");
    if (sum !== undefined) write(sum, within(position, 0.5, 0.81), small, "text", ink.note);
  }
}

function figuresOf({ ink, wallWidth }: Book, { maze, visits }: Problem, scale: number): Figure[] {
  const { hasWallTiles, kinds } = boardOf(maze);
  const squares =
    (positions: readonly number[]) =>
    (pen: Pen): void => {
      for (const position of positions) outlinePosition(pen, maze, position);
    };
  const route = ink.hasTints ? visits.filter(({ isOnRoute }) => isOnRoute).map(({ position }) => position) : [];
  const inside = [...kinds.keys()].filter((position) => kinds[position] !== MASKED);
  return [
    { colour: ROUTE_TINT, parts: [squares(route)] },
    { colour: ink.edge, lineWidth: (ink.hasTints ? 0.5 : 0.25) / scale, parts: [squares(inside)] },
    {
      colour: hasWallTiles ? ink.tile : ink.wall,
      lineWidth: hasWallTiles ? undefined : (wallWidth ?? 2.2 / scale),
      parts: [(pen: Pen): void => outlineWalls(pen, maze)],
    },
  ];
}
