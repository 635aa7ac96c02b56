import { show } from "@bearings/core/internal/errors";
import { type Notice, notice, refusal } from "../facts/fact.ts";
import { tilesOf } from "../layouts/tiles.ts";
import { ID_BITS } from "../readers/level/tiled/tile-data.ts";
import { type Advice, setting, textOfPoint } from "../reading/advice.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { End } from "../reading/sketch.ts";
import type { Legend, SymbolGrid, Tally } from "../reading/symbol-grid.ts";
import { canBeMark, chooseMarks, endOfLetter } from "./marks.ts";
import { symbolOfField } from "./matrix/table.ts";

/** The wall is the first of these that a picture has. The rest are floor, or a route drawn in. */
export const WALL_SYMBOLS: readonly string[] = [..."█■▓▇▉◼⬛🧱墙#%X*"];
export const FLOOR_SYMBOLS: readonly string[] = [..." .:·□░◻⬜"];

/** The symbols of one file. */
export interface Census {
  readonly grid: SymbolGrid;
  readonly tallies: readonly Tally[];
  /** Whether they are the fields of a matrix, where 1 is the usual wall. */
  readonly isMatrix: boolean;
}

export interface LegendGuess extends Legend {
  /** Symbols that no rule explains. They are floor if the walls were named, and otherwise a reason to refuse. */
  readonly unknown: readonly Tally[];
  readonly notices: readonly Notice[];
}

/** What each symbol means, as far as the options and the usual conventions say. */
export function guessLegend(census: Census, options: ReadOptions): LegendGuess {
  const { tallies, isMatrix } = census;
  const symbolOf = isMatrix ? symbolOfField : String;
  const has = (symbol: string): boolean => tallies.some((tally) => tally.symbol === symbol);
  const costs = new Map(Object.entries(options.tileCosts ?? {}).map(([text, cost]) => [symbolOf(text), cost]));
  const tiles = options.tiles === undefined ? undefined : tilesOf(options.tiles);
  const walls = namedWalls(census, options.wall) ?? (tiles ? [symbolOf(tiles.wall)] : [usualWall(census, costs)]);

  const isNumbers = walls.includes("1") || walls.includes("0");
  const floors = [
    ...(tiles === undefined ? [] : [symbolOf(tiles.floor)]),
    ...(isMatrix ? ["0"] : []),
    // Among numbers, a star or a dot is a route drawn in.
    ...(isMatrix && isNumbers ? ["*", "."] : ["", ...FLOOR_SYMBOLS, ...WALL_SYMBOLS]),
  ];
  // The maps of the so_long exercise have things to collect.
  const isSoLong = isMatrix && walls.includes("1") && ["P", "E", "C"].every(has);
  const isFloor = (symbol: string): boolean => floors.includes(symbol) || (isSoLong && symbol === "C");

  const open = tallies.filter(({ symbol }) => !walls.includes(symbol) && !costs.has(symbol));
  const ground = options.wall === undefined ? undefined : groundLetter(open);
  const { ends, outvoted, notices } =
    tiles?.ends === undefined
      ? chooseMarks(
          open.filter(({ symbol }) => symbol !== (tiles === undefined ? ground : symbolOf(tiles.floor))),
          isFloor,
          options,
        )
      : { ends: givenEnds(tiles.ends, symbolOf), outvoted: [], notices: [] };
  const unknown = open.filter(
    (tally) => outvoted.includes(tally) || !(ends.has(tally.symbol) || isFloor(tally.symbol)),
  );
  const absent = [...costs.keys()].filter((symbol) => !has(symbol));
  return {
    ...{ walls, ends, costs, unknown },
    notices: [
      ...notices,
      ...(ground === undefined ? [] : [notice("not-a-mark", { symbol: show(ground) })]),
      ...(isSoLong ? [notice("collectibles")] : []),
      ...(options.to === undefined && tiles?.ends === undefined ? doubtsOfGoals(walls, ends) : []),
      ...(absent.length > 0 ? [notice("unused-costs", { symbols: absent.map(show) })] : []),
    ],
  };
}

