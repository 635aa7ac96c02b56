import type { Maze } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { createMaze } from "@bearings/core/internal/maze";
import { notice, refusal, unclear } from "../facts/fact.ts";
import { setting } from "../reading/advice.ts";
import { readingOf } from "../reading/ends.ts";
import { decodeText, type Input } from "../reading/input.ts";
import { indentOf, type Line, skippedNotices, splitLines } from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import { progressOver } from "../reading/progress.ts";
import type { Reader, Reading } from "../reading/reader.ts";
import { checkSize, type Sketch } from "../reading/sketch.ts";
import { SymbolGrid } from "../reading/symbol-grid.ts";

const PASSABLE = ".GS";
const BLOCKED = "@OTW";
const HEADER_LINE = /^\s*(type\s+\S+|height\s+\S+|width\s+\S+|map)$/i;

/** A Moving AI `.map` file. It has no ends, so the maze's are its first and last floor. */
export function readMovingAi(content: Uint8Array | string): Maze {
  const { board, doubt } = sketchMovingAi(splitLines(decodeText(content)), {});
  if (doubt !== undefined) throw doubt;
  return createMaze(board);
}

export const movingAiReader: Reader = {
  // Below its header, the file is a picture of tiles.
  formats: ["movingai", "tiles"],
  takes: ["wall", "tileCosts"],
  hasSignature: ({ head }: Input): boolean => hasMovingAiHeader(splitLines(head)),
  read: ({ lines }: Input, options: ReadOptions): Reading => readingOf(sketchMovingAi(lines, options), options),
};

function hasMovingAiHeader(lines: readonly Line[]): boolean {
  return lines.slice(0, 20).some(({ text }) => /^\s*type\s+octile$/i.test(text)) || headerOf(lines).length >= 3;
}

/** The lines up to and including `map`. */
function headerOf(lines: readonly Line[]): Line[] {
  const last = lines.slice(0, 20).findIndex(({ text }) => /^\s*map$/i.test(text));
  return lines.slice(0, last + 1).filter(({ text }) => HEADER_LINE.test(text));
}

function sketchMovingAi(lines: readonly Line[], options: ReadOptions): Sketch {
  const header = headerOf(lines);
  if (header.length === 0) throw refusal("no-map-line");
  const [width, height] = [sizeIn(header, "width"), sizeIn(header, "height")];
  checkSize(width, height, options);

  const first = lines.indexOf(header[header.length - 1]) + 1;
  const rows = lines.slice(first, first + height);
  const isRow = (line?: Line): boolean => line?.text.trim().length === width && /^\s*[.GS@OTW]+$/.test(line.text);
  if (rows.length < height) throw refusal("few-rows", { count: height, found: rows.length });
  if (isRow(lines[first + height])) {
    throw refusal("extra-row", { height, line: lines[first + height].number });
  }
  const ragged = rows.find(({ text }) => text.trim().length !== width);
  if (ragged !== undefined) {
    throw refusal("row-length", { line: ragged.number, count: ragged.text.trim().length, width });
  }

  const grid = new SymbolGrid(width, height, options);
  const idOfUnit = new Int32Array(2 ** 16).fill(-1);
  const costs = new Map(Object.entries(options.tileCosts ?? {}));
  const report = progressOver(height, options);
  for (const [y, row] of rows.entries()) {
    report(y);
    const indent = indentOf(row);
    for (let x = 0; x < width; x++) {
      const unit = row.text.charCodeAt(indent + x);
      if (idOfUnit[unit] === -1) idOfUnit[unit] = grid.idOf(row.text[indent + x]);
      grid.ids[y * width + x] = idOfUnit[unit];
    }
  }
  const notices = skippedNotices(lines, lines.slice(lines.indexOf(header[0]), first + height));
  const unused = [...costs.keys()].filter((symbol) => !grid.symbols.includes(symbol));
  if (unused.length > 0) notices.push(notice("unused-costs", { symbols: unused.map(show) }));
  const { wall, floor } = options;
  const walls =
    wall === undefined && floor !== undefined
      ? grid.symbols.filter((symbol) => !floor.includes(symbol))
      : [...(wall ?? BLOCKED)];
  const isKnown = (symbol: string): boolean =>
    (wall ?? floor) !== undefined || costs.has(symbol) || (PASSABLE + BLOCKED).includes(symbol);
  const unknown = grid.tallies().filter(({ symbol }) => !isKnown(symbol));
  const doubt = unknown.slice(0, 1).map(({ symbol, first }) => {
    const row = rows[Math.floor(first / width)];
    const found = { symbol: show(symbol), line: row.number, column: indentOf(row) + (first % width) + 1 };
    return unclear(notice("unknown-symbol", found), [[setting("wall", BLOCKED)], [setting("floor", PASSABLE)]]);
  });
  return { format: "movingai", ...grid.read({ walls, ends: new Map(), costs, unknown }, doubt[0]), notices };
}

function sizeIn(header: readonly Line[], name: string): number {
  const line = header.find(({ text }) => text.trim().toLowerCase().startsWith(name));
  if (line === undefined) throw refusal("no-map-size", { name });
  const value = line.text.trim().slice(name.length).trim();
  if (/^\d+$/.test(value) && Number(value) > 0) return Number(value);
  throw refusal("bad-map-size", { name, line: line.number, typed: show(value) });
}
