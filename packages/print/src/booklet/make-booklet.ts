import { type DiagonalRule, type Maze, solve } from "@bearings/core";
import { badArgument, checkChoice } from "@bearings/core/internal/errors";
import { boardOf } from "@bearings/core/internal/maze";
import {
  givenPuzzles,
  type Puzzle,
  type PuzzleSet,
  type PuzzleSetOptions,
  planPuzzles,
} from "@bearings/core/internal/puzzle";
import { checkDrawable } from "@bearings/render";
import { Book, type BookOptions, type PageHeads } from "../page/book.ts";
import type { Page, ReportShare } from "../page/page.ts";
import type { Panel } from "../page/panel.ts";
import { PER_PAGE_CHOICES, type PerPage } from "../page/paper.ts";
import { writePdf } from "../pdf/write-pdf.ts";
import { Typesetter } from "../text/typesetter.ts";
import { addAnswers, addPanels } from "./layout.ts";
import { ENGLISH_PAGES_NOTICE, finenessNotices, fontNotices, type Notice, noRouteNotice } from "./notices.ts";
import { addTitlePage } from "./title-page.ts";
import { type BookWords, ENGLISH_WORDS, sampleOf } from "./words.ts";

/** Mazes to make, which mazes that exist already may join, or only mazes that exist. */
export type BookletContents =
  | (PuzzleSetOptions & { readonly joinedBy?: readonly Maze[] })
  | { readonly mazes: readonly Maze[]; readonly difficulty?: "rising" };

export interface BookletOptions extends BookOptions {
  /** Default: 1. Answers come four to a page or more, unless that would make them too fine to follow. */
  readonly perPage?: PerPage;
  /** `back` (the default): after the mazes. `apart`: as a second PDF, whose pages count from 1. */
  readonly answers?: "back" | "apart" | "none";
  readonly titlePage?: boolean;
  /** Whether each maze bears its code. Default: true. */
  readonly codes?: boolean;
  /** The rule by which mazes of tiles are solved. Their pages say so. */
  readonly diagonals?: DiagonalRule;
  /** Default: English, which also stands in if the font cannot set these. */
  readonly words?: BookWords;
  /** Awaited after each maze is made and after each is drawn, and with fractions during a large one. To stop the work, throw from it. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
}

export interface Booklet {
  readonly pdf: Uint8Array;
  /** For `answers: "apart"`. */
  readonly answers?: Uint8Array;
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

/** Numbered mazes with their codes, and an answer key. The same arguments give the same bytes. */
export async function makeBooklet(contents: BookletContents, options: BookletOptions = {}): Promise<Booklet> {
  const { perPage = 1, answers = "back", titlePage = false, words: wanted = ENGLISH_WORDS, onProgress } = options;
  if (!PER_PAGE_CHOICES.includes(perPage)) {
    throw badArgument("the mazes on a page", PER_PAGE_CHOICES.join(", "), perPage);
  }
  checkChoice("place for the answers", answers, ["back", "apart", "none"]);
  const set = setOf(contents);
  checkDrawable(set.positions, set.count === 1 ? "this maze" : `a booklet of ${set.count} mazes this large`);
  const type = await Typesetter.open(options.font, `${options.title ?? ""}${sampleOf(wanted)}`);
  const words = type.canSet(sampleOf(wanted)) ? wanted : ENGLISH_WORDS;
  const book = new Book(options, type);
  const answerBook = answers === "apart" ? new Book({ ...options, firstPage: 1 }, type) : book;

  let done = 0;
  const total = set.count * (answers === "none" ? 2 : 3);
  const report: ReportShare = async (share) => onProgress?.(share === 1 ? ++done : done + share, total);
  const puzzles = set.arrange(await makeMazes(set, report));
  const panels = puzzles.map((puzzle, index) => panelOf(puzzle, index + 1, words, options));
  const solved = panels.map((panel) => withSolution(panel, words, options));

  const heads: PageHeads = {
    footer: (number) => words.page({ number }),
    titleSize: titlePage ? RUNNING_HEAD_SIZE : undefined,
  };
  if (titlePage) addTitlePage(book, words, set.count);
  const cellWidths = addPanels(book, panels, perPage, heads);
  if (answers !== "none") addAnswers(answerBook, solved, perPage, { ...heads, subtitle: words.answers() });
  return {
    pdf: await writePdf(book.pages, book.title, report),
    answers: answerBook === book ? undefined : await writePdf(answerBook.pages, book.title, report),
    puzzles,
    pages: book.pages.length,
    layout: answerBook === book ? book.pages : [...book.pages, ...answerBook.pages],
    notices: [
      ...solved.flatMap(({ solution }, index) => (solution === undefined ? [noRouteNotice(index + 1)] : [])),
      ...finenessNotices(cellWidths, perPage),
      ...fontNotices(type),
      ...(words === wanted ? [] : [ENGLISH_PAGES_NOTICE]),
    ],
  };
}

function setOf(contents: BookletContents): PuzzleSet {
  if ("mazes" in contents) return givenPuzzles(contents.mazes, contents.difficulty === "rising");
  const { joinedBy, ...options } = contents;
  return planPuzzles(options, joinedBy);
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

const ruleFor = (maze: Maze, { diagonals = "never" }: BookletOptions): DiagonalRule =>
  boardOf(maze).hasCorners ? diagonals : "never";

function panelOf({ maze, level }: Puzzle, number: number, words: BookWords, options: BookletOptions): Panel {
  const notes = [
    ...(level ? [words[level]()] : []),
    ...(ruleFor(maze, options) === "never" ? [] : [words.diagonalSteps()]),
  ];
  return {
    maze,
    number,
    note: notes.join(" · ") || undefined,
    code: options.codes === false ? undefined : (maze.code ?? ""),
  };
}

function withSolution(panel: Panel, words: BookWords, options: BookletOptions): Panel {
  const { status, path } = solve(panel.maze, { diagonals: ruleFor(panel.maze, options) });
  return status === "found" ? { ...panel, solution: path } : { ...panel, note: words.noRoute() };
}
