import { BallTree, type Metric, type Place } from "../collections/ball-tree.ts";
import { checkWhole } from "../errors/checks.ts";
import { positionAt, positionOrNone } from "../maze/maze.ts";
import type { Grid, Point } from "../maze/shapes/grid.ts";
import { apart, type RowGrid } from "../maze/shapes/row-grid.ts";
import { octile } from "../maze/shapes/square.ts";

/**
 * A rectangle of tiles, with x,y at its top left. Any tile of it is a goal. The part that lies outside the map is
 * ignored.
 */
export interface Area extends Point {
  /** Default: 1. */
  readonly width?: number;
  readonly height?: number;
}

export const isArea = (goal: Area): boolean => (goal?.width ?? 1) !== 1 || (goal?.height ?? 1) !== 1;

/** A goal's rectangle, with its `index` in the caller's list. It can be larger than one tile only on square grids. */
export interface Goal extends Place {
  readonly index: number;
}

/** Checks and copies the option `name`, since a game may move what it passed. An area may be partly off the map. */
export function goalsIn(grid: Grid, to: Area | readonly Area[], name: string, mayBeOffMap: boolean = false): Goal[] {
  const goals: Goal[] = [];
  const areas: readonly Area[] = Array.isArray(to) ? to : [to];
  for (let index = 0; index < areas.length; index++) {
    const isCornerOnMap = positionOrNone(grid, areas[index], name) >= 0;
    const { x, y, width = 1, height = 1 } = areas[index];
    const isTile = width === 1 && height === 1;
    const goal = { x, y, width, height, index };
    if (isTile && isCornerOnMap) {
      goals.push(goal);
      continue;
    }
    const onMap = isTile ? [] : partsOnMap(grid, goal, name);
    if (onMap.length === 0 && !mayBeOffMap) positionAt(grid, goal, name);
    for (const part of onMap) goals.push(part);
    if (onMap.length === 0) goals.push(grid.isSquare ? goal : { ...goal, width: 1, height: 1 });
  }
  return goals;
}

function partsOnMap(grid: Grid, goal: Goal, name: string): Goal[] {
  checkWhole(`the width of ${name}`, goal.width, 1, "width");
  checkWhole(`the height of ${name}`, goal.height, 1, "height");
  const area = around(grid, goal, 0);
  if (area.width <= 0 || area.height <= 0) return [];
  if (grid.isSquare) return [{ ...area, index: goal.index }];
  return tilesOf(grid, area).map((tile) => goalAt(grid, tile, goal.index));
}

export const goalAt = (grid: Grid, position: number, index: number = 0): Goal => ({
  x: grid.xOf(position),
  y: grid.yOf(position),
  width: 1,
  height: 1,
  index,
});

/**
 * A rectangle grown by `margin` tiles and clipped to the map. It may cross an edge that wraps, but holds no tile twice.
 */
export function around(grid: Grid, place: Place, margin: number): Place {
  const { periodX, periodY } = grid as RowGrid;
  const cut = (first: number, length: number, side: number, period: number): number[] => {
    if (period > 0) return length < side ? [first, length] : [0, side];
    return [Math.max(first, 0), Math.min(first + length, side) - Math.max(first, 0)];
  };
  const [x, width] = cut(place.x - margin, place.width + 2 * margin, grid.width, periodX);
  const [y, height] = cut(place.y - margin, place.height + 2 * margin, grid.height, periodY);
  return { x, y, width, height };
}

/** The positions in a place, row by row. */
export function tilesOf(grid: Grid, { x, y, width, height }: Place): number[] {
  const tiles: number[] = [];
  for (let row = y; row < y + height; row++) {
    for (let column = x; column < x + width; column++) tiles.push(grid.wrapped(column, row));
  }
  return tiles.filter((tile) => tile >= 0);
}

/** The distance function that ignores walls, costs and links. `diagonal` is the length of a diagonal step. */
export function openMetric(grid: Grid, diagonal: number): Metric {
  if (!grid.isSquare) return (x, y, place) => grid.distance(x, y, place.x, place.y, diagonal);
  const { periodX, periodY } = grid as RowGrid;
  // Twice the distance from the middle is a whole number, whether a side is odd or even.
  const outside = (at: number, first: number, length: number, period: number): number =>
    Math.max(apart(2 * (at - first) + 1 - length, 2 * period) + 1 - length, 0) / 2;
  return (x, y, place) =>
    octile(outside(x, place.x, place.width, periodX), outside(y, place.y, place.height, periodY), diagonal);
}

/** The distance from a position to the nearest of some places. If that is above `limit`, it may return `limit`. */
export type Gap = (position: number, limit?: number) => number;

export function gapTo(grid: Grid, places: readonly Place[], diagonal: number): Gap {
  const tree = new BallTree(places, openMetric(grid, diagonal));
  return (position, limit) => tree.nearest(grid.xOf(position), grid.yOf(position), limit);
}

/**
 * Grows each goal to the positions from which a large unit covers part of it. Distances then count from the unit's
 * nearest tile.
 */
export function underFootprint(goals: readonly Goal[], unitSize: number): readonly Goal[] {
  const more = unitSize - 1;
  if (more === 0) return goals;
  return goals.map(({ x, y, width, height, index }) => {
    return { x: x - more, y: y - more, width: width + more, height: height + more, index };
  });
}
