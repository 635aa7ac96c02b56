import { FLOOR } from "@bearings/core/internal/maze";
import { areaOf, type Tiles } from "../cases/plan.ts";
import { type Clues, findAt, learnPlaces } from "../output/learn-places.ts";
import { beforeAnswer, hide, type Span } from "../output/plain-text.ts";
import { type Finder, Sheet } from "../output/sheet.ts";
import type { Question, Run } from "../runs.ts";
import { type Finding, finishedRuns, type Trial, verdictOn } from "../trial.ts";
import { checkMaze, type MazeFault, openingsOf, SCALES, type Scale } from "./check-maze.ts";
import { findMazes, isThin, MAZE_STYLES, type PrintedMaze } from "./find-mazes.ts";
import type { GeneratorTask } from "./generator-task.ts";

export interface MadeMaze extends Tiles {
  /** Whether it was drawn with thin walls, each of which is a tile here. */
  readonly isThin: boolean;
}

export type GeneratorTrial = Trial<Question, MadeMaze, MazeFault>;

/** A size with thin walls counts cells. With tiles it may count them, the cells, or the tiles inside the outer wall. */
const STYLES = MAZE_STYLES.flatMap((style) =>
  (isThin(style) ? ["cells"] : Object.keys(SCALES)).map((scale) => `${style}/${scale}`),
);

function mazeFinder({ size }: Question, { wall, loops }: GeneratorTask): Finder<MadeMaze, MazeFault> {
  const found = new Map<string, PrintedMaze[]>();
  const spansIn = (text: string, style: string): PrintedMaze[] => {
    const [drawing] = style.split("/");
    const mazes = found.get(drawing) ?? findMazes(text, drawing, wall);
    found.set(drawing, mazes);
    return mazes;
  };
  const read = (_: string, span: Span, style: string): Finding<MadeMaze, MazeFault> => {
    const [drawing, scale] = style.split("/");
    const { start, end, ...maze } = span as PrintedMaze;
    const fault = checkMaze(maze, { asked: size, scale: scale as Scale, loops });
    return { answer: { ...maze, isThin: isThin(drawing) }, fault, span: { start, end } };
  };
  return { styles: STYLES, spansIn, read };
}

type Wrong = Finding<MadeMaze, MazeFault>;

const FEW_OPENINGS = 6;

const hasWall = ({ answer }: Wrong): boolean =>
  openingsOf(answer).length <= Math.min(FEW_OPENINGS, (answer.width + answer.height) / 2) &&
  answer.tiles.includes(FLOOR);

/** The likeliest style gives a maze the size that was asked for, or the nearest, and an outer wall. */
function creditFor(wrong: Wrong): number {
  const { fault } = wrong;
  const areas = fault?.kind === "wrong-size" ? [fault.got, fault.expected].map(areaOf) : undefined;
  const forSize = areas === undefined ? 0.25 : (0.05 * Math.min(...areas)) / Math.max(...areas);
  return 0.5 + forSize + (hasWall(wrong) ? 0.1 : 0);
}

/**
 * Text that has neither the size nor an outer wall does not count as an attempt. It may be a right maze in an unknown
 * style.
 */
const CLUES: Clues<Question, MadeMaze, MazeFault> = {
  credit: (wrong) => {
    const hasSize = ({ fault }: Wrong): boolean => fault?.kind !== "wrong-size";
    const areAttempts = [hasSize, hasWall].some((holds) => wrong.filter(holds).length >= 0.9 * wrong.length);
    return areAttempts ? wrong.reduce((sum, each) => sum + creditFor(each), 0) / wrong.length : 0;
  },
  weight: () => 1,
};

/**
 * Learns from a generator's runs how it draws its maze, and what a size counts. Returns a function that marks any run.
 */
export function learnMazeMarker(runs: readonly Run[], task: GeneratorTask): (run: Run) => GeneratorTrial {
  const sheetOf = ({ case: asked, outcome: { stdout } }: Run): Sheet<MadeMaze, MazeFault> =>
    new Sheet([hide(stdout, [beforeAnswer(stdout, task.answerAfter)])], mazeFinder(asked, task));
  const sheets = new Map(finishedRuns(runs).map((run) => [run, sheetOf(run)]));
  const samples = Array.from(sheets, ([run, sheet]) => ({ case: run.case, sheet }));
  const places = learnPlaces(samples, CLUES, task.answerAfter !== undefined);
  return (run: Run): GeneratorTrial => {
    const found = run.outcome.ending.kind === "exit" ? findAt(places, sheets.get(run) ?? sheetOf(run)) : undefined;
    return { ...run, ...found, verdict: verdictOn(run.outcome, found) };
  };
}
