import { DisjointSets } from "../collections/disjoint-sets.ts";
import { IntList } from "../collections/int-list.ts";
import { BearingsError } from "../errors/bearings-error.ts";
import { makingNotice } from "../errors/sentences.ts";
import { type Board, MASKED } from "../maze/board.ts";
import { createBoard } from "../maze/create-board.ts";
import { listDirections } from "../maze/directions.ts";
import { type Floors, stairsUpFrom, widthOfFloors } from "../maze/floors.ts";
import { linksOf } from "../maze/links.ts";
import type { Ends } from "../maze/maze.ts";
import type { ShapeName } from "../maze/shapes/registry.ts";
import type { Steps } from "../run/run.ts";
import { CARVE, type Recorder, recorderVia, STAGE_STAIR_WALLS, STAGE_STAIRS } from "../run/trace.ts";
import type { Carver } from "./carver.ts";

/**
 * The layout of the floors. Triangles alternate up and down, so their floors must start in even columns. They also need
 * a wider gap, since they touch across one column.
 */
export function floorsFor(shape: ShapeName, width: number, count: number): Floors {
  return { count, width, stride: shape === "triangle" ? width + 2 + (width % 2) : width + 1 };
}

/** A board with `count` floors, each a copy of `one`. */
export function repeatedFloors(one: Board, count: number = 1): Board {
  if (count === 1) return one;
  const floors = floorsFor(one.shape, one.grid.width, count);
  const board = createBoard(one.shape, widthOfFloors(floors), one.grid.height);
  board.floors = floors;
  board.kinds.fill(MASKED);
  for (let floor = 0; floor < count; floor++) putFloor(board, floor, one);
  return board;
}

/** Runs some work on each floor in turn, as a separate board, so that no generator needs to know about floors. */
export function* eachFloor(
  board: Board,
  trace: Recorder | undefined,
  work: (own: Board, trace: Recorder | undefined, floor: number) => Steps,
): Steps {
  if (board.floors === null) return yield* work(board, trace, 0);
  for (let floor = 0; floor < board.floors.count; floor++) {
    const own = floorAlone(board, floor);
    yield* work(
      own,
      recorderVia(trace, (position) => positionOnFloor(board, floor, position)),
      floor,
    );
    putFloor(board, floor, own);
  }
}

/** Where a position of one floor's own board lies on the board of all floors. */
export function positionOnFloor({ floors, grid }: Board, floor: number, position: number): number {
  if (floors === null) return position;
  return Math.floor(position / floors.width) * grid.width + floor * floors.stride + (position % floors.width);
}

/** The walls of one floor, as a board of its own. */
export function floorAlone(board: Board, floor: number): Board {
  const { width } = board.floors as Floors;
  const own = createBoard(board.shape, width, board.grid.height);
  for (let row = 0; row < own.grid.size; row += width) {
    const first = positionOnFloor(board, floor, row);
    own.kinds.set(board.kinds.subarray(first, first + width), row);
    own.exits.set(board.exits.subarray(first, first + width), row);
  }
  return own;
}

function putFloor(board: Board, floor: number, { grid, kinds, exits }: Board): void {
  for (let first = 0; first < grid.size; first += grid.width) {
    board.kinds.set(kinds.subarray(first, first + grid.width), positionOnFloor(board, floor, first));
    board.exits.set(exits.subarray(first, first + grid.width), positionOnFloor(board, floor, first));
  }
}

/** A floor of n cells has sqrt(n) / SIDE_FOR_A_FLIGHT flights of stairs up. */
const SIDE_FOR_A_FLIGHT = 4;

/**
 * Joins floors that are each a perfect maze into one perfect maze. Several flights of stairs lead from each floor to
 * the next, which makes loops. Kruskal's algorithm then goes through the passages, and closes those that are not
 * needed. So a floor splits into parts, and a route may have to go down again. Almost linear time.
 */
export function* joinFloors(carver: Carver, ends: Ends): Steps {
  const { board, grid, random, budget } = carver;
  const floors = board.floors as Floors;
  for (let floor = 0; floor < floors.count - 1; floor++) {
    const places = placesForStairs(board, floor, ends);
    const flights = Math.max(1, Math.round(Math.sqrt(places.length) / SIDE_FOR_A_FLIGHT));
    for (let flight = 0; flight < flights; flight++) {
      const stairs = stairsUpFrom(places.take(random.below(places.length)), floors);
      linksOf(board).add(stairs);
      carver.note(CARVE, stairs.to, stairs.from, STAGE_STAIRS);
    }
    if (budget.spend(floors.width * grid.height)) yield;
  }

  const passages = new IntList(grid.size);
  for (let cell = 0; cell < grid.size; cell++) {
    for (const side of listDirections(board.exits[cell]))
      if (grid.step(cell, side) > cell) passages.push(8 * cell + side);
    if (budget.spend()) yield;
  }
  const joined = joinedByLinks(board);
  while (passages.length > 0) {
    const passage = passages.take(random.below(passages.length));
    const [cell, side] = [passage >> 3, passage & 7];
    if (!joined.join(cell, grid.step(cell, side))) carver.build(cell, side, STAGE_STAIR_WALLS);
    if (budget.spend()) yield;
  }
}

/** Joins each floor of a level to the next by one flight, far from where a walker arrives and from the goal. */
export function joinLevels(board: Board, ends: Ends, trace?: Recorder): void {
  const { grid } = board;
  const floors = board.floors as Floors;
  let arrival = ends.start;
  const between = (a: number, b: number): number =>
    grid.distance(grid.xOf(a), grid.yOf(a), grid.xOf(b), grid.yOf(b), 2);
  for (let floor = 0; floor < floors.count - 1; floor++) {
    const isLast = floor === floors.count - 2;
    const gapTo = (tile: number): number =>
      Math.min(between(tile, arrival), isLast ? between(tile + floors.stride, ends.goals[0]) : Infinity);
    const places = placesForStairs(board, floor, ends).view();
    const stairs = stairsUpFrom(
      places.reduce((best, tile) => (gapTo(tile) > gapTo(best) ? tile : best)),
      floors,
    );
    linksOf(board).add(stairs);
    trace?.record(CARVE, stairs.to, stairs.from, STAGE_STAIRS);
    arrival = stairs.to;
  }
}

/** Sets in which the two ends of each of a board's links are joined. */
export function joinedByLinks(board: Board): DisjointSets {
  const joined = new DisjointSets(board.grid.size);
  for (const { from, to } of board.links?.all ?? []) joined.join(from, to);
  return joined;
}

/** The positions of a floor that are open on it and on the next, and hold neither stairs nor an end. There is at least one. */
function placesForStairs(board: Board, floor: number, { start, goals }: Ends): IntList {
  const { width, stride } = board.floors as Floors;
  const isFree = (position: number): boolean =>
    board.isFloor(position) && !board.links?.isEnd[position] && position !== start && position !== goals[0];
  const places = new IntList();
  for (let own = 0; own < width * board.grid.height; own++) {
    const position = positionOnFloor(board, floor, own);
    if (isFree(position) && isFree(position + stride)) places.push(position);
  }
  if (places.length === 0) throw new BearingsError("bad-argument", makingNotice("no-room-for-stairs"));
  return places;
}
