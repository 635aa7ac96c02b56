import { type Maze, solve } from "@bearings/core";
import { badArgument, checkChoice } from "@bearings/core/internal/errors";
import {
  givenPuzzles,
  type Puzzle,
  type PuzzleSet,
  type PuzzleSetOptions,
  planPuzzles,
} from "@bearings/core/internal/puzzle";
import { boundsOf } from "../outline/positions.ts";
import { Book, type BookOptions, type Page } from "../pdf/book.ts";
import { drawPanel, type Panel } from "../pdf/panel.ts";
import { PER_PAGE_CHOICES, type PerPage, POINTS_PER_MM } from "../pdf/paper.ts";
import type { ReportShare } from "../pdf/sheet.ts";
import { checkDrawable } from "../picture/picture.ts";
import { aspectOf, slotsOf } from "./layout.ts";

/** Mazes to make, or mazes that exist already. */
export type BookletContents = PuzzleSetOptions | { readonly mazes: readonly Maze[]; readonly difficulty?: "rising" };

export interface BookletOptions extends BookOptions {
  /** Default: 1. Answers come at least four to a page, unless that would make them too fine to follow. */
  readonly perPage?: PerPage;
  /** `back` (the default): after the mazes. `apart`: as a second PDF. */
  readonly answers?: "back" | "apart" | "none";
  /** Awaited after each maze is made and after each is drawn, and with fractions during a large one. To stop the work, throw from it. */
  readonly onProgress?: (done: number, total: number) => void | Promise<void>;
}

export interface Booklet {
  readonly pdf: Uint8Array;
  /** For `answers: "apart"`. */
  readonly answers?: Uint8Array;
  readonly puzzles: readonly Puzzle[];
  /** Of `pdf`. */
  readonly pages: number;
  /** What the user should know before printing, a line each. */
  readonly notices: readonly string[];
}

/** A pencil needs about this much. */
const NARROWEST_CELL_MM = 2;
const STEPS_PER_REPORT = 2 ** 18;
const LEVEL_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** Numbered mazes with their codes, and an answer key. The same arguments give the same bytes. */
export async function makeBooklet(contents: BookletContents, options: BookletOptions = {}): Promise<Booklet> {
  const { perPage = 1, answers = "back", onProgress } = options;
  if (!PER_PAGE_CHOICES.includes(perPage)) {
    throw badArgument("the mazes on a page", PER_PAGE_CHOICES.join(", "), perPage);
  }
  checkChoice("place for the answers", answers, ["back", "apart", "none"]);
  const set: PuzzleSet =
    "mazes" in contents ? givenPuzzles(contents.mazes, contents.difficulty === "rising") : planPuzzles(contents);
  checkDrawable(set.positions, set.count === 1 ? "this maze" : `a booklet of ${set.count} mazes this large`);
  const book = await Book.open(options);
  const answerBook = answers === "apart" ? await Book.open(options) : book;

  let done = 0;
  const total = set.count * (answers === "none" ? 2 : 3);
  const report: ReportShare = async (share) => onProgress?.(share === 1 ? ++done : done + share, total);
  const puzzles = set.arrange(await makeMazes(set, report));
  const panels = puzzles.map(({ maze, level }, index) => ({
    maze,
    number: index + 1,
    note: level && LEVEL_NAMES[level],
  }));
  const aspect = Math.min(...puzzles.map(({ maze }) => aspectOf(boundsOf(maze))));
  const narrowest = (await addPages(book, panels, { perPage, aspect, report })) / POINTS_PER_MM;
  if (answers !== "none") {
    const canShrink = perPage < 4 && set.count > 2 && narrowest > 2 * NARROWEST_CELL_MM;
    await addPages(answerBook, solved(panels), {
      perPage: canShrink ? 4 : perPage,
      aspect,
      subtitle: "Answers",
      report,
    });
  }
  return {
    pdf: await book.save(),
    answers: answers === "apart" ? await answerBook.save() : undefined,
    puzzles,
    pages: book.pageCount,
    notices: noticesFor(panels, narrowest, perPage),
  };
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

function* solved(panels: readonly Panel[]): Generator<Panel> {
  for (const panel of panels) {
    const { status, path } = solve(panel.maze);
    yield status === "found" ? { ...panel, solution: path } : { ...panel, note: "No way through" };
  }
}

interface Section {
  readonly perPage: PerPage;
  /** Width over height, of the least wide maze. */
  readonly aspect: number;
  readonly subtitle?: string;
  readonly report: ReportShare;
}

/** Returns the width of the narrowest cell, in points. */
async function addPages(
  book: Book,
  panels: Iterable<Panel>,
  { perPage, aspect, subtitle, report }: Section,
): Promise<number> {
  let narrowest = Infinity;
  let page: Page | undefined;
  let slot = 0;
  for (const panel of panels) {
    if (page === undefined || slot === 0) page = book.addPage({ subtitle, isNumbered: true });
    const box = slotsOf(page.body, perPage, aspect)[slot];
    narrowest = Math.min(narrowest, await drawPanel(page.sheet, book.fonts, box, panel, report));
    slot = (slot + 1) % perPage;
    await report(1);
  }
  return narrowest;
}

function noticesFor(panels: readonly Panel[], narrowestMm: number, perPage: PerPage): string[] {
  const notices = panels
    .filter(({ maze }) => solve(maze, { path: "none" }).status !== "found")
    .map(({ number }) => `maze ${number} has no route from its start to a goal`);
  if (narrowestMm < NARROWEST_CELL_MM) {
    const advice = perPage > 1 ? "print fewer to a page, or smaller mazes" : "print smaller mazes";
    notices.push(`the narrowest passages are ${narrowestMm.toPrecision(2)} mm wide, too fine for a pencil; ${advice}`);
  }
  return notices;
}
