import { type DiagonalRule, distanceField, type Maze, type Point, solve } from "@bearings/core";
import { boardOf, pointOf, type Size, WALL } from "@bearings/core/internal/maze";
import { limitsFor } from "@bearings/judge";
import {
  checkedRun,
  keptSteps,
  LONGEST_CAPTION,
  lastLinesOf,
  MOST_STEPS,
  mazeOfTiles,
  type ProgramRun,
  tidied,
  Ways,
} from "@bearings/judge/steps";
import { type Entry, type Instrumented, instrument, type SyntaxWords } from "./instrument.ts";
import type { CodeRunner, Complaints, PlainMaze } from "./runtime.ts";
import { aStarSource } from "./starters.ts";

/** The words that a run may need, in the reader's language. */
export interface CodeWords extends Complaints, SyntaxWords {
  readonly name: string;
  readonly noEntry: string;
}

/** What a learner's estimate did for A* on one maze. */
export interface EstimateReport {
  readonly visited: number;
  /** With no estimate. */
  readonly plainVisited: number;
  /** The place at which it is the farthest above the true cost, if it is above it anywhere. */
  readonly over?: { readonly at: Point; readonly estimate: number; readonly cost: number };
}

export interface CodeRun {
  readonly run: ProgramRun;
  /** The maze that was searched, or the solid one that was carved. */
  readonly maze: Maze;
  readonly estimate?: EstimateReport;
}

/** A learner's JavaScript, ready to run on any number of mazes. */
export class LearnerCode {
  private readonly instrumented: Instrumented;
  private readonly runner: CodeRunner;
  private readonly words: CodeWords;

  constructor(source: string, runner: CodeRunner, words: CodeWords) {
    this.instrumented = instrument(source, words);
    this.runner = runner;
    this.words = words;
  }

  /** Undefined if the code cannot run at all. A run then says why. */
  get entry(): Entry | undefined {
    return "entry" in this.instrumented ? this.instrumented.entry : undefined;
  }

  /** Solves a maze, or makes one with as many tiles. */
  async run(given: Maze, diagonals?: DiagonalRule, milliseconds?: number): Promise<CodeRun> {
    const { instrumented, entry, words } = this;
    const maze = entry === "generate" ? solidMaze(tilesOf(given)) : given;
    const about = { name: words.name, task: entry === "generate" ? entry : "solve", base: 0, diagonals } as const;
    if ("error" in instrumented || entry === undefined) {
      const { error: message, line } =
        "error" in instrumented ? instrumented : { error: words.noEntry, line: undefined };
      return { maze, run: { ...about, steps: [], output: "", ending: { kind: "error", message }, line } };
    }

    const ways = new Ways(maze, diagonals);
    const { size } = ways.board.grid;
    const result = await this.runner({
      code: entry === "estimate" ? `${instrumented.code}\n${aStarSource()}` : instrumented.code,
      ...{ entry, maze: plainMazeOf(ways), complaints: words, longestCaption: LONGEST_CAPTION },
      milliseconds: limitsFor(maze, milliseconds).milliseconds,
      mostSteps: Math.min(20_000 + 32 * size, MOST_STEPS),
    });
    const whole = checkedRun({ ...(result as object), ...about });
    const kept = keptSteps(whole.steps, whole.ending, size);
    const steps = entry === "generate" ? kept.steps : tidied(kept.steps, ways);
    const run = { ...whole, ...kept, steps, output: lastLinesOf(whole.output) };
    const { estimates } = result as { estimates?: unknown };
    return { run, maze, estimate: Array.isArray(estimates) ? reportOn(estimates.map(Number), run, maze) : undefined };
  }
}

/** A generator carves cells at odd rows and columns, so its sides are odd. */
function tilesOf(maze: Maze): Size {
  const side = (length: number): number => Math.max(boardOf(maze).hasWallTiles ? length | 1 : 2 * length + 1, 5);
  return { width: side(maze.width), height: side(maze.height) };
}

export const solidMaze = ({ width, height }: Size): Maze =>
  mazeOfTiles({ width, height, tiles: new Uint8Array(width * height).fill(WALL) });

function plainMazeOf(ways: Ways): PlainMaze {
  const { grid } = ways.board;
  const cells = Array.from({ length: grid.size }, (_, position) => ({
    ...{ row: grid.yOf(position), column: grid.xOf(position), isWall: !ways.isFloor(position) },
    moves: ways.after(position).map((next) => [next, ways.costOf(position, next)] as const),
  }));
  return { rows: grid.height, columns: grid.width, cells, start: ways.start, goals: [...ways.goals] };
}

/** Two sums of the same costs may differ by this much. */
const ROUNDING = 1e-9;

function reportOn(estimates: readonly number[], { steps, diagonals }: ProgramRun, maze: Maze): EstimateReport {
  const { grid } = boardOf(maze);
  const field = distanceField(maze, { diagonals });
  let over: EstimateReport["over"];
  for (const [position, estimate] of estimates.slice(0, grid.size).entries()) {
    const at = pointOf(grid, position);
    const cost = field.distance(at);
    if (estimate - cost > (over ? over.estimate - over.cost : 0) + ROUNDING) over = { at, estimate, cost };
  }
  const visited = steps.filter(({ kind }) => kind === "visit").length;
  return { visited, plainVisited: solve(maze, { solver: "dijkstra", diagonals, path: "none" }).visited, over };
}
