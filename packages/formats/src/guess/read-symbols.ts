import { type BearingsError, type Maze, solve } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { type Board, FLOOR, WALL } from "@bearings/core/internal/maze";
import { isFileRefusal, type Notice, notice, refusal } from "../facts/fact.ts";
import { optionsOfAdvice, setting } from "../reading/advice.ts";
import { readingOf } from "../reading/ends.ts";
import type { InputFormat, ReadOptions } from "../reading/options.ts";
import { rimOf } from "../reading/rim.ts";
import type { Sketch } from "../reading/sketch.ts";
import type { SymbolGrid, Tally } from "../reading/symbol-grid.ts";
import { hasMargin, looksInverted } from "./inverted.ts";
import {
  type Census,
  doubtsOfNamedWalls,
  guessLegend,
  type LegendGuess,
  pointOfTally,
  WALL_SYMBOLS,
  wallAdvice,
} from "./legend.ts";
import { canBeMark, endOfLetter } from "./marks.ts";

/** Where a file has a tile, as an editor counts. */
export type Locate = (position: number) => { line: number; column: number };

/** Trying other walls on a larger maze would make its refusal slow. */
const LARGEST_TRIAL = 2 ** 20;

/** With more numbers than this besides 0 and 1, a matrix holds costs or tile ids. */
const MOST_KINDS = 4;

const LINE_SYMBOL = /^[-|+_\u2500-\u257f]$/;

/** Reads a grid of symbols if one meaning is evident or can be announced, and otherwise refuses it with advice. */
export function readSymbols(grid: SymbolGrid, format: InputFormat, locate: Locate, options: ReadOptions): Sketch {
  const census = { grid, tallies: grid.tallies(), isMatrix: format === "matrix" };
  const legend = guessLegend(census, options);
  const garbled = legend.unknown.find(({ symbol }) => symbol.includes("\ufffd"));
  if (garbled !== undefined) throw refusal("wrong-encoding", { line: locate(garbled.first).line });
  if (options.wall !== undefined || options.tiles !== undefined) {
    return {
      format,
      ...grid.read(legend),
      notices: [...legend.notices, ...doubtsOfNamedWalls(census, legend, options)],
    };
  }
  if (legend.unknown.length > 0) throw unknownSymbol(census, legend, locate, options);

  const floors = census.tallies
    .filter(({ symbol }) => symbol.trim() !== "" && !legend.walls.includes(symbol) && !legend.ends.has(symbol))
    .sort((a, b) => b.count - a.count);
  const other = floors[0]?.symbol ?? (census.isMatrix ? "0" : undefined);
  const read = grid.read(legend);
  const isInverted = !census.isMatrix && other !== undefined && looksInverted(read.board, read.marks);
  // Nobody draws walls with dots on a floor of hashes.
  const isEvident = legend.walls[0] === "#" && other === "." && !isInverted && read.board.kinds.includes(FLOOR);
  const sketch = {
    format,
    ...read,
    otherReadings: other === undefined || isEvident ? [] : [wallAdvice(census, [other])],
  };
  const doubts = [
    ...(legend.walls[0] === "1" && other === "0" ? doubtsOfOnes(census, { ...sketch, notices: [] }, options) : []),
    ...(isInverted ? [notice("floor-all-round", { advice: sketch.otherReadings[0] })] : []),
    ...doubtsOfLetters(census, legend, options),
    ...doubtsOfRoute(census, legend, floors, sketch),
  ];
  return { ...sketch, notices: [...legend.notices, ...doubts] };
}

const hasRoute = (maze: Maze): boolean => solve(maze, { path: "none" }).status === "found";

/** The maze that other options would give, or undefined if they give none. */
function trial(census: Census, options: ReadOptions): Maze | undefined {
  try {
    return readingOf({ format: "tiles", ...census.grid.read(guessLegend(census, options)), notices: [] }, options).maze;
  } catch (error) {
    if (isFileRefusal(error)) return undefined;
    throw error;
  }
}