/** One maze seldom has two letters for its goals, and in a Pacman layout G is a ghost. */
function doubtsOfGoals(walls: readonly string[], ends: ReadonlyMap<string, End>): Notice[] {
  const goals = [...ends.keys()].filter((symbol) => ends.get(symbol) === "goal");
  const hasGhosts = walls.includes("%") && ends.has("P") && goals.includes("G");
  const letters = new Set(goals.map((symbol) => symbol.toUpperCase()));
  return letters.size > 1 || hasGhosts ? [notice("goals-or-things", { symbols: goals.map(show) })] : [];
}

/** A mark's letter that covers most of what is not wall is the floor, as F or P often is. */
function groundLetter(open: readonly Tally[]): string | undefined {
  const total = open.reduce((sum, { count }) => sum + count, 0);
  return open.find(({ symbol, count }) => endOfLetter(symbol) && count > Math.max(total / 2, 3))?.symbol;
}

const givenEnds = ([start, goal]: readonly string[], symbolOf: (text: string) => string): Map<string, End> =>
  new Map([
    [symbolOf(start), "start"],
    [symbolOf(goal), "goal"],
  ]);

function usualWall({ tallies, isMatrix }: Census, costs: ReadonlyMap<string, number>): string {
  const lone = tallies.filter(canBeMark).map(({ symbol }) => symbol);
  const isEnd = (symbol: string): boolean => lone.length === 2 && lone.includes(symbol) && "X*".includes(symbol);
  const present = tallies.map(({ symbol }) => symbol).filter((symbol) => !costs.has(symbol) && !isEnd(symbol));
  const drawn = WALL_SYMBOLS.find((symbol) => present.includes(symbol));
  return isMatrix && (drawn === undefined || present.includes("1")) ? "1" : (drawn ?? "#");
}

/** "12" is two walls, unless a matrix has such a field. Commas part longer fields. */
function namedWalls({ tallies, isMatrix }: Census, wall: string | undefined): string[] | undefined {
  if (wall === undefined) return undefined;
  if (!isMatrix) return [...wall];
  const areFields = wall.includes(",") || tallies.some(({ symbol }) => symbol === symbolOfField(wall));
  return (areFields ? wall.split(",") : [...wall]).map(symbolOfField);
}

/** The setting that names these walls. */
export function wallAdvice({ isMatrix }: Census, walls: readonly string[]): Advice {
  return [setting("wall", walls.join(isMatrix ? "," : ""))];
}

export const pointOfTally = ({ grid }: Census, { first }: Tally): string =>
  textOfPoint({ x: first % grid.width, y: Math.floor(first / grid.width) });

/** What a reading with named walls still leaves in doubt. */
export function doubtsOfNamedWalls(census: Census, legend: LegendGuess, options: ReadOptions): Notice[] {
  const { tallies } = census;
  if (options.tiles === undefined && !tallies.some(({ symbol }) => legend.walls.includes(symbol))) {
    const wall = show(options.wall);
    // A maze may have no walls, but then it has only one kind of floor.
    const floors = tallies.filter(({ symbol }) => !legend.ends.has(symbol) && !legend.costs.has(symbol));
    if (floors.length > 1) throw refusal("absent-wall", { wall });
    return [notice("no-walls", { wall })];
  }
  // Tiled's CSV keeps a tile's flips in the high bits of its id.
  const flipped = legend.unknown
    .map(({ symbol }) => symbol)
    .filter((symbol) => Math.abs(Number(symbol)) > ID_BITS && legend.walls.includes(String(Number(symbol) & ID_BITS)));
  if (flipped.length > 0) {
    return [
      notice("second-wall", { symbol: show(flipped[0]), advice: wallAdvice(census, [...legend.walls, ...flipped]) }),
    ];
  }
  const lone = legend.unknown.filter(canBeMark);
  const ends = [...legend.ends.values()];
  const areSettled = (options.from !== undefined || ends.includes("start")) && (options.to || ends.includes("goal"));
  if (areSettled || lone.length === 0) return [];
  return [notice("lone-floor", { symbol: show(lone[0].symbol), point: pointOfTally(census, lone[0]) })];
}
