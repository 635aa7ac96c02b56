import type { BearingsError } from "@bearings/core";
import { WALL } from "@bearings/core/internal/maze";
import { refusal } from "../facts/fact.ts";
import { setting } from "../reading/advice.ts";
import type { Line } from "../reading/lines.ts";
import type { Sketch } from "../reading/sketch.ts";
import type { Header } from "./header.ts";

/** In a smaller grid, three walled sides may be chance. */
const LEAST_WALLED = 15;

/**
 * A doubt if the file seems to stop before its maze does: the bottom is open while the other three sides are walled, or
 * while the header gives more rows. `last` is the maze's last row, and the file's last line.
 */
export function cutShort({ board, format }: Sketch, header: Header, last: Line): BearingsError | undefined {
  const { grid, kinds } = board;
  const { width, height, size } = grid;
  if (!board.hasWallTiles) return undefined;
  const openAlong = (first: number, step: number, count: number): number => {
    let open = 0;
    for (let index = 0; index < count; index++) open += Number(kinds[first + index * step] !== WALL);
    return open;
  };
  const bottom = openAlong(size - width, 1, width);
  const others = openAlong(0, 1, width) + openAlong(0, width, height - 1) + openAlong(width - 1, width, height - 1);
  const isWalled = others <= 2 && width + 2 * (height - 1) - others >= LEAST_WALLED && height > 2;
  const isCut = (isWalled && 2 * bottom > width) || (bottom > 1 && header.statesMoreRows(width, height));
  return isCut ? refusal("cut-short", { line: last.number, advice: [setting("inputFormat", format)] }) : undefined;
}
