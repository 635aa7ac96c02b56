import { show } from "@bearings/core/internal/errors";
import { refusal } from "../../facts/fact.ts";
import { readSymbols } from "../../guess/read-symbols.ts";
import type { Layout } from "../../layouts/layout.ts";
import type { Tiles } from "../../layouts/tiles.ts";
import { commonest, type Line } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressOver } from "../../reading/progress.ts";
import type { End, Sketch } from "../../reading/sketch.ts";
import { SymbolGrid } from "../../reading/symbol-grid.ts";
import type { Parts } from "./parts.ts";

/** The `{grid}` of a file. Without `tiles`, the meaning of its symbols is guessed as in any other. */
export function sketchGrid({ rows, rest, ...size }: Parts, { tiles }: Layout, options: ReadOptions): Sketch {
  const hasBlankFloor = tiles?.floor === " ";
  const isSeparated = !hasBlankFloor && isSeparatedRow(rows[0], size.width, tiles);
  const isTrimmed = tiles !== undefined && !hasBlankFloor;
  const symbolsIn = ({ text }: Line): string[] =>
    isSeparated
      ? text
          .trim()
          .replace(/,$/, "")
          .split(/[\s,]+/)
      : [...(isTrimmed ? text.trim() : text)];
  const width = size.width ?? commonest(rows.slice(0, 9).map((row) => symbolsIn(row).length));
  const height = size.height ?? rows.length;
  const mayBeShort =
    hasBlankFloor || (!isSeparated && tiles === undefined && rows.some(({ text }) => text.includes(" ")));

  const grid = new SymbolGrid(width, height, options);
  grid.idOf(" ");
  const lineOfRow: number[] = [];
  const report = progressOver(rows.length, options);
  for (const [index, row] of rows.entries()) {
    report(index);
    const symbols = symbolsIn(row);
    if (symbols.length > width || (symbols.length < width && !mayBeShort)) {
      throw refusal("row-length", { line: row.number, count: symbols.length, width });
    }
    const y = rows.length === height ? index : row.number - rows[0].number;
    const ids = symbols.map((symbol) => grid.idOf(symbol));
    grid.ids.set(ids, y * width);
    lineOfRow[y] = row.number;
  }
  if (
    rest !== undefined &&
    width > 2 &&
    symbolsIn(rest).length === width &&
    symbolsIn(rest).every((symbol) => grid.symbols.includes(symbol))
  ) {
    throw refusal("extra-row", { height, line: rest.number });
  }

  const locate = (position: number): { line: number; column: number } => ({
    line: lineOfRow[Math.floor(position / width)],
    column: (position % width) + 1,
  });
  const isNumbers = grid.symbols.some((symbol) => /^[01]$/.test(symbol));
  if (tiles === undefined || options.wall !== undefined) {
    return readSymbols(grid, isNumbers ? "matrix" : "tiles", locate, { ...options, tiles: options.tiles });
  }
  const costs = new Map(Object.entries(options.tileCosts ?? {}));
  const ends = new Map<string, End>(tiles.ends?.map((symbol, index) => [symbol, index === 0 ? "start" : "goal"]));
  const known = [tiles.wall, tiles.floor, ...ends.keys(), ...costs.keys()];
  const stranger = grid.tallies().find(({ symbol }) => !known.includes(symbol));
  if (stranger !== undefined) {
    throw refusal("not-a-tile", { symbol: show(stranger.symbol), ...locate(stranger.first), tiles: known.map(show) });
  }
  return { format: "layout", ...grid.read({ walls: [tiles.wall], ends, costs }), notices: [] };
}

/** Whether spaces or commas separate a row's tiles. The file may differ in this from what `tiles` says. */
function isSeparatedRow({ text }: Line, width: number | undefined, tiles: Tiles | undefined): boolean {
  const fields = text
    .trim()
    .replace(/,$/, "")
    .split(/[\s,]+/);
  if (width !== undefined) return fields.length === width;
  return fields.length > 1 && (tiles !== undefined || fields.every((field) => /^(.|-?\d+)$/u.test(field)));
}
