import { show } from "@bearings/core/internal/errors";
import { isCost, linkTiles, WALL } from "@bearings/core/internal/maze";
import { refusal } from "../../facts/fact.ts";
import { commonest } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressOver } from "../../reading/progress.ts";
import { addMark, blankBoard, type Mark, type Sketch } from "../../reading/sketch.ts";
import { SymbolGrid } from "../../reading/symbol-grid.ts";
import { FLOOR_SYMBOLS, WALL_SYMBOLS } from "../legend.ts";
import { endOfLetter } from "../marks.ts";
import { readSymbols } from "../read-symbols.ts";
import { FieldScanner } from "./field-scanner.ts";
import { bare, numberOf, symbolOfField, type Table } from "./table.ts";

const MOST_SUSPECTS = 16;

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
  // A ragged row usually shows by its length, which spares reading a large file up to it.
  const usual = commonest(rows.map(({ text }) => text.length));
  for (const y of [...rows.keys()].filter((y) => rows[y].text.length !== usual).slice(0, MOST_SUSPECTS)) read(y);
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
  for (const field of ["0", "1", ...(options.wall?.split(",") ?? [])]) grid.idOf(symbolOfField(field));
  const scanner = new FieldScanner(table, width, (field) => grid.idOf(symbolOfField(field)));
  eachRow(table, scanner, options, (ids, y) => grid.ids.set(ids, y * width));
  const locate = (position: number): { line: number; column: number } => ({
    line: rows[Math.floor(position / width)].number,
    column: (position % width) + 1,
  });
  return readSymbols(grid, "matrix", locate, options);
}

/** What a field of costs can be besides a cost. */
const [UNKNOWN, START, GOAL] = [-1, -2, -3];

function sketchCosts(table: Table, width: number, options: ReadOptions): Sketch {
  const { rows, fieldsOf } = table;
  const board = blankBoard("blocks", width, rows.length, options);
  const marks: Mark[] = [];
  eachRow(table, new FieldScanner(table, width, costReader(table, options)), options, (costs, y) => {
    for (let x = 0, position = y * width; x < width; x++, position++) {
      const cost = costs[x];
      if (cost === Infinity) board.kinds[position] = WALL;
      else if (cost > 0) board.setCost(position, cost);
      else if (cost !== UNKNOWN) addMark(marks, cost === START ? "start" : "goal", position);
      else throw refusal("no-cost", { symbol: show(bare(fieldsOf(rows[y])[x])), line: rows[y].number, column: x + 1 });
    }
  });
  linkTiles(board);
  return { format: "matrix", board, marks, notices: [] };
}

function costReader({ rows }: Table, { wall, tileCosts = {} }: ReadOptions): (field: string) => number {
  const drawn = WALL_SYMBOLS.find((symbol) => rows.some(({ text }) => text.includes(symbol)));
  const isField = wall !== undefined && (wall.includes(",") || rows.some(({ text }) => text.includes(wall)));
  const walls = (wall === undefined ? [drawn ?? "0"] : isField ? wall.split(",") : [...wall]).map(symbolOfField);
  const floors = drawn === undefined ? ["*", "."] : ["", ...WALL_SYMBOLS, ...FLOOR_SYMBOLS];
  const given = new Map(Object.entries(tileCosts).map(([field, cost]) => [symbolOfField(field), cost]));
  return (field: string): number => {
    const [symbol, number] = [symbolOfField(field), numberOf(bare(field))];
    if (given.has(symbol)) return given.get(symbol) as number;
    if (walls.includes(symbol) || number === 0 || number === Infinity) return Infinity;
    if (!Number.isNaN(number)) return isCost(number) ? number : UNKNOWN;
    const end = endOfLetter(symbol);
    if (end !== undefined) return end === "start" ? START : GOAL;
    return floors.includes(symbol) || wall !== undefined ? 1 : UNKNOWN;
  };
}
