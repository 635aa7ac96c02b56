import type { Board } from "../maze/board.ts";
import { firstDirection, withoutFirst } from "../maze/directions.ts";
import { Flood } from "../maze/flood.ts";
import { otherEnd } from "../maze/links.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { passages } from "../movement/movement.ts";
import { Moves } from "../movement/moves.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import { fewestMoves } from "../solve/fewest-moves.ts";

/**
 * Counts are of the shape's own positions, and lengths are moves without diagonals. A link is a passage like any other.
 * Costs are ignored, and only `solutionMoves` respects doors and one-way moves.
 */
export interface Statistics {
  /** Floor positions. */
  readonly open: number;
  /** Positions with one way out. */
  readonly deadEnds: number;
  /** Positions with three or more ways out. */
  readonly junctions: number;
  /** How many passages could be closed without disconnecting anything. */
  readonly loops: number;
  /** The number of connected components. */
  readonly regions: number;
  /** The moves between the two positions that are farthest apart. With loops, it is a lower bound. */
  readonly longestPath: number;
  /** The fewest moves from the start to a goal, or null if there is no route. */
  readonly solutionMoves: number | null;
}

/** Measures a maze. It takes linear time, and a few bytes a position. */
export function statisticsOf(maze: Maze): Statistics {
  return finish((budget) => measuring(maze, budget));
}

export function startStatistics(maze: Maze): Run<Statistics> {
  return new StepRun((budget) => measuring(maze, budget));
}

function* measuring(maze: Maze, budget: Budget): Steps<Statistics> {
  const board = boardOf(maze);
  const waysAt = twoWayMoves(board);
  let [open, deadEnds, junctions, passageEnds] = [0, 0, 0, 0];
  for (let position = 0; position < board.grid.size; position++) {
    if (!board.isFloor(position)) continue;
    const ways = waysAt(position).count;
    open++;
    passageEnds += ways;
    if (ways === 1) deadEnds++;
    if (ways >= 3) junctions++;
    if (budget.spend()) yield;
  }
  const { regions, longestPath } = yield* sweepRegions(board, budget);
  // A region of n positions needs n - 1 passages to be connected, and each extra passage makes a loop.
  const loops = passageEnds / 2 - (open - regions);
  const route = yield* fewestMoves(maze, budget);
  return { open, deadEnds, junctions, loops, regions, longestPath, solutionMoves: route && route.length - 1 };
}

/** The moves at a position, ignoring one-way rules. */
function twoWayMoves(board: Board): (position: number) => Moves {
  const moves = new Moves();
  return (position: number): Moves => {
    moves.count = 0;
    for (let rest = passages(board, position); rest !== 0; rest = withoutFirst(rest)) {
      moves.add(board.grid.step(position, firstDirection(rest)), 1);
    }
    if (board.links === null) return moves;
    for (const link of board.links.at(position)) {
      if (board.isFloor(otherEnd(link, position))) moves.add(otherEnd(link, position), 1);
    }
    return moves;
  };
}

/** In a tree, the position farthest from anywhere is one end of the longest path, and a second sweep finds the other. */
function* sweepRegions(board: Board, budget: Budget): Steps<Pick<Statistics, "regions" | "longestPath">> {
  const [outward, back] = [0, 1].map(() => new Flood(board.grid, twoWayMoves(board)));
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
