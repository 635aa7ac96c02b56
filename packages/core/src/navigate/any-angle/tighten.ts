// Tightens a walk like a rubber band. Each bend in turn moves towards the line between its neighbours, until the body
// rests against the corners of walls. Every change is checked, so the walk stays valid and never costs more.

import { NONE, STEP_X, STEP_Y } from "../../maze/directions.ts";
import type { Point } from "../../maze/shapes/grid.ts";
import { clamp, distance, distanceToLine, TOUCH, tileOf, turnOf } from "./geometry.ts";
import { type Ground, POINT_RADIUS } from "./ground.ts";

const MOST_PASSES = 12;

/** A change must save this much. */
const LEAST_GAIN = 1e-6;

/** A move of this length from the centre of a tile nearly reaches its border. */
const NUDGE = 0.49;

/** Bends that are nearer to each other than this count as one. */
const SAME_BEND = 1e-4;

export function tighten(ground: Ground, walk: readonly Point[]): Point[] {
  let points = [...walk];
  // The bends that have been looked at since a neighbour last moved.
  const settled = new Set<Point>();
  for (let pass = 0, hasChanged = true; pass < MOST_PASSES && hasChanged && points.length > 2; pass++) {
    const next = [points[0]];
    hasChanged = false;
    for (let index = 1; index < points.length - 1; index++) {
      const [before, bend, after] = [next[next.length - 1], points[index], points[index + 1]];
      const better = settled.has(bend) ? null : betterBends(ground, before, bend, after);
      for (const point of better ?? [bend]) {
        next.push(point);
        settled.add(point);
      }
      if (better === null) continue;
      settled.delete(before);
      settled.delete(after);
      hasChanged = true;
    }
    points = [...next, points[points.length - 1]];
  }
  return mergeCloseBends(ground, points);
}

/** What can replace the bend b at less cost: no bend, one or two. Null if nothing can. */
function betterBends(ground: Ground, a: Point, b: Point, c: Point): Point[] | null {
  const firstCost = ground.costOfClearLine(a, b);
  const firstHighest = ground.highestCost;
  const cost = firstCost + ground.costOfClearLine(b, c);
  const highest = Math.max(firstHighest, ground.highestCost);
  const costVia = (bends: readonly Point[]): number =>
    [...bends, c].reduce((sum, point, index) => {
      const leg = sum < Infinity ? ground.costOf(bends[index - 1] ?? a, point) : Infinity;
      return ground.highestCost > highest ? Infinity : sum + leg;
    }, 0);
  if (costVia([]) <= cost + TOUCH) return [];
  if (Math.abs(turnOf(a, b, c)) < TOUCH || distance(a, c) < TOUCH) return null;
  const bends = wrapCorners(ground, a, b, c, highest);
  if (costVia(bends) < cost - LEAST_GAIN) return bends;
  // Where the cost changes, the cheapest line refracts like light, so also try bends away from corners.
  for (let direction = 0; direction < 8 && !ground.isEven; direction++) {
    const moved = { x: b.x + NUDGE * STEP_X[direction], y: b.y + NUDGE * STEP_Y[direction] };
    if (costVia([moved]) < cost - SAME_BEND) return [moved];
  }
  return null;
}

/** The bends of a way from a to c that passes, on b's side, around everything in the triangle abc. */
function wrapCorners(ground: Ground, a: Point, b: Point, c: Point, highestCost: number): Point[] {
  // Work in a frame with its origin at a, c at distance `base` along its axis, and b above the axis.
  const base = distance(a, c);
  const [alongX, alongY] = [(c.x - a.x) / base, (c.y - a.y) / base];
  const side = Math.sign(turnOf(a, b, c));
  const [upX, upY] = [side * alongY, -side * alongX];
  const pointAt = (along: number, up: number): Point => ({
    x: a.x + along * alongX + up * upX,
    y: a.y + along * alongY + up * upY,
  });
  const [peakAlong, peakUp] = [(b.x - a.x) * alongX + (b.y - a.y) * alongY, (b.x - a.x) * upX + (b.y - a.y) * upY];

  // Track the steepest tangents from a and from c, as run over rise, and the top of the highest obstacle.
  let [fromA, fromC, top] = [Infinity, Infinity, 0];
  visitCorners(ground, [a, b, c], highestCost, (x, y, radius) => {
    const along = (x - a.x) * alongX + (y - a.y) * alongY;
    const up = (x - a.x) * upX + (y - a.y) * upY;
    const isInside = up > 0 && along * peakUp > up * peakAlong && (base - along) * peakUp > up * (base - peakAlong);
    if (!isInside && distanceToLine(base, 0, along, up) >= radius - TOUCH / 2) return;
    fromA = Math.min(fromA, tangentTo(along, up, radius));
    fromC = Math.min(fromC, tangentTo(base - along, up, radius));
    top = Math.max(top, up + radius);
  });
  const height = base / (fromA + fromC);
  if (!(height > 0 && height <= peakUp + LEAST_GAIN)) return [b];
  // Two bends follow an arc more closely than one. Use two if that saves a tenth of the radius.
  const saving = (height - top) * (Math.sqrt(1 + fromA * fromA) - fromA + Math.sqrt(1 + fromC * fromC) - fromC);
  if (saving < ground.radius / 10 + SAME_BEND) return [pointAt(height * fromA, height)];
  return [pointAt(top * fromA, top), pointAt(base - top * fromC, top)];
}