/** People disagree about whether 1 is wall or floor, and only an outer wall settles it. */
function doubtsOfOnes(census: Census, sketch: Sketch, options: ReadOptions): Notice[] {
  const { board, marks } = sketch;
  const rim = rimOf(board.grid);
  const gaps = rim.filter((tile) => board.isFloor(tile)).length;
  if (gaps <= Math.max(rim.length / 10, 2) && Math.min(board.grid.width, board.grid.height) > 2) return [];
  if (!board.kinds.includes(WALL) || !board.kinds.includes(FLOOR)) return [];

  const [advice, otherAdvice] = ["0", "1"].map((wall) => wallAdvice(census, [wall]));
  const isUnmarked = marks.length === 0 && options.from === undefined && options.to === undefined;
  const isInverted = looksInverted(board, marks) && (isUnmarked || !hasMargin(board));
  if (isInverted || (isUnmarked && hasWalledCorners(board))) {
    const rival = trial(census, { ...options, wall: "0" });
    if (rival !== undefined && hasRoute(rival) && hasRoute(readingOf(sketch, options).maze)) {
      throw refusal("one-or-zero", { advice, otherAdvice });
    }
  }
  return [notice("one-is-wall", { advice })];
}

const hasWalledCorners = ({ kinds }: Board): boolean => kinds[0] === WALL && kinds[kinds.length - 1] === WALL;

/** Several goals are usually marked E or G. Another letter that stands many times may be a wall. */
function doubtsOfLetters(census: Census, { ends, walls }: LegendGuess, { to }: ReadOptions): Notice[] {
  const many = census.tallies.find(({ symbol, count }) => ends.get(symbol) === "goal" && count > 1);
  if (many === undefined || /[EG]/i.test(many.symbol) || to !== undefined) return [];
  const advice = wallAdvice(census, [...presentAmong(census, walls), many.symbol]);
  if (many.count > census.grid.ids.length / 8) throw refusal("goals-or-walls", { symbol: show(many.symbol), advice });
  return [notice("many-goals", { symbol: show(many.symbol), count: many.count, advice })];
}

/** A second wall character is a route if it leaves the start. Otherwise it may be a second kind of wall. */
function doubtsOfRoute(
  census: Census,
  { walls }: LegendGuess,
  floors: readonly Tally[],
  { board, marks }: Pick<Sketch, "board" | "marks">,
): Notice[] {
  const { ids, symbols, width } = census.grid;
  const start = marks.find(({ end }) => end === "start")?.position ?? Number.NaN;
  const around = [-width, 0, width].flatMap((row) => [-1, 0, 1].map((column) => symbols[ids[start + row + column]]));
  const second = floors.find(({ symbol }) => WALL_SYMBOLS.includes(symbol) && !around.includes(symbol));
  if (second === undefined || !board.kinds.includes(WALL)) return [];
  return [
    notice("second-wall", { symbol: show(second.symbol), advice: wallAdvice(census, [...walls, second.symbol]) }),
  ];
}

const presentAmong = ({ tallies }: Census, symbols: readonly string[]): string[] =>
  symbols.filter((symbol) => tallies.some((tally) => tally.symbol === symbol));

function unknownSymbol(census: Census, legend: LegendGuess, locate: Locate, options: ReadOptions): BearingsError {
  const { unknown, ends } = legend;
  const escaped = unknown.find(({ symbol }) => symbol.includes("\x1b"));
  if (escaped !== undefined) return refusal("colour-codes", { symbol: show("\x1b"), ...locate(escaped.first) });
  const first = unknown.find((tally) => !canBeMark(tally)) ?? unknown[0];
  const found = { symbol: show(first.symbol), ...locate(first.first) };
  if (first.symbol === "\t") return refusal("tab-in-picture", found);
  const [advice, otherAdvice] = likelyWalls(census, legend, options).map((walls) => wallAdvice(census, walls));

  const isUnsettled = (end: "start" | "goal", given: unknown): boolean =>
    given === undefined && ![...ends.values()].includes(end);
  const isNumber = census.isMatrix && first.symbol !== "" && !Number.isNaN(Number(first.symbol));
  const { width, height } = census.grid;
  if (isNumber && unknown.length > MOST_KINDS && width === 2 && height > MOST_KINDS * width)
    return refusal("pair-list");
  if (isNumber && unknown.length > MOST_KINDS) return refusal("many-numbers", { ...found, advice: ["costs"] });
  if (canBeMark(first) && (isUnsettled("start", options.from) || isUnsettled("goal", options.to))) {
    const point = pointOfTally(census, first);
    const [asStart, asGoal] = (["from", "to"] as const).map((option) => [...advice, setting(option, point)]);
    const choices = { ...found, advice: asGoal, otherAdvice: asStart };
    return isNumber ? refusal("lone-number", choices) : refusal("lone-symbol", choices);
  }
  if (endOfLetter(first.symbol) !== undefined && otherAdvice === undefined)
    return refusal("repeated-letter", { ...found, advice });
  if (isNumber && otherAdvice !== undefined) return refusal("which-number", { ...found, advice, otherAdvice });
  if (isNumber) return refusal("unknown-number", { ...found, advice });
  if (otherAdvice === undefined) return refusal("unknown-symbol", { ...found, advice });
  return refusal("wall-or-floor", { ...found, advice, otherAdvice });
}

