import { type DiagonalRule, solve } from "@bearings/core";
import { boardOf, keyAt } from "@bearings/core/internal/maze";
import type { Puzzle } from "@bearings/core/internal/puzzle";
import type { Book, PageHeads } from "../page/book.ts";
import type { Panel } from "../page/panel.ts";
import type { PerPage } from "../page/paper.ts";
import { addPanels, answersPerPage, pagesFor } from "./layout.ts";
import { type Manuscript, ruleFor } from "./manuscript.ts";
import { finenessNotices, type Notice, noRouteNotice } from "./notices.ts";

export interface PuzzlePageOptions {
  /** Default: 1. Answers come four to a page or more, unless that would make them too fine to follow. */
  readonly perPage?: PerPage;
  /** `back` (the default): after the mazes. `apart`: as a second PDF, whose pages count from 1. */
  readonly answers?: "back" | "apart" | "none";
  /** Whether the back of each page of puzzles is left blank, so that a pen cannot spoil the next one. */
  readonly oneSided?: boolean;
  /** Whether each maze bears its code. Default: true. */
  readonly codes?: boolean;
  /** The rule by which mazes of tiles are solved. Their pages say so. */
  readonly diagonals?: DiagonalRule;
}

/** Adds the puzzles to `book`, each with the page of its answer, and then the answers to `answerBook`. */
export function addPuzzles(
  book: Book,
  answerBook: Book,
  manuscript: Manuscript,
  heads: PageHeads,
  { perPage = 1, answers = "back", oneSided, codes = true }: PuzzlePageOptions,
): Notice[] {
  const { puzzles, words } = manuscript;
  const panels = puzzles.map((puzzle, index) => panelOf(puzzle, index + 1, manuscript, codes));
  const solved = panels.map((panel) => withSolution(panel, manuscript));
  const noRoutes = solved.flatMap(({ solution }, index) => (solution ? [] : [noRouteNotice(index + 1)]));
  const arrangement = { perPage, heads, oneSided };
  if (oneSided) book.skipToRightPage();
  if (answers === "none") return [...noRoutes, ...finenessNotices(addPanels(book, panels, arrangement), perPage)];

  const key = { perPage, heads: { ...heads, subtitle: words.answers() } };
  key.perPage = answersPerPage(answerBook, solved, key);
  const firstAnswerPage = answerBook.nextNumber + (answerBook === book ? pagesFor(panels.length, arrangement) : 0);
  const pointTo = answerBook === book ? words.answerOnPage : words.answerInKey;
  const pointing = panels.map((panel, index) => ({
    ...panel,
    footnotes: [pointTo({ number: firstAnswerPage + Math.floor(index / key.perPage) }), ...panel.footnotes],
  }));
  const cellWidths = addPanels(book, pointing, arrangement);
  addPanels(answerBook, solved, key);
  return [...noRoutes, ...finenessNotices(cellWidths, perPage)];
}

function panelOf({ maze, level }: Puzzle, number: number, { words, diagonals }: Manuscript, hasCode: boolean): Panel {
  const notes = [
    ...(level ? [words[level]()] : []),
    ...(ruleFor(maze, diagonals) === "never" ? [] : [words.diagonalSteps()]),
  ];
  return { maze, number, note: notes.join(" · ") || undefined, footnotes: hasCode ? [maze.code ?? ""] : [] };
}

function withSolution(panel: Panel, { words, diagonals }: Manuscript): Panel {
  const { status, path } = solve(panel.maze, { diagonals: ruleFor(panel.maze, diagonals) });
  if (status !== "found") return { ...panel, note: words.noRoute() };
  // A route that fetches keys doubles back over itself, so its line alone does not show their order.
  const board = boardOf(panel.maze);
  const letters = new Set(path.flatMap(({ x, y }) => keyAt(board, board.grid.positionOf(x, y))?.letter ?? []));
  const note = letters.size > 1 ? words.keyOrder({ letters: [...letters].join(" ") }) : panel.note;
  return { ...panel, solution: path, note };
}
