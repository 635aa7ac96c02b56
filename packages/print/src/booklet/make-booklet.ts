import { BearingsError, type Maze } from "@bearings/core";
import { badArgument, checkChoice } from "@bearings/core/internal/errors";
import {
  givenPuzzles,
  hasSize,
  type Puzzle,
  type PuzzleSet,
  type PuzzleSetOptions,
  planPuzzles,
} from "@bearings/core/internal/puzzle";
import { checkDrawable } from "@bearings/render";
import { type Cover, type CoverOptions, coverOf } from "../cover/cover.ts";
import { leastInnerMargin } from "../cover/kdp.ts";
import { Book, type BookOptions, type PageHeads, sheetOf } from "../page/book.ts";
import type { Page, ReportShare } from "../page/page.ts";
import { PER_PAGE_CHOICES } from "../page/paper.ts";
import { writePdf } from "../pdf/write-pdf.ts";
import { notice } from "../sentences.ts";
import { Typesetter } from "../text/typesetter.ts";
import { type BookWords, ENGLISH_WORDS, sampleOf } from "../words.ts";
import { addFrontMatter, type FrontMatterOptions, hasTitlePage } from "./front-matter.ts";
import { aspectToFill, pagesFor } from "./layout.ts";
import { creditsOf, type Manuscript } from "./manuscript.ts";
import { ENGLISH_PAGES_NOTICE, fontNotices, type Notice } from "./notices.ts";
import { addPuzzles, type PuzzlePageOptions } from "./puzzle-pages.ts";

export interface NewMazes extends Omit<PuzzleSetOptions, "aspect"> {
  /** Mazes that exist already, to print with the new ones. */
  readonly joinedBy?: readonly Maze[];
  /** Whether the mazes take the shape of their place on the page. Otherwise they are about as tall as wide. */
  readonly fillPage?: boolean;
}

export type BookletContents = NewMazes | { readonly mazes: readonly Maze[]; readonly difficulty?: "rising" };

export interface BookletOptions extends BookOptions, FrontMatterOptions, PuzzlePageOptions {
  /** Asks for a paperback's cover. Unless a gutter is given, the pages then get the one that such a book needs. */
  readonly cover?: CoverOptions;
  /** Default: English, which also stands in if the font cannot set these. */
  readonly words?: BookWords;
  /** Awaited after each maze is made and after each is drawn, and with fractions during a large one. To stop the work, throw from it. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
}

export interface Booklet {
  readonly pdf: Uint8Array;
  /** For `answers: "apart"`. */
  readonly answers?: Uint8Array;
  readonly cover?: Cover & { readonly pdf: Uint8Array };
  readonly puzzles: readonly Puzzle[];
  /** How many `pdf` has. */
  readonly pages: number;
  /** The pages of `pdf` and then those of `answers`, for `pageToSvg`. */
  readonly layout: readonly Page[];
  readonly notices: readonly Notice[];
}

const STEPS_PER_REPORT = 2 ** 18;
/** After a title page, the title is only a running head. In points. */
const RUNNING_HEAD_SIZE = 10;
/** A title page, a copyright page and the guide take no more pages than this, with their blank backs. */
const MOST_FRONT_PAGES = 6;

/** Numbered mazes with their codes, and an answer key. The same arguments give the same bytes. */
export async function makeBooklet(contents: BookletContents, options: BookletOptions = {}): Promise<Booklet> {
  const { perPage = 1, answers = "back", words: wanted = ENGLISH_WORDS, onProgress } = options;
  if (!PER_PAGE_CHOICES.includes(perPage)) {
    throw badArgument("the mazes on a page", PER_PAGE_CHOICES.join(", "), perPage);
  }
  checkChoice("place for the answers", answers, ["back", "apart", "none"]);
  const set = setOf(contents, options);
  checkDrawable(set.positions, set.count === 1 ? "this maze" : `a booklet of ${set.count} mazes this large`);

  const credits = creditsOf({ ...options, ...options.cover });
  const texts = [credits.subtitle, credits.author, ...credits.copyright, ...credits.blurb];
  const type = await Typesetter.open(options.font, [options.title, ...texts, sampleOf(wanted)].join(" "));
  for (const text of texts) type.checkLetters(text, "text");
  const words = type.canSet(sampleOf(wanted)) ? wanted : ENGLISH_WORDS;
  const book = new Book({ ...options, gutter: options.gutter ?? gutterFor(set.count, options) }, type);
  const answerBook = answers === "apart" ? new Book({ ...options, firstPage: 1 }, type) : book;

  let done = 0;
  const total = set.count * (answers === "none" ? 2 : 3);
  const report: ReportShare = async (share) => onProgress?.(share === 1 ? ++done : done + share, total);
  const puzzles = set.arrange(await makeMazes(set, report));
  const heads: PageHeads = {
    footer: (number) => words.page({ number }),
    titleSize: hasTitlePage(options) ? RUNNING_HEAD_SIZE : undefined,
  };
  const manuscript: Manuscript = { puzzles, credits, words, diagonals: options.diagonals ?? "never" };
  addFrontMatter(book, manuscript, options);
  const notices = addPuzzles(book, answerBook, manuscript, heads, options);
  const cover = options.cover && coverOf(book, manuscript, options.cover, answers === "back");
  return {
    pdf: await writePdf(book.pages, book.title, report),
    answers: answerBook === book ? undefined : await writePdf(answerBook.pages, book.title, report),
    cover: cover && { ...cover, pdf: await writePdf([cover.page], book.title) },
    puzzles,
    pages: book.pages.length,
    layout: answerBook === book ? book.pages : [...book.pages, ...answerBook.pages],
    notices: [
      ...notices,
      ...(cover?.notices ?? []),
      ...fontNotices(type),
      ...(words === wanted ? [] : [ENGLISH_PAGES_NOTICE]),
    ],
  };
}

function setOf(contents: BookletContents, options: BookletOptions): PuzzleSet {
  if ("mazes" in contents) return givenPuzzles(contents.mazes, contents.difficulty === "rising");
  const { joinedBy, fillPage, ...set } = contents;
  if (fillPage && hasSize(set)) throw new BearingsError("bad-argument", notice("fill-with-size"));
  const aspect = fillPage ? aspectToFill(sheetOf(options), options.perPage ?? 1) : undefined;
  return planPuzzles({ ...set, aspect }, joinedBy);
}

/** The pages cannot be counted before their margins are known, so this allows for the most that there can be. */
function gutterFor(count: number, options: BookletOptions): string | undefined {
  const { cover, perPage = 1, oneSided, answers = "back" } = options;
  if (cover === undefined) return undefined;
  const { firstPage, margin } = sheetOf(options);
  const answerPages = answers === "back" ? pagesFor(count, { perPage }) : 0;
  const pages = firstPage + MOST_FRONT_PAGES + pagesFor(count, { perPage, oneSided }) + answerPages;
  return `${Math.max(0, Math.ceil(leastInnerMargin(pages) - margin))}pt`;
}

async function makeMazes(set: PuzzleSet, report: ReportShare): Promise<Maze[]> {
  const mazes: Maze[] = [];
  const usualSteps = (2 * set.positions) / set.count;
  for (const run of set.runs()) {
    let maze = run.advance(STEPS_PER_REPORT);
    for (let steps = STEPS_PER_REPORT; maze === undefined; steps += STEPS_PER_REPORT) {
      // How many steps it will take is not known, so the share only draws near to 1.
      await report(steps / (steps + usualSteps));
      maze = run.advance(STEPS_PER_REPORT);
    }
    mazes.push(maze);
    await report(1);
  }
  return mazes;
}
