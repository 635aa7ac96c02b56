import { checkOptions } from "../errors/checks.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "./move-graph.ts";
import { type Holding, holdingIn, MOVE_OPTIONS, type MoveOptions, rulesFor } from "./rules.ts";

/** The points that one move reaches, by a step or a link. A wall has none, and no move enters a locked door. */
export function neighbours(maze: Maze, at: Point, options: MoveOptions & Holding = {}): Point[] {
  const board = boardOf(maze);
  checkOptions(options, [...MOVE_OPTIONS, "holding"]);
  const position = positionAt(board.grid, at, "the position");
  const holding = holdingIn(options);
  const moves = new MoveGraph(board, rulesFor(board, options), position);
  moves.missing = board.keys?.missingAt(position, holding) ?? 0;
  return moves
    .successors(position)
    .list()
    .map((next) => pointOf(board.grid, next));
}
