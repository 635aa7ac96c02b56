import { type GenerateOptions, generate, type Maze, solve } from "@bearings/core";
import { boardOf, floorOf, positionAt } from "@bearings/core/internal/maze";

export { SHAPE_NAMES } from "@bearings/core/internal/maze";

/** A maze as Node makes it, and the field of a link that names it. */
export function coded(options: GenerateOptions): { maze: Maze; field: string } {
  const maze = generate({ seed: 7, ...options });
  return { maze, field: `code=${maze.code}` };
}

/** The shortest way is 6 moves, by the top. From 3,1 a dead end leads down. */
export const SMALL_MAZE = ["#######", "#S    #", "### # #", "#   #E#", "#######"].join("\n");

/** The positions of a shortest route, the start first. */
export const routeOf = (maze: Maze): number[] =>
  solve(maze).path.map((point) => positionAt(boardOf(maze).grid, point, "step"));

/** From the right. */
const KEYS_CLOCKWISE = "dcszaqwe";

/** The keys that walk a shortest route, with < and > for stairs. */
export function keysAlong(maze: Maze): string {
  const [board, route] = [boardOf(maze), routeOf(maze)];
  const centres = route.map((position) => board.grid.centre(position));
  const stairsKey = (move: number): string | undefined =>
    ({ 1: "<", [-1]: ">" })[floorOf(board, route[move + 1]) - floorOf(board, route[move])];
  const eighths = centres
    .slice(1)
    .map((to, move) => (4 * Math.atan2(to.y - centres[move].y, to.x - centres[move].x)) / Math.PI);
  return eighths.map((eighth, move) => stairsKey(move) ?? KEYS_CLOCKWISE.at(Math.round(eighth))).join("");
}
