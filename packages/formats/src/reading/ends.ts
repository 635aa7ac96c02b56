import type { Maze } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import {
  type Board,
  boardOf,
  createMaze,
  type Ends,
  FLOOR,
  type Grid,
  listDirections,
  NONE,
  pointOf,
  positionAt,
  positionOrNone,
  positionsAt,
  STRAIGHT_DIRECTIONS,
} from "@bearings/core/internal/maze";
import { badOption, notice, refusal } from "../facts/fact.ts";
import { setting, textOfPoint } from "./advice.ts";
import type { Place, ReadOptions } from "./options.ts";
import type { Reading } from "./reader.ts";
import { rimOf } from "./rim.ts";
import { MAX_MARKS, type Mark, type Sketch } from "./sketch.ts";

/** The positions of one opening in the outer wall, in reading order. */
type Gap = readonly number[];

/** Gives a sketch its ends: from the options, else the marks, else gaps in the outer wall, else the outermost floor. */
export function readingOf(sketch: Sketch, { from, to }: ReadOptions): Reading {
  const { format, board, marks, gaps, otherReadings, diagonals } = sketch;
  const { grid } = board;
  if (!board.kinds.includes(FLOOR)) {
    throw otherReadings?.length ? refusal("all-wall-as-read", { advice: otherReadings[0] }) : refusal("all-wall");
  }
  if (marks.length > MAX_MARKS && (from === undefined || to === undefined)) {
    throw refusal("many-marks", { limit: MAX_MARKS });
  }
  const givenStart = from === undefined ? markedStart(grid, marks) : positionOfPlace(grid, from, "from");
  const givenGoals = to === undefined ? positionsOf(marks, "goal") : positionsOfPlaces(grid, to);
  const isGiven = givenStart !== undefined && givenGoals.length > 0;
  const openings = isGiven ? [] : gapsOf(board, gaps);
  const start = givenStart ?? guessStart(board, openings, givenGoals);
  const goals = givenGoals.length > 0 ? givenGoals : [guessGoal(board, openings, start)];

  const ends = [start, ...goals];
  if (gaps !== undefined) board.hasOpenings = gaps.length > 0 && gaps.every((cell) => ends.includes(cell));
  const notices = [...sketch.notices];
  if (!isGiven) {
    const points = { start: textAt(grid, start), goal: textAt(grid, goals[0]) };
    const isInGap = (position: number): boolean => openings.length <= 2 && openings.flat().includes(position);
    if (givenStart !== undefined) notices.push(notice(isInGap(goals[0]) ? "goal-in-gap" : "goal-outermost", points));
    else if (givenGoals.length > 0) notices.push(notice(isInGap(start) ? "start-in-gap" : "start-outermost", points));
    else notices.push(notice(ends.every(isInGap) ? "ends-in-gaps" : "ends-outermost", points));
  }
  return { maze: createMaze(board, { start, goals }), format, notices, otherReadings, diagonals };
}

/** The openings in the outer wall. `cells` are those of a maze with thin walls, as its sketch has them. */
export const gapsOf = (board: Board, cells: Sketch["gaps"]): Gap[] =>
  cells?.map((cell) => [cell]) ?? gapsBetweenTiles(board);

/** A maze that has its own ends, with those of the options in their place. Left as it is, it keeps its code. */
export function moveEnds(maze: Maze, { from, to }: ReadOptions): Maze {
  if (from === undefined && to === undefined) return maze;
  const board = boardOf(maze);
  const start = positionOfPlace(board.grid, from ?? maze.start, "from");
  return createMaze(board, { start, goals: positionsOfPlaces(board.grid, to ?? maze.goals) });
}

/** The ends that a reader gives to tiles without marks. */
export function unmarkedEnds(board: Board): Ends {
  const gaps = gapsBetweenTiles(board);
  const start = guessStart(board, gaps, []);
  return { start, goals: [guessGoal(board, gaps, start)] };
}

export const textAt = (grid: Grid, position: number): string => textOfPoint(pointOf(grid, position));

export function positionOfPlace(grid: Grid, place: Place, option: "from" | "to"): number {
  if (typeof place === "string") throw badOption("not-a-point", { option, typed: show(place) });
  if (positionOrNone(grid, place, option) !== NONE) return positionAt(grid, place, option);
  throw badOption("end-outside", { option, point: textOfPoint(place), last: textAt(grid, grid.size - 1) });
}

export function positionsOfPlaces(grid: Grid, to: Place | readonly Place[]): number[] {
  const places = [to].flat();
  return places.length === 0 ? positionsAt(grid, [], "to") : places.map((place) => positionOfPlace(grid, place, "to"));
}

function positionsOf(marks: readonly Mark[], end: Mark["end"]): number[] {
  return [...new Set(marks.filter((mark) => mark.end === end).map((mark) => mark.position))];
}

function markedStart(grid: Grid, marks: readonly Mark[]): number | undefined {
  const [first, second] = positionsOf(marks, "start");
  if (second === undefined) return first;
  const [advice, otherAdvice] = [first, second].map((position) => [setting("from", textAt(grid, position))]);
  throw refusal("two-starts", { advice, otherAdvice });
}

function guessStart({ kinds }: Board, gaps: readonly Gap[], goals: readonly number[]): number {
  const free = gaps.filter((gap) => !gap.some((position) => goals.includes(position)));
  if (free.length > 0 && gaps.length <= 2 && (gaps.length === 2 || goals.length > 0)) return free[0][0];
  return goals.includes(kinds.indexOf(FLOOR)) ? kinds.lastIndexOf(FLOOR) : kinds.indexOf(FLOOR);
}

function guessGoal({ kinds }: Board, gaps: readonly Gap[], start: number): number {
  const free = gaps.findLast((gap) => !gap.includes(start));
  const isStartAssumed = start === kinds.indexOf(FLOOR);
  if (free !== undefined && (gaps.length === 2 || (gaps.length === 1 && !isStartAssumed))) return free[free.length - 1];
  return start === kinds.lastIndexOf(FLOOR) ? kinds.indexOf(FLOOR) : kinds.lastIndexOf(FLOOR);
}

/** The runs of floor around the rim that lead inwards. A rim that is mostly floor is no wall, and so has no gaps. */
function gapsBetweenTiles(board: Board): Gap[] {
  const { grid } = board;
  if (grid.width < 3 || grid.height < 3) return [];
  const rim = rimOf(grid);
  if (2 * rim.filter((tile) => board.isFloor(tile)).length > rim.length) return [];

  const firstWall = rim.findIndex((tile) => !board.isFloor(tile));
  const runs: number[][] = [[]];
  for (const tile of [...rim.slice(firstWall), ...rim.slice(0, firstWall)]) {
    if (board.isFloor(tile)) runs[runs.length - 1].push(tile);
    else if (runs[runs.length - 1].length > 0) runs.push([]);
  }
  const isInner = (tile: number): boolean => grid.neighbours(tile) === STRAIGHT_DIRECTIONS;
  const leadsInwards = (tile: number): boolean =>
    listDirections(board.exits[tile] & STRAIGHT_DIRECTIONS).some((side) => isInner(grid.step(tile, side)));
  return runs
    .filter((run) => run.some(leadsInwards))
    .map((run) => run.sort((a, b) => a - b))
    .sort((a, b) => a[0] - b[0]);
}
