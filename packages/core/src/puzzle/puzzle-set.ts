import { checkChoice, checkOptions, checkRange, checkWhole } from "../errors/checks.ts";
import { GENERATE_OPTIONS, wholeGrid } from "../generate/recipe.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { seededGenerator } from "../random/seed.ts";
import { type Budget, type Run, StepRun, type Steps } from "../run/run.ts";
import { nearestFirst, rankedCandidates } from "./candidates.ts";
import { CommonScale } from "./common-scale.ts";
import { difficultyOf } from "./difficulty.ts";
import { DistinctMazes } from "./distinct-mazes.ts";
import { DIFFICULTY_LEVELS, type DifficultyLevel, RANK_OF_LEVEL } from "./generate-puzzle.ts";
import { hasSize, type PuzzleKind } from "./puzzle-kind.ts";
import { kindsInTurn, TURN_OPTIONS, type TurnOptions } from "./turns.ts";

export type SetDifficulty = DifficultyLevel | "rising";

export const SET_DIFFICULTIES: readonly SetDifficulty[] = [...DIFFICULTY_LEVELS, "rising"];
export const MAX_PUZZLES = 1000;
export const DEFAULT_PUZZLE_COUNT = 12;

/** As for `generate`, but the default shape of a maze is `square`. */
export interface PuzzleSetOptions extends TurnOptions {
  readonly count?: number;
  /** It also sets the size, unless one is given. Default: `medium` without a size, and no choosing with one. */
  readonly difficulty?: SetDifficulty;
}

export interface Puzzle {
  readonly maze: Maze;
  readonly level?: DifficultyLevel;
}

/** Mazes that are made one at a time, so that a caller can show progress or stop. */
export interface PuzzleSet {
  readonly count: number;
  /** Of all the mazes together, as planned before any is made. */
  readonly positions: number;
  /** A run for each maze, to be finished in turn. New mazes all differ, and the same options give the same ones. */
  runs(): Pick<Run<Maze>, "advance">[];
  /** Puts those mazes in their order, and names their levels. */
  arrange(mazes: readonly Maze[]): Puzzle[];
}

/** One maze of a set. Without a rank, it is taken as it comes. */
interface Turn {
  readonly kind: PuzzleKind;
  readonly rank: number | undefined;
}

/** Checks the options and plans the sizes. `given` mazes come before the new ones, or where they fit in a rising set. */
export function planPuzzles(options: PuzzleSetOptions, given: readonly Maze[] = []): PuzzleSet {
  checkOptions(options, [...GENERATE_OPTIONS, ...TURN_OPTIONS, "count", "difficulty"]);
  const { count = DEFAULT_PUZZLE_COUNT, difficulty = hasSize(options) ? undefined : "medium", ...rest } = options;
  checkRange("count", checkWhole("count", count, 1), 1, MAX_PUZZLES);
  if (difficulty !== undefined) checkChoice("difficulty", difficulty, SET_DIFFICULTIES);
  const isRising = difficulty === "rising";
  const turns = kindsInTurn(rest, count).map((kind, index) => ({
    kind,
    rank: isRising ? index / Math.max(count - 1, 1) : difficulty && RANK_OF_LEVEL[difficulty],
  }));
  const grids = turns.map(({ kind, rank = 0 }) => kind(rank)).map((at) => wholeGrid(at.shape, at, at.floors));

  return {
    count: given.length + count,
    positions: positionsOf(given) + grids.reduce((sum, { size }) => sum + size, 0),
    runs: () => [...runsOf(given), ...newRuns(turns, isRising)],
    arrange: (mazes) =>
      isRising
        ? inRisingOrder(mazes)
        : mazes.map((maze, index) => ({ maze, level: index < given.length ? undefined : difficulty })),
  };
}

/** Mazes that exist already, in the order given or from the easiest up. */
export function givenPuzzles(mazes: readonly Maze[], isRising: boolean): PuzzleSet {
  return {
    count: checkRange("the number of mazes", mazes.length, 1, MAX_PUZZLES),
    positions: positionsOf(mazes),
    runs: () => runsOf(mazes),
    arrange: (made) => (isRising ? byScore(made) : made).map((maze) => ({ maze })),
  };
}

const positionsOf = (mazes: readonly Maze[]): number => mazes.reduce((sum, maze) => sum + boardOf(maze).grid.size, 0);

const runsOf = (mazes: readonly Maze[]): Pick<Run<Maze>, "advance">[] =>
  mazes.map((maze) => ({ advance: (): Maze => maze }));

/** All the mazes come from the one seed. */
function newRuns(turns: readonly Turn[], isRising: boolean): Run<Maze>[] {
  const random = seededGenerator(turns[0].kind(turns[0].rank ?? 0).seed);
  const mazes = new DistinctMazes(turns.length, random);
  const kinds = new Set(turns.map(({ kind }) => kind));
  let scale: CommonScale | null = null;

  function* make(index: number, budget: Budget): Steps<Maze> {
    const { kind, rank } = turns[index];
    if (rank === undefined) return yield* mazes.next(kind(0), [], budget);
    if (index === 0 && isRising && kinds.size > 1) scale = yield* CommonScale.measure(kinds, random, budget);
    const preferred = scale
      ? [yield* scale.pick(kind, rank, budget)]
      : nearestFirst(yield* rankedCandidates(kind(rank), random, budget), rank);
    return yield* mazes.next(kind(rank), preferred, budget);
  }
  return turns.map((_, index) => new StepRun((budget) => make(index, budget)));
}

function byScore(mazes: readonly Maze[]): Maze[] {
  const scored = mazes.map((maze) => ({ maze, score: difficultyOf(maze)?.score ?? Number.MAX_VALUE }));
  return scored.sort((a, b) => a.score - b.score).map(({ maze }) => maze);
}

/** A third of the mazes bears the name of each level. */
function inRisingOrder(mazes: readonly Maze[]): Puzzle[] {
  return byScore(mazes).map((maze, index) => ({
    maze,
    level: DIFFICULTY_LEVELS[Math.floor((3 * (index + 0.5)) / mazes.length)],
  }));
}
