import type { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { FLOOR, WALL } from "@bearings/core/internal/maze";
import { type Notice, notice, refusal, unclear } from "../facts/fact.ts";
import { ID_BITS } from "../readers/level/tiled/tile-data.ts";
import { readingOf } from "../reading/ends.ts";
import type { InputFormat, ReadOptions } from "../reading/options.ts";
import { rimOf } from "../reading/rim.ts";
import type { Sketch } from "../reading/sketch.ts";
import type { SymbolGrid } from "../reading/symbol-grid.ts";
import { hasMargin, looksInverted } from "./inverted.ts";
import { canBeMark } from "./marks.ts";
import { hasRoute, offersFor, trial, wallAdvice } from "./offers.ts";
import { type Census, type GuessedRoles, guessRoles, isStrayWall, pointOfTally, symbolsIn } from "./roles.ts";

/** Gives the line and column of a tile in the file, as an editor counts them. */
export type Locate = (position: number) => { line: number; column: number };

type Doubts = Pick<Sketch, "notices" | "doubt" | "otherReadings">;

/** Gives each symbol its role. Where one has none, or wall and floor may be the other way round, the sketch has a doubt. */
export function readSymbols(grid: SymbolGrid, format: InputFormat, locate: Locate, options: ReadOptions): Sketch {
  const census = { grid, isMatrix: format === "matrix" };
  const roles = guessRoles(census, options);
  const garbled = grid.tallies().find(({ symbol }) => symbol.includes("\ufffd") && !roles.walls.includes(symbol));
  if (garbled !== undefined) throw refusal("wrong-encoding", { line: locate(garbled.first).line });
  const doubt = roles.unknown.length > 0 ? unknownSymbol(census, roles, locate, options) : undefined;
  const sketch = { format, ...grid.read(roles, doubt), notices: roles.notices };
  if (doubt !== undefined) return sketch;
  const isNamed = (options.wall ?? options.floor ?? options.tiles) !== undefined;
  const doubts = (isNamed ? doubtsOfNames : doubtsOfConvention)(census, roles, sketch, options);
  return { ...sketch, ...doubts, notices: [...roles.notices, ...doubts.notices] };
}

function unknownSymbol(census: Census, roles: GuessedRoles, locate: Locate, options: ReadOptions): BearingsError {
  const { unknown } = roles;
  const escaped = unknown.find(({ symbol }) => symbol.includes("\x1b"));
  if (escaped !== undefined) throw refusal("colour-codes", { symbol: show("\x1b"), ...locate(escaped.first) });
  const found = { symbol: show(unknown[0].symbol), ...locate(unknown[0].first) };
  if (unknown[0].symbol === "\t") throw refusal("tab-in-picture", found);
  const { width, height } = census.grid;
  if (census.isMatrix && width === 2 && height > 8 && unknown.length > 4) throw refusal("pair-list");
  return unclear(notice("unknown-symbol", found), offersFor(census, roles, options));
}

/** What a reading by the usual conventions leaves in doubt. */
function doubtsOfConvention(
  census: Census,
  { walls, ends }: GuessedRoles,
  sketch: Sketch,
  options: ReadOptions,
): Doubts {
  const { board, marks } = sketch;
  const floors = census.grid
    .tallies()
    .map(({ symbol }) => symbol)
    .filter((symbol) => symbol.trim() !== "" && !walls.includes(symbol) && !ends.has(symbol));
  const other = floors[0] ?? (census.isMatrix ? "0" : undefined);
  if (other === undefined) return { notices: [] };
  const advice = wallAdvice(census, [other]);
  if (walls[0] === "1" && other === "0") return { ...doubtsOfOnes(census, sketch, options), otherReadings: [advice] };

  const isInverted = !census.isMatrix && looksInverted(board, marks);
  const second = census.grid
    .tallies()
    .find((tally) => floors.includes(tally.symbol) && isStrayWall(census.grid, tally, ends))?.symbol;
  // Nobody draws walls with dots on a floor of hashes.
  const isEvident = walls[0] === "#" && other === "." && !isInverted && board.kinds.includes(FLOOR);
  const notices = [
    ...(isInverted ? [notice("floor-all-round", { advice })] : []),
    ...(second === undefined
      ? []
      : [notice("second-wall", { symbol: show(second), advice: wallAdvice(census, [...walls, second]) })]),
  ];
  return { notices, otherReadings: isEvident ? [] : [advice] };
}

/** People disagree about whether 1 is wall or floor, and only an outer wall settles it. */
function doubtsOfOnes(census: Census, sketch: Sketch, options: ReadOptions): Doubts {
  const { board, marks } = sketch;
  const { grid, kinds } = board;
  const rim = rimOf(grid);
  const gaps = rim.filter((tile) => board.isFloor(tile)).length;
  const isWalled = gaps <= Math.max(rim.length / 10, 2) && Math.min(grid.width, grid.height) > 2;
  if (isWalled || !kinds.includes(WALL) || !kinds.includes(FLOOR)) return { notices: [] };

  const [advice, otherAdvice] = ["0", "1"].map((wall) => wallAdvice(census, [wall]));
  const isUnmarked = marks.length === 0 && options.from === undefined && options.to === undefined;
  const isInverted = looksInverted(board, marks) && (isUnmarked || !hasMargin(board));
  const hasWalledCorners = isUnmarked && kinds[0] === WALL && kinds[grid.size - 1] === WALL;
  const isOpen =
    (isInverted || hasWalledCorners) &&
    hasRoute(trial(census, { ...options, wall: "0" })) &&
    hasRoute(readingOf(sketch, options));
  return isOpen
    ? { notices: [], doubt: refusal("one-or-zero", { advice, otherAdvice }) }
    : { notices: [notice("one-is-wall", { advice })] };
}

/** What a reading with named walls or floor still leaves in doubt. */
function doubtsOfNames(census: Census, { walls, ends, costs }: GuessedRoles, _: Sketch, options: ReadOptions): Doubts {
  const tallies = census.grid.tallies();
  const floors = tallies.filter(({ symbol }) => !walls.includes(symbol) && !ends.has(symbol) && !costs.has(symbol));
  for (const option of ["wall", "floor"] as const) {
    const named = symbolsIn(options[option], census);
    if (named === undefined || tallies.some(({ symbol }) => named.includes(symbol))) continue;
    const values = { option, typed: show(options[option]) };
    // A maze may have no walls, but then it has only one kind of floor.
    return option === "wall" && floors.length <= 1
      ? { notices: [notice("no-walls", values)] }
      : { notices: [], doubt: refusal("absent-symbol", values) };
  }
  // Tiled's CSV keeps a tile's flips in the high bits of its id.
  const flipped = floors
    .map(({ symbol }) => symbol)
    .filter((symbol) => Math.abs(Number(symbol)) > ID_BITS && walls.includes(String(Number(symbol) & ID_BITS)));
  const notices: Notice[] = flipped
    .slice(0, 1)
    .map((symbol) =>
      notice("second-wall", { symbol: show(symbol), advice: wallAdvice(census, [...walls, ...flipped]) }),
    );
  const marked = [...ends.values()];
  const areSettled =
    (options.from !== undefined || marked.includes("start")) && (options.to !== undefined || marked.includes("goal"));
  const lone = areSettled || options.floor !== undefined ? undefined : floors.find(canBeMark);
  if (lone !== undefined)
    notices.push(notice("lone-floor", { symbol: show(lone.symbol), point: pointOfTally(census.grid, lone) }));
  return { notices };
}
