import type { Maze } from "@bearings/core";
import { type Overlay, pictureOf, renderRows } from "@bearings/render-ascii";
import { printLines } from "../io/output.ts";
import { type CharsetChoice, resolveCharset } from "./charset.ts";
import { paint } from "./paint.ts";

/** Draws a maze on standard output. Walls stay characters even in colour, so that the drawing can be copied. */
export async function printMaze(maze: Maze, charset: CharsetChoice, overlay?: Overlay): Promise<void> {
  const tileWidth = process.stdout.isTTY && 2 * maze.width <= process.stdout.columns ? 2 : 1;
  const picture = pictureOf(maze, { charset: resolveCharset(charset), overlay, tileWidth });
  function* lines(): Generator<string> {
    for (const row of renderRows(picture)) yield paint(row);
  }
  await printLines(lines());
}
