import { type Board, MASKED } from "./board.ts";
import { type BoardLink, otherEnd } from "./links.ts";
import { boardOf, type Maze } from "./maze.ts";
import type { Point, Size } from "./shapes/grid.ts";

/*
 * The floors of a maze lie side by side on one board, the lowest on the left, with masked columns between them. Stairs
 * are links between the same place on two neighbouring floors, so no solver knows of floors.
 */

/** Floor f has `width` columns, of which the first is f * `stride`. */
export interface Floors {
  readonly count: number;
  readonly width: number;
  readonly stride: number;
}

/** A rectangle of positions, with x,y at its top left. */
export interface Rectangle extends Point, Size {}

export const MAX_FLOORS = 16;
export const STAIRS_COST = 1;

/** The directions in which stairs lead, as bits. */
export const UP = 1;
export const DOWN = 2;

/** The width of a board that holds these floors. */
export const widthOfFloors = ({ count, width, stride }: Floors): number => (count - 1) * stride + width;

/** Where each floor lies on the map, the lowest first. Most maps have one floor, which is the whole map. */
export function floorsOf(map: Maze): Rectangle[] {
  return floorAreas(boardOf(map));
}

export function floorAreas({ floors, grid }: Board): Rectangle[] {
  const { count = 1, width = grid.width, stride = 0 } = floors ?? {};
  return Array.from({ length: count }, (_, floor) => ({ x: floor * stride, y: 0, width, height: grid.height }));
}

/** Where a floor lies in the drawing. */
export function floorBounds({ floors, grid }: Board, floor: number): Rectangle {
  const { width, height } = grid.extent;
  if (floors === null) return { x: 0, y: 0, width, height };
  const pitch = grid.centre(floors.stride).x - grid.centre(0).x;
  return { x: floor * pitch, y: 0, width: width - (floors.count - 1) * pitch, height };
}

/** The floor that a position is on, counted from 0. */
export function floorOf({ floors, grid }: Board, position: number): number {
  return floors === null ? 0 : Math.floor(grid.xOf(position) / floors.stride);
}

export function isStairs({ floors, grid }: Board, { from, to, oneWay }: BoardLink): boolean {
  return floors !== null && !oneWay && Math.abs(to - from) === floors.stride && grid.yOf(from) === grid.yOf(to);
}

/** The directions of the stairs at a position: UP, DOWN, both or 0. */
export function stairsAt(board: Board, position: number): number {
  let ways = 0;
  if (board.floors === null || board.links === null) return ways;
  for (const link of board.links.at(position)) {
    if (isStairs(board, link)) ways |= otherEnd(link, position) > position ? UP : DOWN;
  }
  return ways;
}

export function stairsOn(board: Board): BoardLink[] {
  return board.floors === null ? [] : [...(board.links?.all ?? [])].filter((link) => isStairs(board, link));
}

/** The stairs that lead up from a position. */
export function stairsUpFrom(position: number, { stride }: Floors): BoardLink {
  return { from: position, to: position + stride, cost: STAIRS_COST, oneWay: false };
}

/** Whether a layout fills a board's width, with a gap between each floor and the next. */
export function floorsFit({ grid, kinds }: Board, floors: Floors): boolean {
  const { count, width, stride } = floors;
  const areWhole = [count, width, stride].every(Number.isInteger);
  const isRow = grid.hub === undefined && !grid.wrap && widthOfFloors(floors) === grid.width;
  if (!areWhole || !isRow || count < 2 || count > MAX_FLOORS || width < 1 || stride <= width) return false;
  return kinds.every((kind, position) => kind === MASKED || grid.xOf(position) % stride < width);
}

/** Whether any position is masked, apart from those between floors. It reads the whole board. */
export function hasMask(board: Board): boolean {
  const { floors, grid } = board;
  return board.count(MASKED) > (floors === null ? 0 : grid.size - floors.count * floors.width * grid.height);
}
