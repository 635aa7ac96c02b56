import type { Maze } from "@bearings/core";
import { boardOf, FLOOR } from "@bearings/core/internal/maze";
import { C_COMMENT, definesFor } from "../reading/c-defines.ts";

/** The rows of a `blocks` maze as text, one at a time. `floor`, `wall` and `separator` are ASCII. */
export function* tileRows(tiles: Maze, floor: string, wall: string, separator: string = ""): Generator<string> {
  const { kinds } = boardOf(tiles);
  const { width, height } = tiles;
  const step = 1 + separator.length;
  const row = new TextEncoder().encode(`${floor}${separator}`.repeat(width - 1) + floor);
  const decoder = new TextDecoder();
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) row[x * step] = (kinds[y * width + x] === FLOOR ? floor : wall).charCodeAt(0);
    yield decoder.decode(row);
  }
}

export function* csvLines(tiles: Maze): Generator<string> {
  yield* tileRows(tiles, "0", "1", ",");
}

export function* jsonMatrixLines(tiles: Maze): Generator<string> {
  yield "[";
  let left = tiles.height;
  for (const row of csvLines(tiles)) yield `  [${row}]${--left > 0 ? "," : ""}`;
  yield "]";
}

export function* cLines(tiles: Maze): Generator<string> {
  yield C_COMMENT;
  yield* definesFor(tiles);
  yield "";
  yield "static const unsigned char maze[MAZE_HEIGHT][MAZE_WIDTH] = {";
  for (const row of csvLines(tiles)) yield `  {${row}},`;
  yield "};";
}
