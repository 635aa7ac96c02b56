import { checkOptions } from "../errors/checks.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "./move-graph.ts";
import { MOVE_OPTIONS, type MoveOptions, rulesFor } from "./rules.ts";

/** The points that one move reaches, by a step or a link. A wall has none. */
export function neighbours(maze: Maze, at: Point, options: MoveOptions = {}): Point[] {
  const board = boardOf(maze);
  checkOptions(options, MOVE_OPTIONS);
  const position = positionAt(board.grid, at, "the position");
  return new MoveGraph(board, rulesFor(board, options), position)
    .successors(position)
    .list()
    .map((next) => pointOf(board.grid, next));
}
