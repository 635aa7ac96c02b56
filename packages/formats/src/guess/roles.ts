import { show } from "@bearings/core/internal/errors";
import { type Notice, notice } from "../facts/fact.ts";
import { tilesOf } from "../layouts/tiles.ts";
import { itemsOfText, textOfPoint } from "../reading/advice.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { End } from "../reading/sketch.ts";
import type { Roles, SymbolGrid, Tally } from "../reading/symbol-grid.ts";
import { canBeMark, chooseMarks, endOfLetter } from "./marks.ts";
import { symbolOfField } from "./matrix/table.ts";

/** The wall is the first of these that a picture has. */
export const WALL_SYMBOLS: readonly string[] = [..."█■▓▇▉◼⬛🧱墙#%X*"];
export const FLOOR_SYMBOLS: readonly string[] = [..." .:·□░◻⬜"];

/** The symbols of one file. */
export interface Census {
  readonly grid: SymbolGrid;
  /** Whether they are the fields of a matrix, where 1 is the usual wall. */
  readonly isMatrix: boolean;
}

export interface GuessedRoles extends Roles {
  readonly unknown: readonly Tally[];
  readonly notices: readonly Notice[];
}

/** What each symbol means: as the options say, and else by the usual conventions. */
export function guessRoles(census: Census, options: ReadOptions): GuessedRoles {
  const { grid, isMatrix } = census;
  const tallies = grid.tallies();
  const symbolOf = isMatrix ? symbolOfField : String;
  const has = (symbol: string): boolean => tallies.some((tally) => tally.symbol === symbol);
  const costs = new Map(Object.entries(options.tileCosts ?? {}).map(([text, cost]) => [symbolOf(text), cost]));
  const tiles = options.tiles === undefined ? undefined : tilesOf(options.tiles);
  const namedWalls = symbolsIn(options.wall, census) ?? (tiles && [symbolOf(tiles.wall)]);
  const namedFloors = symbolsIn(options.floor, census);
  const floors = namedFloors ?? (tiles === undefined ? [] : [symbolOf(tiles.floor)]);
  const given = givenEnds(census, options, tiles?.ends?.map(symbolOf));
  const walls =
    namedWalls ?? (namedFloors ? [] : [usualWall(census, (symbol) => costs.has(symbol) || given.named.has(symbol))]);

  // Among numbers, a star or a dot is a drawn route. In maps of the so_long exercise, C is an item to collect.
  const isNumbers = isMatrix && (walls.includes("1") || walls.includes("0"));
  const isSoLong = isNumbers && ["P", "E", "C"].every(has);
  const usualFloors = [
    ...(isMatrix ? ["0"] : []),
    ...(isNumbers ? ["*", "."] : ["", ...FLOOR_SYMBOLS, ...WALL_SYMBOLS]),
    ...(isSoLong ? ["C"] : []),
  ];
  const isFloor = (symbol: string): boolean => usualFloors.includes(symbol);

  const open = tallies.filter(
    ({ symbol }) =>
      !walls.includes(symbol) && !costs.has(symbol) && !floors.includes(symbol) && !given.named.has(symbol),
  );
  // A mark's letter that covers much of the maze is its floor or its wall, as F, P and B often are.
  const total = tallies.reduce((sum, { symbol, count }) => sum + (walls.includes(symbol) ? 0 : count), 0);
  const isGround = ({ symbol, count }: Tally): boolean =>
    endOfLetter(symbol) !== undefined && count > Math.max(/[EG]/i.test(symbol) && !namedFloors ? total : total / 8, 3);
  const marks =
    tiles?.ends === undefined
      ? chooseMarks(
          open.filter((tally) => !isGround(tally)),
          isFloor,
          options,
        )
      : undefined;
  const ends = new Map([
    ...given.pointed.filter(([symbol]) => open.some((tally) => tally.symbol === symbol)),
    ...(marks?.ends ?? []),
    ...given.named,
  ]);
  const others = open.filter(({ symbol }) => !ends.has(symbol));

  const absent = [...costs.keys()].filter((symbol) => !has(symbol));
  const notices = [
    ...(marks?.notices ?? []),
    ...(isSoLong ? [notice("collectibles")] : []),
    ...(options.to === undefined && marks !== undefined ? doubtsOfGoals(walls, ends, tallies) : []),
    ...(absent.length > 0 ? [notice("unused-costs", { symbols: absent.map(show) })] : []),
  ];
  if (namedWalls === undefined && namedFloors)
    return { walls: others.map(({ symbol }) => symbol), ends, costs, unknown: [], notices };
  const isSecondWall = (tally: Tally): boolean =>
    tally.symbol !== "*" && tally.count > 1 && isStrayWall(grid, tally, ends);
  const unknown =
    namedWalls && !namedFloors ? [] : others.filter((tally) => !isFloor(tally.symbol) || isSecondWall(tally));
  return { walls, ends, costs, unknown, notices };
}

