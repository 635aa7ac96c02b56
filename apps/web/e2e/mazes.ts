import { type GenerateOptions, generate, type Maze } from "@bearings/core";

export { SHAPE_NAMES } from "@bearings/core/internal/maze";

/** A maze as Node makes it, and the field of a link that names it. */
export function coded(options: GenerateOptions): { maze: Maze; field: string } {
  const maze = generate({ seed: 7, ...options });
  return { maze, field: `code=${maze.code}` };
}

/** The shortest way is 6 moves, by the top. From 3,1 a dead end leads down. */
export const SMALL_MAZE = ["#######", "#S    #", "### # #", "#   #E#", "#######"].join("\n");
