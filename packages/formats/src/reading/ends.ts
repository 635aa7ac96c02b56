import type { BearingsError, Maze } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import {
  type Board,
  boardOf,
  createMaze,
  type Ends,
  FLOOR,
  Flood,
  type Grid,
  NONE,
  pointOf,
  positionAt,
  positionOrNone,
  positionsAt,
  STRAIGHT_DIRECTIONS,
} from "@bearings/core/internal/maze";
import { finish } from "@bearings/core/internal/run";
import { badOption, type Notice, notice, refusal } from "../facts/fact.ts";
import { setting, textOfPoint } from "./advice.ts";
import { type Gap, gapsOf } from "./gaps.ts";
import { LARGEST_DRAFT, type LegendEntry, legendOfBoard, withLegend } from "./legend.ts";
import type { InputFormat, Place, ReadOptions } from "./options.ts";
import type { EndSource, Reading } from "./reader.ts";
import { type End, MAX_MARKS, type Sketch } from "./sketch.ts";

/** The positions of one end, and how they were chosen. */
interface Choice {
  readonly positions: readonly number[];
  readonly source: EndSource;
}

/** Gives a sketch its ends: from the options, else the marks, else gaps in the outer wall, else the outermost floor. */
export function readingOf(sketch: Sketch, options: Partial<Record<"from" | "to", ReadOptions["to"]>>): Reading {
  const { format, board, gaps: cells, entryAt, otherReadings, diagonals } = sketch;
  const given = { start: options.from, goal: options.to };
  const known = (end: End): Choice | undefined => {
    const places = given[end];
    if (places !== undefined) return { positions: positionsOfPlaces(sketch, places, end), source: "given" };
    const marks = sketch.marks.filter((mark) => mark.end === end);
    return (
      marks[0] && { positions: [...new Set(marks.map(({ position }) => position))], source: marks[0].source ?? "file" }
    );
  };
  const [knownStart, knownGoal] = [known("start"), known("goal")];
  const legend = sketch.legend ?? legendOfBoard(board);
  const doubt = sketch.doubt ?? doubtOf(sketch, knownStart, knownGoal);
  if (doubt !== undefined && board.grid.size > LARGEST_DRAFT) throw withLegend(doubt, legend);
  const isKnown = knownStart !== undefined && knownGoal !== undefined;
  const gaps = isKnown && cells === undefined ? [] : gapsOf(board, cells);
  const [start, goal] = isKnown ? [knownStart, knownGoal] : assumeEnds(board, format, gaps, knownStart, knownGoal);

  const ends = { start: start.positions[0], goals: [...goal.positions] };
  const all = new Set([ends.start, ...ends.goals]);
  if (cells !== undefined) board.hasOpenings = cells.length > 0 && cells.every((cell) => all.has(cell));
  // A mark that an option overrides is only floor.
  const isOverruled = ({ role, name }: LegendEntry): boolean =>
    (role === "start" || role === "goal") &&
    given[role] !== undefined &&
    ![given[role]].flat().includes(name) &&
    format !== "level";
  return {
    ...{ maze: createMaze(board, ends), format, entryAt, otherReadings, diagonals },
    legend: legend.map((entry) => (isOverruled(entry) ? { ...entry, role: "floor" } : entry)),
    endSources: { start: start.source, goal: goal.source },
    notices: [
      ...sketch.notices,
      ...assumptionsOf(
        start.source,
        goal.source,
        [...all].map((end) => textAt(board.grid, end)),
      ),
    ],
    doubt,
  };
}

/** A maze that a file holds whole, with the ends of the options in place of its own. */
export function readingOfMaze(maze: Maze, format: InputFormat, options: ReadOptions): Reading {
  const [start, goal] = [options.from, options.to].map((place): EndSource => (place === undefined ? "file" : "given"));
  return {
    maze: moveEnds(maze, options),
    format,
    legend: legendOfBoard(boardOf(maze)),
    endSources: { start, goal },
    notices: [],
  };
}

/** Replaces a maze's ends with those of the options. If there are none, the maze keeps its code. */
export function moveEnds(maze: Maze, { from, to }: ReadOptions): Maze {
  if (from === undefined && to === undefined) return maze;
  const board = boardOf(maze);
  const [start] = positionsOfPlaces({ board }, from ?? maze.start, "start");
  return createMaze(board, { start, goals: positionsOfPlaces({ board }, to ?? maze.goals, "goal") });
}

/** The ends that a reader gives to tiles without marks. */
export function unmarkedEnds(board: Board, format?: string): Ends {
  const [start, goal] = assumeEnds(board, format, gapsOf(board));
  return { start: start.positions[0], goals: [...goal.positions] };
}

export const textAt = (grid: Grid, position: number): string => textOfPoint(pointOf(grid, position));

