import { generate, type Random } from "@bearings/core";
import { boardOf, type Size } from "@bearings/core/internal/maze";
import { frameFor, layoutOf } from "@bearings/formats";
import { areaOf, type Ends, gapBetween, movesThrough, type Plan, planOf, wallsOf, withRoute } from "./plan.ts";

/** Lays out walls that are meant to expose one kind of mistake. Every pattern leaves a route. */
export type Pattern = (size: Size, ends: Ends, random: Random) => Plan;

/** An open room has the most routes, and the most tiles for a queue or a stack to hold. */
export const openRoom: Pattern = (size: Size, ends: Ends): Plan => planOf(size, () => false, ends);

/** Scattered walls give many routes of different lengths, and the first that is found is seldom the shortest. */
export const scattered: Pattern = (size: Size, ends: Ends, random: Random): Plan => {
  const share = 0.1 + 0.25 * random.next();
  return withRoute(planOf(size, () => random.next() < share, ends));
};

/** The longest route: to the right and back to the left, row after row. */
export const snakeAcross: Pattern = (size: Size, ends: Ends): Plan =>
  withRoute(planOf(size, (x, y) => isSnakeWall(x, y, size.width), ends));

/** Down and back up, column after column. */
export const snakeDown: Pattern = (size: Size, ends: Ends): Plan =>
  withRoute(planOf(size, (x, y) => isSnakeWall(y, x, size.height), ends));

const isSnakeWall = (along: number, line: number, length: number): boolean =>
  line % 2 === 1 && along !== (line % 4 === 1 ? length - 1 : 0);

function carved(braid: number): Pattern {
  return (size: Size, ends: Ends, random: Random): Plan => {
    const frame = frameFor(layoutOf({}), size, size);
    const board = boardOf(frame.fit(generate({ ...frame.carved, braid, seed: random.int(2 ** 31) })));
    return withRoute(planOf(size, (x, y) => !board.isFloor(y * size.width + x), ends));
  };
}

/** Corridors with dead ends, and one route. */
export const perfect: Pattern = carved(0);

/** Corridors with loops, where a search that marks nothing goes round for ever. */
export const looped: Pattern = carved(0.7);

const MOST_FLIPS = 150;

/** Flips tiles for as long as the route gets no shorter, so that it turns away from the goal in every direction. */
export const winding: Pattern = (size: Size, ends: Ends, random: Random): Plan => {
  let plan = scattered(size, ends, random);
  let moves = movesThrough(plan);
  for (let flips = Math.min(4 * areaOf(size), MOST_FLIPS); flips > 0; flips--) {
    const [column, row, isWall] = [random.int(size.width), random.int(size.height), wallsOf(plan)];
    const flipped = planOf(size, (x, y) => isWall(x, y) !== (x === column && y === row), ends);
    const after = movesThrough(flipped);
    // A wall that adds nothing would only close a second route.
    const isKept = isWall(column, row) ? after === moves : after > moves || (after === moves && random.int(2) === 0);
    if (isKept && after < Infinity) [plan, moves] = [flipped, after];
  }
  return plan;
};

/**
 * Separates the ends with a ring of wall around the goal. Its tiles touch only at their corners, so a diagonal step
 * gets through. Ends that are neighbours cannot be separated, and keep their route.
 */
export function cutOff(plan: Plan, radius: number): Plan {
  const isWall = wallsOf(plan);
  return planOf(plan, (x, y) => isWall(x, y) || gapBetween({ x, y }, plan.goal) === radius, plan);
}
