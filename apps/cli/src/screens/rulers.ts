import type { Maze } from "@bearings/core";
import type { Picture, Room } from "@bearings/render-ascii";
import chalk from "chalk";
import { spaces } from "../terminal/columns.ts";
import type { Block } from "./layout.tsx";

/** A whole maze with its rows and columns numbered from `base`. Without room for that, the block stays as it is. */
export function numbered(block: Block, { width, height }: Maze, picture: Picture, base: number, room: Room): Block {
  const gutter = String(height - 1 + base).length + 1;
  const digits = String(width - 1 + base).length;
  if (picture.columns + gutter > room.columns || picture.rows + digits > room.rows) return block;

  // A number is written downwards over its column, so that it fits a tile that is one character wide.
  const rulers = Array.from({ length: digits }, () => [...spaces(picture.columns)]);
  for (let x = 0; x < width; x++) {
    for (const [line, digit] of [...String(x + base).padStart(digits)].entries())
      rulers[line][picture.place({ x, y: 0 }).x] = digit;
  }
  const labels = new Map(Array.from({ length: height }, (_, y) => [picture.place({ x: 0, y }).y, `${y + base} `]));
  return {
    columns: gutter + block.columns,
    lines: [
      ...rulers.map((ruler) => chalk.dim(spaces(gutter) + ruler.join(""))),
      ...block.lines.map((line, row) => chalk.dim((labels.get(row) ?? "").padStart(gutter)) + line),
    ],
  };
}