/** The sets of symbols that could be the walls, likeliest first. There is at least one. */
function likelyWalls(census: Census, { walls, unknown, ends }: LegendGuess, options: ReadOptions): string[][] {
  const { tallies, grid } = census;
  const isRepeated = ({ symbol, count }: Tally): boolean => count > 1 && symbol.trim() !== "";
  const usual = tallies
    .filter((tally) => walls.includes(tally.symbol) && isRepeated(tally))
    .map(({ symbol }) => symbol);
  const strangers = tallies
    .filter((tally) => isRepeated(tally) && (unknown.includes(tally) || ends.has(tally.symbol)))
    .sort((a, b) => b.onRim - a.onRim || b.count - a.count);
  const [stranger] = strangers;
  if (stranger === undefined) return [walls as string[]];

  // Level walls, upright walls and posts are walls together.
  const lines = tallies.map(({ symbol }) => symbol).filter((symbol) => LINE_SYMBOL.test(symbol));
  if (usual.length === 0 && lines.length > 1) return [lines];

  const isOuter = ({ onRim }: Tally): boolean => 2 * onRim > rimOf(grid).length;
  const [alone, both] = [[stranger.symbol], [...usual, stranger.symbol]];
  // Several letters strewn about are the things of a game.
  const isLetter = endOfLetter(stranger.symbol) !== undefined && !(usual.length > 0 && strangers.length > 1);
  const others = tallies.some((tally) => usual.includes(tally.symbol) && isOuter(tally)) ? [] : [alone];
  const orders = isOuter(stranger) ? [alone, both] : [...(isLetter ? [both, usual] : [usual, both]), ...others];
  const second = strangers.at(1);
  // A wall may be two different characters, as in `[]`.
  const isPair = !census.isMatrix && second?.count === stranger.count && isFollowed(grid, stranger, second);
  const hasZeros = census.isMatrix && tallies.some((tally) => tally.symbol === "0" && isRepeated(tally));
  const all = isPair
    ? [[stranger, second].sort((a, b) => a.first - b.first).map(({ symbol }) => symbol)]
    : [...orders, ...(usual.length === 0 && second ? [[second.symbol]] : []), ...(hasZeros ? [["0"]] : [])];
  const distinct = all.filter(
    (set, index) => set.length > 0 && all.findIndex((other) => `${other}` === `${set}`) === index,
  );
  if (grid.ids.length > LARGEST_TRIAL) return distinct;
  const working = distinct.filter((set) => {
    const maze = trial(census, { ...options, ...optionsOfAdvice(wallAdvice(census, set)) });
    return maze !== undefined && hasRoute(maze);
  });
  return working.length > 0 ? working : distinct;
}

/** Whether whichever of two symbols comes first always has the other on its right. */
function isFollowed({ ids }: SymbolGrid, a: Tally, b: Tally): boolean {
  const [left, right] = [Math.min(a.first, b.first), Math.max(a.first, b.first)].map((position) => ids[position]);
  return ids.every((id, position) => id !== left || ids[position + 1] === right);
}
