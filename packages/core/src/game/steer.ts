import { NONE } from "../maze/directions.ts";
import { boardOf } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { type Game, playerOf, waysFrom } from "./game.ts";

/** The cosine of 65 degrees: wide enough for an arrow key to reach the slanted sides of a hexagon or a triangle. */
const LEAST_ALIGNMENT = 0.42;

/**
 * The open way that best matches a heading in the drawing (x to the right, y down), such as an arrow key or a swipe
 * gives, or NONE. Of two that match equally, it takes the one that does not lead straight back.
 */
export function wayTowards(game: Game, heading: Point): number {
  const { grid } = boardOf(game.maze);
  const player = playerOf(game);
  const from = grid.centre(player);
  let best = NONE;
  let bestAlignment = LEAST_ALIGNMENT;
  for (const way of waysFrom(game.maze, player)) {
    const to = grid.centre(way);
    const [x, y] = [to.x - from.x, to.y - from.y];
    const cosine = (x * heading.x + y * heading.y) / (Math.hypot(x, y) * Math.hypot(heading.x, heading.y));
    const alignment = way === game.path.at(-2) ? cosine - 1e-6 : cosine;
    if (alignment > bestAlignment) [best, bestAlignment] = [way, alignment];
  }
  return best;
}
