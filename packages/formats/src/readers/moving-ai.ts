import type { Maze } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { createMaze, linkTiles, WALL } from "@bearings/core/internal/maze";
import type { Input } from "../reading/input.ts";
import { indentOf, type Line, placeOf, skippedNotices, splitLines } from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import { ReadError } from "../reading/read-error.ts";
import type { Reader, Reading } from "../reading/reader.ts";
import { readingOf } from "../reading/reading-of.ts";
import { blankBoard, checkSize, type Sketch } from "../reading/sketch.ts";

const PASSABLE = ".GS";
const BLOCKED = "@OTW";
const HEADER_LINE = /^\s*(type\s+\S+|height\s+\S+|width\s+\S+|map)$/i;

/** A Moving AI `.map` file. It has no ends, so the maze's are its first and last floor. */
export function readMovingAi(text: string): Maze {
  return createMaze(sketchMovingAi(splitLines(text), {}).board);
}

export const movingAiReader: Reader = {
  name: "a Moving AI map",
  // Under its header it is a picture of tiles.
  formats: ["movingai", "tiles"],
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
  if (header.length === 0) throw new ReadError('a Moving AI header must end with the line "map"', "inputFormat");
  const [width, height] = [sizeIn(header, "width"), sizeIn(header, "height")];
  checkSize(width, height, options);

  const first = lines.indexOf(header[header.length - 1]) + 1;
  const rows = lines.slice(first, first + height);
  const isRow = (line?: Line): boolean => line?.text.trim().length === width && /^\s*[.GS@OTW]+$/.test(line.text);
  if (rows.length < height) throw new ReadError(`the header gives ${height} rows, but the map has ${rows.length}`);
  if (isRow(lines[first + height])) {
    throw new ReadError(`the header gives ${height} rows, but line ${lines[first + height].number} is one more`);
  }
  const ragged = rows.find(({ text }) => text.trim().length !== width);
  if (ragged !== undefined) {
    throw new ReadError(`line ${ragged.number} has ${ragged.text.trim().length} tiles, but the header gives ${width}`);
  }

  const board = blankBoard("blocks", width, height, options);
  for (const [y, row] of rows.entries()) {
    const indent = indentOf(row);
    for (let x = 0; x < width; x++) {
      const tile = row.text[indent + x];
      if ((options.wall ?? BLOCKED).includes(tile)) board.kinds[y * width + x] = WALL;
      else if (options.wall === undefined && !PASSABLE.includes(tile)) {
        const cause = `unknown terrain ${show(tile)} at ${placeOf(row, indent + x)}`;
        throw new ReadError(`${cause}; with --wall ${BLOCKED} every other character is floor`, "wall");
      }
    }
  }
  linkTiles(board);
  const notices = skippedNotices(lines, lines.slice(lines.indexOf(header[0]), first + height));
  return { format: "movingai", board, marks: [], notices };
}

function sizeIn(header: readonly Line[], name: string): number {
  const line = header.find(({ text }) => text.trim().toLowerCase().startsWith(name));
  if (line === undefined) throw new ReadError(`the Moving AI header gives no ${name}`, "inputFormat");
  const value = line.text.trim().slice(name.length).trim();
  if (/^\d+$/.test(value) && Number(value) > 0) return Number(value);
  throw new ReadError(`the ${name} on line ${line.number} must be a whole number above 0, not ${show(value)}`);
}
