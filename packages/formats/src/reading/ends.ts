import type { Maze } from "@bearings/core";
import {
  type Board,
  boardOf,
  createMaze,
  type Ends,
  FLOOR,
  listDirections,
  positionAt,
  positionsAt,
  STRAIGHT_DIRECTIONS,
} from "@bearings/core/internal/maze";
import type { ReadOptions } from "./options.ts";
import { ReadError } from "./read-error.ts";
import { MAX_MARKS, type Mark, type Sketch } from "./sketch.ts";

/** The positions of one opening in the outer wall, in reading order. */
type Gap = readonly number[];

interface Guess {
  readonly position: number;
  readonly reason: string;
}

/** Gives a sketch its ends: from the options, else the marks, else gaps in the outer wall, else the outermost floor. */
export function settleEnds(sketch: Sketch, { from, to }: ReadOptions): { maze: Maze; notices: string[] } {
  const { board, marks, gaps } = sketch;
  const { grid } = board;
  if (!board.kinds.includes(FLOOR)) throw new ReadError("the maze is all wall; name the walls with --wall", "wall");
  if (marks.length > MAX_MARKS && (from === undefined || to === undefined)) {
    throw new ReadError(`more than ${MAX_MARKS} letters mark an end; give the ends with --from and --to`, "from", "to");
  }
  let start = from === undefined ? markedStart(marks) : positionAt(grid, from, "--from");
  let goals = to === undefined ? positionsOf(marks, "goal") : positionsAt(grid, to, "--to");

  const assumed: string[] = [];
  const flags: string[] = [];
  const assume = (name: string, flag: string, { position, reason }: Guess): number => {
    assumed.push(`the ${name} is ${grid.xOf(position)},${grid.yOf(position)} (${reason})`);
    flags.push(flag);
    return position;
  };
  if (start === undefined || goals.length === 0) {
    const openings = gaps?.map((cell) => [cell]) ?? gapsBetweenTiles(board);
    start ??= assume("start", "--from", guessStart(board, openings, goals));
    if (goals.length === 0) goals = [assume("goal", "--to", guessGoal(board, openings, start))];
  }

  const ends = [start, ...goals];
  if (gaps !== undefined) board.hasOpenings = gaps.length > 0 && gaps.every((cell) => ends.includes(cell));
  const notices = assumed.length === 0 ? [] : [`assuming ${assumed.join(" and ")}; see ${flags.join(" and ")}`];
  return { maze: createMaze(board, { start, goals }), notices };
}

/** A maze that has its own ends, with those of the options in their place. Left as it is, it keeps its code. */
export function moveEnds(maze: Maze, { from, to }: ReadOptions): Maze {
  if (from === undefined && to === undefined) return maze;
  const board = boardOf(maze);
  const start = positionAt(board.grid, from ?? maze.start, "--from");
  return createMaze(board, { start, goals: positionsAt(board.grid, to ?? maze.goals, "--to") });
}

/** The ends that a reader gives to tiles without marks. */
export function unmarkedEnds(board: Board): Ends {
  const gaps = gapsBetweenTiles(board);
  const start = guessStart(board, gaps, []).position;
  return { start, goals: [guessGoal(board, gaps, start).position] };
}

function positionsOf(marks: readonly Mark[], end: Mark["end"]): number[] {
  return [...new Set(marks.filter((mark) => mark.end === end).map((mark) => mark.position))];
}

function markedStart(marks: readonly Mark[]): number | undefined {
  const [first, ...others] = marks.filter(({ end }) => end === "start");
  const second = others.find(({ position }) => position !== first.position);
  if (second === undefined) return first?.position;
  throw new ReadError(`two starts, at ${first.place} and at ${second.place}; choose with --from X,Y`, "from");
}

const GAP = "a gap in the outer wall";

function guessStart({ kinds }: Board, gaps: readonly Gap[], goals: readonly number[]): Guess {
  const free = gaps.filter((gap) => !gap.some((position) => goals.includes(position)));
  if (free.length > 0 && gaps.length <= 2 && (gaps.length === 2 || goals.length > 0)) {
    return { position: free[0][0], reason: GAP };
  }
  return goals.includes(kinds.indexOf(FLOOR)) ? lastOpen(kinds) : firstOpen(kinds);
}

function guessGoal({ kinds }: Board, gaps: readonly Gap[], start: number): Guess {
  const free = gaps.findLast((gap) => !gap.includes(start));
  const isStartAssumed = start === kinds.indexOf(FLOOR);
  if (free !== undefined && (gaps.length === 2 || (gaps.length === 1 && !isStartAssumed))) {
    return { position: free[free.length - 1], reason: GAP };
  }
  return start === kinds.lastIndexOf(FLOOR) ? firstOpen(kinds) : lastOpen(kinds);
}

const firstOpen = (kinds: Uint8Array): Guess => ({ position: kinds.indexOf(FLOOR), reason: "the first open position" });

const lastOpen = (kinds: Uint8Array): Guess => ({
  position: kinds.lastIndexOf(FLOOR),
  reason: "the last open position",
});

/** The runs of floor around the rim that lead inwards. A rim that is mostly floor is no wall, and so has no gaps. */
function gapsBetweenTiles(board: Board): Gap[] {
  const { grid } = board;
  const { width, height, size } = grid;
  if (width < 3 || height < 3) return [];
  const rim: number[] = [];
  for (let x = 0; x < width - 1; x++) rim.push(x);
  for (let y = 0; y < height - 1; y++) rim.push(y * width + width - 1);
  for (let x = 0; x < width - 1; x++) rim.push(size - 1 - x);
  for (let y = height - 1; y > 0; y--) rim.push(y * width);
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
