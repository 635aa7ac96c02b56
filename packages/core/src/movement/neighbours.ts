import { checkOptions } from "../errors/checks.ts";
import { boardOf, type Maze, pointOf, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { MoveGraph } from "./move-graph.ts";
import { type DiagonalRule, movementOn } from "./movement.ts";
import { type Obstacles, obstaclesOn } from "./obstacles.ts";

/** The points that one move reaches, over links too. None from a wall. */
export function neighbours(
  maze: Maze,
  at: Point,
  options: { readonly diagonals?: DiagonalRule; readonly diagonalCost?: number; readonly blocked?: Obstacles } = {},
): Point[] {
  const board = boardOf(maze);
  checkOptions(options, ["diagonals", "diagonalCost", "blocked"]);
  const position = positionAt(board.grid, at, "the position");
  const graph = new MoveGraph(
    board,
    movementOn(board, options.diagonals),
    obstaclesOn(board, options.blocked),
    position,
  );
  return graph
    .successors(position)
    .list()
    .map((next) => pointOf(board.grid, next));
}
