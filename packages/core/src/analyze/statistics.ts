import type { Board } from "../maze/board.ts";
import { countDirections } from "../maze/directions.ts";
import { Flood } from "../maze/flood.ts";
import { boardOf, endsOf, type Maze } from "../maze/maze.ts";
import { passages } from "../movement/movement.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";

/** Counts are of the shape's own positions, and lengths are moves without diagonals. Costs play no part. */
export interface Statistics {
  /** Floor positions. */
  readonly open: number;
  /** Positions with one way out. */
  readonly deadEnds: number;
  /** Positions with three or more. */
  readonly junctions: number;
  /** How many passages could be shut without cutting anything off. */
  readonly loops: number;
  /** Parts with no way between them. */
  readonly regions: number;
  /** The shortest route between the two positions farthest apart. With loops, it is a lower bound. */
  readonly longestPath: number;
  /** From the start to the nearest goal, or null without a route. */
  readonly solutionMoves: number | null;
}

/** Linear time, and a few bytes a position. */
export function statisticsOf(maze: Maze): Statistics {
  return finish((budget) => measuring(maze, budget));
}

export function startStatistics(maze: Maze): Run<Statistics> {
  return new StepRun((budget) => measuring(maze, budget));
}

function* measuring(maze: Maze, budget: Budget): Steps<Statistics> {
  const board = boardOf(maze);
  let [open, deadEnds, junctions, passageEnds] = [0, 0, 0, 0];
  for (let position = 0; position < board.grid.size; position++) {
    if (!board.isFloor(position)) continue;
    const ways = countDirections(passages(board, position));
    open++;
    passageEnds += ways;
    if (ways === 1) deadEnds++;
    if (ways >= 3) junctions++;
    if (budget.spend()) yield;
  }
  const { regions, longestPath } = yield* sweepRegions(board, budget);
  // A region of n positions needs n - 1 passages to hold together, and each further one closes a loop.
  const loops = passageEnds / 2 - (open - regions);
  return { open, deadEnds, junctions, loops, regions, longestPath, solutionMoves: yield* solutionMoves(maze, budget) };
}

const floodOf = (board: Board): Flood => new Flood(board.grid, (position) => passages(board, position));

/** In a tree, the position farthest from anywhere is one end of the longest path, and a second sweep finds the other. */
function* sweepRegions(board: Board, budget: Budget): Steps<Pick<Statistics, "regions" | "longestPath">> {
  const [outward, back] = [floodOf(board), floodOf(board)];
  let [regions, longestPath, farthest] = [0, 0, 0];
  const noteFarthest = (position: number): void => {
    farthest = position;
  };
  const noteLength = (_position: number, moves: number): void => {
    longestPath = Math.max(longestPath, moves);
  };
  for (let position = 0; position < board.grid.size; position++) {
    if (!board.isFloor(position) || outward.reached[position] === 1) continue;
    regions++;
    yield* outward.spread(position, budget, noteFarthest);
    yield* back.spread(farthest, budget, noteLength);
  }
  return { regions, longestPath };
}

function* solutionMoves(maze: Maze, budget: Budget): Steps<number | null> {
  const board = boardOf(maze);
  const { start, goals } = endsOf(maze);
  if (!board.isFloor(start)) return null;
  const isGoal = new Set(goals);
  let fewest: number | null = null;
  yield* floodOf(board).spread(start, budget, (position, moves) => {
    if (fewest === null && isGoal.has(position)) fewest = moves;
  });
  return fewest;
}