/** A place is a point, or the name of an entry of the legend, which stands for every position that has that entry. */
export function positionsOfPlaces(
  { board: { grid }, legend = [], entryAt }: Pick<Sketch, "board" | "legend" | "entryAt">,
  places: Place | readonly Place[],
  end: End,
): number[] {
  const option = end === "start" ? "from" : "to";
  if (Array.isArray(places) && places.length === 0) return positionsAt(grid, [], option);
  return [places].flat().flatMap((place) => {
    if (typeof place !== "string") {
      if (positionOrNone(grid, place, option) !== NONE) return [positionAt(grid, place, option)];
      throw badOption("end-outside", { option, point: textOfPoint(place), last: textAt(grid, grid.size - 1) });
    }
    const entry = legend.findIndex(({ name }) => name === place);
    const positions: number[] = [];
    for (let at = 0; entry !== -1 && at < grid.size && positions.length <= MAX_MARKS; at++) {
      if (entryAt?.(at) === entry) positions.push(at);
    }
    if (positions.length === 0) throw badOption("not-a-point", { option, typed: show(place) });
    return positions;
  });
}

function doubtOf(
  { board, marks, otherReadings = [] }: Sketch,
  start?: Choice,
  goal?: Choice,
): BearingsError | undefined {
  if (!board.kinds.includes(FLOOR)) {
    return otherReadings.length > 0 ? refusal("all-wall-as-read", { advice: otherReadings[0] }) : refusal("all-wall");
  }
  const usesMarks = start?.source !== "given" || goal?.source !== "given";
  if (Math.max(usesMarks ? marks.length : 0, goal?.positions.length ?? 0) > MAX_MARKS)
    return refusal("many-marks", { limit: MAX_MARKS });
  if (start === undefined || start.positions.length === 1) return undefined;
  const [advice, otherAdvice] = start.positions.slice(0, 2).map((at) => [setting("from", textAt(board.grid, at))]);
  return refusal("two-starts", { count: start.positions.length, advice, otherAdvice });
}

/** Says which ends were assumed. `points` are the start and then the goals. */
export function assumptionsOf(
  from: EndSource,
  to: EndSource,
  [start, goal = start, ...others]: readonly string[],
): Notice[] {
  const values = { start, goal };
  const isSingle = others.length === 0;
  if (from === "gap" && to === "gap" && isSingle) return [notice("ends-in-gaps", values)];
  if (from === "outermost" && to === "outermost") return [notice("ends-outermost", values)];
  const starts = { gap: "start-in-gap", middle: "start-in-middle", outermost: "start-outermost" } as const;
  const goals = {
    gap: isSingle ? "goal-in-gap" : "goals-in-gaps",
    middle: "goal-in-middle",
    outermost: "goal-outermost",
  } as const;
  const reasons = [starts[from as keyof typeof starts], goals[to as keyof typeof goals]];
  return reasons.flatMap((reason) => (reason === undefined ? [] : [notice(reason, values)]));
}

/** With one entrance and several exits, every exit is a goal, so the nearest wins. */
function assumeEnds(
  board: Board,
  format: string | undefined,
  gaps: readonly Gap[],
  start?: Choice,
  goal?: Choice,
): [Choice, Choice] {
  const free = gaps.filter((gap) => !(start ?? goal)?.positions.some((end) => gap.includes(end)));
  const inGaps = (positions: readonly number[]): Choice => ({ positions, source: "gap" });
  if (start !== undefined && free.length > 0) return [start, inGaps(free.flat())];
  if (goal !== undefined && free.length > 0) return [inGaps([free[0][0]]), goal];
  if (free.length > 1) return [inGaps([free[0][0]]), inGaps(free.slice(1).map((gap) => gap[gap.length - 1]))];

  const [first, last] = outermostOf(board, format);
  const outermost = (wanted: number, other: number, taken?: Choice): Choice => ({
    positions: [taken?.positions.includes(wanted) ? other : wanted],
    source: "outermost",
  });
  const from = start ?? outermost(first, last, goal);
  // The only gap is the exit, unless the start was assumed to be there.
  const exit = free.find((gap) => !gap.includes(first));
  return [from, goal ?? (exit ? inGaps([exit[exit.length - 1]]) : outermost(last, first, from))];
}

/**
 * The first and the last position of the largest region. A grid with open corners uses those instead, since an exercise
 * goes from corner to corner and may have no route. That does not apply to a game's map.
 */
function outermostOf(board: Board, format: string | undefined): [first: number, last: number] {
  const { grid, kinds, exits } = board;
  const isMap = format === "level" || format === "movingai";
  if (!isMap && board.isFloor(0) && board.isFloor(grid.size - 1)) return [0, grid.size - 1];
  const ways = board.hasSquareTiles ? STRAIGHT_DIRECTIONS : 0xff;
  const flood = new Flood(grid, (position) => exits[position] & ways);
  let main = { size: 0, first: 0, last: 0 };
  for (let first = 0, left = board.count(FLOOR); left > main.size; first++) {
    if (kinds[first] !== FLOOR || flood.reached[first] === 1) continue;
    let last = first;
    const size = finish((budget) =>
      flood.spread(first, budget, (position) => {
        if (position > last) last = position;
      }),
    );
    left -= size;
    if (size > main.size) main = { size, first, last };
  }
  return [main.first, main.last];
}
