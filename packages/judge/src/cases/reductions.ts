import type { Point } from "@bearings/core";
import { FLOOR, WALL } from "@bearings/core/internal/maze";
import type { Task } from "../task.ts";
import { cornersOf, gapBetween, type Plan, planOf, wallsOf } from "./plan.ts";

/** Yields plans that are simpler than `plan`, the largest reduction first. The task may not allow all of them. */
export type Reduction = (plan: Plan, task: Task) => Generator<Plan>;

/** A range of consecutive rows, columns or walls. */
interface Band {
  readonly first: number;
  readonly length: number;
}

const NO_BAND: Band = { first: 0, length: 0 };

/** Powers of two, from the largest that fits down to 1. Removing each in turn is a binary search for the least size. */
function* halvings(most: number): Generator<number> {
  for (let length = 2 ** Math.floor(Math.log2(most)); length >= 1; length /= 2) yield length;
}

/** Every place for a band if there are few, and otherwise the two ends and the middle. */
function bandsOf(length: number, total: number, few: number): Band[] {
  const last = total - length;
  const firsts = last < few ? Array.from({ length: last + 1 }, (_, index) => last - index) : [last, last >> 1, 0];
  return firsts.map((first) => ({ first, length }));
}

const FEW_LINES = 16;

/** An end that was in a band moves to the line beside it. */
function without(plan: Plan, rows: Band, columns: Band, task: Task): Plan {
  const size = { width: plan.width - columns.length, height: plan.height - rows.length };
  const before = (line: number, { first, length }: Band): number => (line < first ? line : line + length);
  const after = (line: number, { first, length }: Band, count: number): number =>
    Math.min(line < first ? line : Math.max(line - length, first), count - 1);
  const moved = ({ x, y }: Point): Point => ({ x: after(x, columns, size.width), y: after(y, rows, size.height) });
  const ends = task.hasFreeEnds ? { start: moved(plan.start), goal: moved(plan.goal) } : cornersOf(size);
  const isWall = wallsOf(plan);
  return planOf(size, (x, y) => isWall(before(x, columns), before(y, rows)), ends);
}

function* noWalls(plan: Plan): Generator<Plan> {
  if (plan.tiles.includes(WALL)) yield { ...plan, tiles: new Uint8Array(plan.tiles.length) };
}

function* fewerRows(plan: Plan, task: Task): Generator<Plan> {
  if (task.isSquare) return;
  for (const length of halvings(plan.height - task.sizes.least.height)) {
    for (const rows of bandsOf(length, plan.height, FEW_LINES)) yield without(plan, rows, NO_BAND, task);
  }
}

function* fewerColumns(plan: Plan, task: Task): Generator<Plan> {
  if (task.isSquare) return;
  for (const length of halvings(plan.width - task.sizes.least.width)) {
    for (const columns of bandsOf(length, plan.width, FEW_LINES)) yield without(plan, NO_BAND, columns, task);
  }
}

/**
 * Removes rows and columns together. It is the only way to shrink a square, and it keeps a large rectangle in
 * proportion.
 */
function* fewerOfBoth(plan: Plan, task: Task): Generator<Plan> {
  const { least } = task.sizes;
  for (const length of halvings(Math.min(plan.width - least.width, plan.height - least.height))) {
    const few = task.isSquare ? 8 : 0;
    for (const rows of bandsOf(length, plan.height, few)) {
      for (const columns of bandsOf(length, plan.width, few)) yield without(plan, rows, columns, task);
    }
  }
}

const FEW_WALLS = 256;

function* fewerWalls(plan: Plan): Generator<Plan> {
  const walls: number[] = [];
  for (let tile = 0; tile < plan.tiles.length; tile++) if (plan.tiles[tile] === WALL) walls.push(tile);
  // Single walls of a large maze are too many to try, and would not make it any easier to read.
  if (walls.length > FEW_WALLS) return;
  for (const length of halvings(walls.length)) {
    for (let first = 0; first < walls.length; first += length) {
      const tiles = plan.tiles.slice();
      for (const tile of walls.slice(first, first + length)) tiles[tile] = FLOOR;
      yield { ...plan, tiles };
    }
  }
}

function* closerEnds(plan: Plan, task: Task): Generator<Plan> {
  if (!task.hasFreeEnds) return;
  const { start, goal } = plan;
  for (const length of halvings(gapBetween(start, goal) - 1)) {
    const towards = (from: Point, to: Point): Point[] => {
      const step = (axis: "x" | "y"): number => Math.min(Math.max(to[axis], from[axis] - length), from[axis] + length);
      return [
        { ...from, x: step("x") },
        { ...from, y: step("y") },
      ].filter((point) => gapBetween(point, from) > 0);
    };
    for (const point of towards(goal, start)) yield planOf(plan, wallsOf(plan), { start, goal: point });
    for (const point of towards(start, goal)) yield planOf(plan, wallsOf(plan), { start: point, goal });
  }
}

/** Each reduces the area, the number of walls or the distance between the ends, so shrinking always ends. */
export const REDUCTIONS: readonly Reduction[] = [noWalls, fewerOfBoth, fewerRows, fewerColumns, fewerWalls, closerEnds];