/** The tangent from the origin over the top of a circle, as run over rise. */
function tangentTo(along: number, up: number, radius: number): number {
  const length = Math.sqrt(Math.max(along * along + up * up - radius * radius, 0));
  const rise = up * length + along * radius;
  return rise > 0 ? (along * length - up * radius) / rise : Infinity;
}

/** Visits the corners of the tiles near a triangle that the body must keep away from, each with the distance to keep. */
function visitCorners(
  ground: Ground,
  triangle: readonly Point[],
  highestCost: number,
  visit: (x: number, y: number, radius: number) => void,
): void {
  const { radius, isEven } = ground;
  const rows = triangle.map(({ y }) => y);
  const lastRow = tileOf(Math.max(...rows) + radius);
  for (let y = tileOf(Math.min(...rows) - radius); y <= lastRow; y++) {
    const [first, last] = columnsOf(triangle, y - 0.5 - radius, y + 0.5 + radius);
    for (let x = tileOf(first - radius), end = tileOf(last + radius); x <= end; x++) {
      const gap = ground.isWall(x, y) ? radius : !isEven && shouldAvoid(ground, x, y, highestCost) ? POINT_RADIUS : 0;
      for (let corner = 0; gap > 0 && corner < 4; corner++) visit(x - 0.5 + (corner & 1), y - 0.5 + (corner >> 1), gap);
    }
  }
}

/** The least and the greatest x of a triangle between two heights. */
function columnsOf(triangle: readonly Point[], top: number, bottom: number): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (let index = 0; index < 3; index++) {
    const [a, b] = [triangle[index], triangle[(index + 1) % 3]];
    if (Math.max(a.y, b.y) < top || Math.min(a.y, b.y) > bottom) continue;
    const one = a.y === b.y ? a.x : a.x + (b.x - a.x) * clamp((top - a.y) / (b.y - a.y), 0, 1);
    const other = a.y === b.y ? b.x : a.x + (b.x - a.x) * clamp((bottom - a.y) / (b.y - a.y), 0, 1);
    least = Math.min(least, one, other);
    most = Math.max(most, one, other);
  }
  return [least, most];
}

/** Whether the body's centre should avoid a floor tile, because it costs more or is one-way. */
function shouldAvoid({ board, grid, graph }: Ground, x: number, y: number, highestCost: number): boolean {
  const tile = grid.wrapped(x, y);
  const extra = typeof graph.extraCost === "function" ? 0 : graph.extraCostOf(NONE, tile);
  return board.costOf(tile) + extra > highestCost || board.oneWays?.hasRule[tile] === 1;
}

/** Merges two bends that have ended up on one corner into the point where their outer lines meet. */
function mergeCloseBends(ground: Ground, points: readonly Point[]): Point[] {
  const kept = [points[0]];
  for (let index = 1; index < points.length; index++) {
    const [a, b, c, d] = [kept[kept.length - 2], kept[kept.length - 1], points[index], points[index + 1]];
    const meeting = a !== undefined && d !== undefined && distance(b, c) < SAME_BEND ? meetingOf(a, b, c, d) : null;
    const isOne = meeting !== null && distance(b, meeting) < SAME_BEND;
    if (isOne && ground.costOf(a, meeting) + ground.costOf(meeting, d) < Infinity) kept[kept.length - 1] = meeting;
    else kept.push(c);
  }
  return kept;
}

/** Where the line through a and b meets that through c and d. */
function meetingOf(a: Point, b: Point, c: Point, d: Point): Point {
  const share = turnOf(c, d, b) / (turnOf(c, d, a) - turnOf(c, d, b));
  return { x: b.x + share * (b.x - a.x), y: b.y + share * (b.y - a.y) };
}
