import { show } from "@bearings/core/internal/errors";
import { isCost } from "@bearings/core/internal/maze";
import { refusal } from "../../facts/fact.ts";
import { itemsOfText } from "../../reading/advice.ts";
import { commonest } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressOver } from "../../reading/progress.ts";
import type { End, Sketch } from "../../reading/sketch.ts";
import { FURTHER, SymbolGrid } from "../../reading/symbol-grid.ts";
import { endOfLetter } from "../marks.ts";
import { readSymbols } from "../read-symbols.ts";
import { FLOOR_SYMBOLS, symbolsIn, WALL_SYMBOLS } from "../roles.ts";
import { FieldScanner } from "./field-scanner.ts";
import { numberOf, symbolOfField, type Table } from "./table.ts";

const MOST_CHECKED_FIRST = 16;

export function sketchMatrix(table: Table, options: ReadOptions): Sketch {
  const { rows, fieldsOf } = table;
  const width = commonest(rows.slice(0, 9).map((row) => fieldsOf(row).length));
  if (width === 0) throw refusal("empty-row", { line: rows[0].number });
  const sketch = options.costs ? sketchCosts(table, width, options) : sketchSymbols(table, width, options);
  return { ...sketch, notices: [...(table.notices ?? []), ...sketch.notices] };
}

/** Calls `take` with the values of each row. */
function eachRow(
  table: Table,
  scanner: FieldScanner,
  options: ReadOptions,
  take: (values: Float64Array, y: number) => void,
): void {
  const { rows } = table;
  const width = scanner.values.length;
  const read = (y: number): void => {
    const count = scanner.read(rows[y]);
    if (count === width) return;
    const sharesLine = rows[y].number === rows[y === 0 ? 1 : y - 1]?.number;
    const values = { line: rows[y].number, count, width };
    throw sharesLine ? refusal("ragged-array", { ...values, row: y + 1 }) : refusal("ragged-matrix", values);
  };
  // A ragged row usually has an unusual length. Checking those first saves reading a large file up to it.
  const usual = commonest(rows.map(({ text }) => text.length));
  for (const y of [...rows.keys()].filter((y) => rows[y].text.length !== usual).slice(0, MOST_CHECKED_FIRST)) read(y);
  const report = progressOver(rows.length, options);
  for (const y of rows.keys()) {
    report(y);
    read(y);
    take(scanner.values, y);
  }
}

function sketchSymbols(table: Table, width: number, options: ReadOptions): Sketch {
  const { rows } = table;
  const grid = new SymbolGrid(width, rows.length, options);
  // These must keep symbols of their own, however many others there are.
  for (const field of ["0", "1", ...namedFields(options)]) grid.idOf(symbolOfField(field));
  const scanner = new FieldScanner(table, width, (field) => grid.idOf(symbolOfField(field)));
  eachRow(table, scanner, options, (ids, y) => grid.ids.set(ids, y * width));
  return readSymbols(grid, "matrix", (position) => locate(rows, width, position), options);
}

const namedFields = ({ wall = "", floor = "" }: ReadOptions): string[] => [wall, floor].flatMap(itemsOfText);

const locate = (rows: Table["rows"], width: number, position: number): { line: number; column: number } => ({
  line: rows[Math.floor(position / width)].number,
  column: (position % width) + 1,
});

/** Measured terrain has a different number in every field. Those past this many share one entry of the legend. */
const MOST_LISTED_COSTS = 200;

function sketchCosts(table: Table, width: number, options: ReadOptions): Sketch {
  const grid = new SymbolGrid(width, table.rows.length, options);
  const given = new Map(Object.entries(options.tileCosts ?? {}).map(([field, cost]) => [symbolOfField(field), cost]));
  const named = new Set([...given.keys(), ...namedFields(options).map(symbolOfField)]);
  // The scanner gives a cost that is not listed as itself, and any other field as its id, negated.
  const scanner = new FieldScanner(table, width, (field) => {
    const symbol = symbolOfField(field);
    const isListed =
      grid.symbols.length < MOST_LISTED_COSTS || grid.has(symbol) || named.has(symbol) || !isCost(Number(symbol));
    return isListed ? -grid.idOf(symbol) : Number(symbol);
  });
  let further: Float64Array | undefined;
  eachRow(table, scanner, options, (values, y) => {
    for (let x = 0, position = y * width; x < width; x++, position++) {
      if (values[x] > 0) {
        further ??= new Float64Array(grid.ids.length);
        further[position] = values[x];
      }
      const id = values[x] > 0 ? grid.idOf(FURTHER) : -values[x];
      grid.ids[position] = id;
    }
  });

  const tallies = grid.tallies();
  const drawn = WALL_SYMBOLS.find((symbol) => grid.has(symbol));
  const census = { grid, isMatrix: true };
  const namedWalls = symbolsIn(options.wall, census) ?? [drawn];
  const floors = ["*", ".", ...(drawn ? ["", ...FLOOR_SYMBOLS] : []), ...(symbolsIn(options.floor, census) ?? [])];
  const roles = {
    walls: [] as string[],
    ends: new Map<string, End>(),
    costs: given,
    unknown: [] as (typeof tallies)[number][],
  };
  for (const tally of tallies.filter(({ symbol }) => !given.has(symbol))) {
    const { symbol } = tally;
    const [number, end] = [symbol === FURTHER ? 1 : numberOf(symbol), endOfLetter(symbol)];
    if (namedWalls.includes(symbol) || number === 0 || number === Infinity) roles.walls.push(symbol);
    else if (isCost(number)) roles.costs.set(symbol, number);
    else if (end !== undefined) roles.ends.set(symbol, end);
    else if (!floors.includes(symbol) && (options.wall === undefined || number < 0)) roles.unknown.push(tally);
  }
  const read = grid.read(roles);
  further?.forEach((cost, position) => {
    if (cost > 0) read.board.setCost(position, cost);
  });
  const [doubt] = roles.unknown
    .slice(0, 1)
    .map(({ symbol, first }) => refusal("no-cost", { symbol: show(symbol), ...locate(table.rows, width, first) }));
  const legend = read.legend.map((entry) => (entry.name === FURTHER ? { ...entry, cost: undefined } : entry));
  return { format: "matrix", ...read, legend, notices: [], doubt };
}
