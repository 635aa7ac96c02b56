import { NONE } from "../maze/directions.ts";
import { floorOf } from "../maze/floors.ts";
import { boardOf } from "../maze/maze.ts";
import { centreFrom } from "../maze/seams.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { type Game, isJump, openWays, playerOf } from "./game.ts";

/** The points of the compass, as headings in the drawing: x to the right, and y down. */
export const COMPASS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  "north-east": { x: 1, y: -1 },
  "south-east": { x: 1, y: 1 },
  "south-west": { x: -1, y: 1 },
  "north-west": { x: -1, y: -1 },
} as const satisfies Record<string, Point>;

export type CompassPoint = keyof typeof COMPASS;

/** The cosine of 65 degrees: wide enough for an arrow key to reach the slanted sides of a hexagon or a triangle. */
const LEAST_ALIGNMENT = 0.42;

/** The far ends of the links that the player stands on. They lie in no direction, so no heading leads to them. */
export function jumpsFrom(game: Game): number[] {
  const player = playerOf(game);
  return openWays(game).filter((way) => isJump(game.maze, player, way));
}

/** Where the stairs under the player lead, up (1) or down (-1), or NONE. */
export function wayByStairs(game: Game, rise: 1 | -1): number {
  const board = boardOf(game.maze);
  return jumpsFrom(game).find((way) => floorOf(board, way) === floorOf(board, playerOf(game)) + rise) ?? NONE;
}

/** Each way that can be walked, with the cosine of its angle to a heading. */
function alignments(game: Game, heading: Point): { way: number; cosine: number }[] {
  const board = boardOf(game.maze);
  const player = playerOf(game);
  const from = board.grid.centre(player);
  return openWays(game)
    .filter((way) => !isJump(game.maze, player, way))
    .map((way) => {
      const to = centreFrom(board, player, way);
      const [x, y] = [to.x - from.x, to.y - from.y];
      return { way, cosine: (x * heading.x + y * heading.y) / (Math.hypot(x, y) * Math.hypot(heading.x, heading.y)) };
    });
}

/**
 * The open way that best matches a heading in the drawing, such as a swipe gives, or NONE. Of two that match equally,
 * it takes the one that does not lead straight back.
 */
export function wayTowards(game: Game, heading: Point): number {
  let best = NONE;
  let bestAlignment = LEAST_ALIGNMENT;
  for (const { way, cosine } of alignments(game, heading)) {
    const alignment = way === game.path.at(-2) ? cosine - 1e-6 : cosine;
    if (alignment > bestAlignment) [best, bestAlignment] = [way, alignment];
  }
  return best;
}

/**
 * Gives each open way a point of the compass of its own, the best matches first. So eight keys or buttons reach every
 * way, even where two in a circle lie closer together than two points do.
 */
export function waysByCompass(game: Game): Map<CompassPoint, number> {
  const pairs = (Object.keys(COMPASS) as CompassPoint[]).flatMap((point) =>
    alignments(game, COMPASS[point]).map((pair) => ({ ...pair, point })),
  );
  const ways = new Map<CompassPoint, number>();
  for (const { point, way } of pairs.sort((a, b) => b.cosine - a.cosine)) {
    if (!ways.has(point) && ![...ways.values()].includes(way)) ways.set(point, way);
  }
  return ways;
}

/** Where a key or a button leads: to the way that has its point or, without one, to the way that is nearest, or NONE. */
export const wayByCompass = (game: Game, point: CompassPoint): number =>
  waysByCompass(game).get(point) ?? wayTowards(game, COMPASS[point]);
