import type { Board } from "../../maze/board.ts";
import { NONE } from "../../maze/directions.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import type { Rules } from "../../movement/rules.ts";
import { settledRegions } from "../../search/regions.ts";
import { shortestLine } from "./anya.ts";
import { type FindTiles, WalkFinder } from "./find-walks.ts";
import { clamp, distance, pathLength, TOUCH, tileOf } from "./geometry.ts";
import { Ground, POINT_RADIUS } from "./ground.ts";
import { onMap } from "./on-map.ts";
import { tighten } from "./tighten.ts";
import { costOfWalks, type Walks } from "./walks.ts";

/** The answer of `solveAnyAngle`, as plain data. */
export interface AnyAngleResult {
  /** An end is blocked if the body does not fit there. */
  readonly status: "found" | "unreachable" | "start-blocked" | "goal-blocked";
  /** The ends and the bends, the start first. `[start]` when the start is the goal, and `[]` without a route. */
  readonly path: Point[];
  /** Each tile's cost times the length of line in it, and the links and extra costs. Infinity without a route. */
  readonly cost: number;
  /** Which of the goals was reached, counted from 0. It is -1 unless the status is `found`. */
  readonly goalIndex: number;
  /** Whether there is a route and it is guaranteed to be a cheapest one. */
  readonly shortest: boolean;
  /** The indexes in `path` from which the body jumps to the next point: over a link, or to the other side of a joined edge. */
  readonly linksAt: number[];
}

/** Checked options. */
export interface AnyAngleQuery {
  readonly board: Board;
  readonly rules: Rules;
  readonly from: Point;
  /** Each has the `index` of the caller's goal that it belongs to. */
  readonly goals: readonly { readonly to: Point; readonly index: number }[];
  readonly radius: number;
}

const noRoute = (status: AnyAngleResult["status"]): AnyAngleResult => {
  return { status, path: [], cost: Infinity, goalIndex: NONE, shortest: false, linksAt: [] };
};

export function anyAngleRoute(
  { board, rules, from, goals, radius }: AnyAngleQuery,
  findTiles: FindTiles,
): AnyAngleResult {
  const { grid } = board;
  const asker = grid.positionOf(Math.min(tileOf(from.x), grid.width - 1), Math.min(tileOf(from.y), grid.height - 1));
  const ground = new Ground(board, rules, radius, asker);
  if (placesAt(ground, from).length === 0) return noRoute("start-blocked");
  const open = goals.filter(({ to }) => placesAt(ground, to).length > 0);
  if (open.length === 0 && goals.length > 0) return noRoute("goal-blocked");

  const isPlain = ground.isEven && !board.hasLinks && grid.wrap === undefined;
  const isExact = isPlain && radius === 0;
  let best = noRoute("unreachable");
  for (const { to, index } of open.sort((a, b) => distance(from, a.to) - distance(from, b.to))) {
    if (isPlain && distance(from, to) >= best.cost) break;
    const walks = isExact ? exactWalks(ground, from, to) : tautWalks(new WalkFinder(ground, findTiles), from, to);
    const cost = walks?.cost ?? Infinity;
    const shortest = isExact || (isPlain && cost <= distance(from, open[0].to));
    if (walks !== null && cost < best.cost)
      best = { status: "found", ...onMap(ground, walks.walks, to), cost, goalIndex: index, shortest };
  }
  return best;
}

/** Where a body can start or end for a point. A point with no radius may be on the border of up to four floor tiles. */
function placesAt(ground: Ground, point: Point): Point[] {
  if (ground.radius > POINT_RADIUS) return ground.fits(point) ? [point] : [];
  const linesAt = (at: number): number[] => [...new Set([tileOf(at + TOUCH), tileOf(at - TOUCH)])];
  const inside = (at: number, line: number): number => clamp(at, line - 0.5 + POINT_RADIUS, line + 0.5 - POINT_RADIUS);
  return linesAt(point.y).flatMap((y) =>
    linesAt(point.x).flatMap((x) => (ground.isWall(x, y) ? [] : { x: inside(point.x, x), y: inside(point.y, y) })),
  );
}

interface Priced {
  readonly walks: Walks;
  readonly cost: number;
}

function exactWalks(ground: Ground, from: Point, to: Point): Priced | null {
  const { board, graph } = ground;
  const regions = settledRegions(board, graph.movement);
  const regionsAt = (end: Point): number[] =>
    placesAt(ground, end).map((place) => regions.regionOf(ground.tileAt(place)));
  if (!regionsAt(from).some((region) => regionsAt(to).includes(region))) return null;
  const blocked = [...(graph.blocked?.counts.keys() ?? [])].filter((tile) => tile !== graph.asker);
  const line = shortestLine(board, from, to, blocked);
  return line && { walks: [line], cost: pathLength(line) };
}

function tautWalks(finder: WalkFinder, from: Point, to: Point): Priced | null {
  const { ground } = finder;
  for (const start of placesAt(ground, from)) {
    for (const end of placesAt(ground, to)) {
      const walks = finder.find(start, { to: end, within: 0 })?.map((walk) => tighten(ground, walk));
      if (walks === undefined) continue;
      const cost = costOfWalks(ground, walks);
      // The walk may start and end a tiny distance from the requested points, so put those back.
      const last = walks[walks.length - 1];
      last.splice(Math.max(last.length - 1, 1), 1, ground.imageOf(to, last[last.length - 1]));
      walks[0][0] = from;
      return { walks, cost };
    }
  }
  return null;
}