/** A wall character that is not the wall is a drawn route if it leaves the start. Otherwise it may be a second wall. */
export function isStrayWall(grid: SymbolGrid, { symbol }: Tally, ends: Roles["ends"]): boolean {
  if (!WALL_SYMBOLS.includes(symbol)) return false;
  const start = grid.tallies().find((tally) => ends.get(tally.symbol) === "start")?.first ?? Number.NaN;
  const around = [-grid.width, 0, grid.width].flatMap((row) =>
    [-1, 0, 1].map((column) => grid.ids[start + row + column]),
  );
  return !around.some((id) => grid.symbols[id] === symbol);
}

/** The symbols that the options make ends: by name, or by the position of one that appears once. */
function givenEnds(
  { grid, isMatrix }: Census,
  { from, to }: ReadOptions,
  [start, goal]: readonly string[] = [],
): { named: Map<string, End>; pointed: [string, End][] } {
  const places = [
    ...[from ?? [], start ?? []].flat().map((place) => [place, "start"] as const),
    ...[to ?? [], goal ?? []].flat().map((place) => [place, "goal"] as const),
  ];
  const lone = grid.tallies().filter(canBeMark);
  return {
    named: new Map(
      places.flatMap(([place, end]) =>
        typeof place === "string" ? [[isMatrix ? symbolOfField(place) : place, end]] : [],
      ),
    ),
    pointed: places.flatMap(([place, end]) =>
      lone.flatMap(({ symbol, first }): [string, End][] =>
        typeof place !== "string" && first === place.y * grid.width + place.x ? [[symbol, end]] : [],
      ),
    ),
  };
}

/** One maze seldom has two letters for its goals, or many goals that are not E or G. In a Pacman layout G is a ghost. */
function doubtsOfGoals(walls: readonly string[], ends: ReadonlyMap<string, End>, tallies: readonly Tally[]): Notice[] {
  const goals = tallies.filter(({ symbol }) => ends.get(symbol) === "goal");
  const hasGhosts = walls.includes("%") && ends.has("P") && ends.has("G");
  const letters = new Set(goals.map(({ symbol }) => symbol.toUpperCase()));
  const isOdd = letters.size > 1 || hasGhosts || goals.some(({ symbol, count }) => count > 1 && !/[EG]/i.test(symbol));
  return isOdd ? [notice("goals-or-things", { symbols: goals.map(({ symbol }) => show(symbol)) })] : [];
}

function usualWall({ grid, isMatrix }: Census, isTaken: (symbol: string) => boolean): string {
  const tallies = grid.tallies();
  const lone = tallies.filter(canBeMark).map(({ symbol }) => symbol);
  const isEnd = (symbol: string): boolean => lone.length === 2 && lone.includes(symbol) && "X*".includes(symbol);
  const present = tallies.map(({ symbol }) => symbol).filter((symbol) => !isTaken(symbol) && !isEnd(symbol));
  const drawn = WALL_SYMBOLS.find((symbol) => present.includes(symbol));
  return isMatrix && (drawn === undefined || present.includes("1")) ? "1" : (drawn ?? "#");
}

/** The symbols of `wall` or `floor`. "12" is two of them, unless a matrix has such a field. */
export function symbolsIn(text: string | undefined, { grid, isMatrix }: Census): string[] | undefined {
  if (text === undefined) return undefined;
  if (!isMatrix) return [...text];
  const areFields = /,|\S\s+\S/.test(text) || grid.tallies().some(({ symbol }) => symbol === symbolOfField(text));
  return (areFields ? itemsOfText(text) : [...text]).map(symbolOfField);
}

export const pointOfTally = ({ width }: SymbolGrid, { first }: Tally): string =>
  textOfPoint({ x: first % width, y: Math.floor(first / width) });
