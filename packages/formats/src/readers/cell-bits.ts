import { EAST, NORTH, SOUTH, WEST } from "@bearings/core/internal/maze";
import { refusal } from "../facts/fact.ts";
import type { InputFormat, ReadOptions } from "../reading/options.ts";
import { blankBoard, type Sketch } from "../reading/sketch.ts";
import { carveCells } from "../reading/thin-walls.ts";

/** A number for each cell, row by row from the top, whose bits are its sides. */
export interface CellBits {
  readonly width: number;
  readonly height: number;
  readonly values: Uint8Array;
}

/** The bit of each side, and the bits to flip so that a set one is a wall. */
export interface Sides {
  readonly bits: Readonly<Record<number, number>>;
  readonly flip: number;
}

export const CLOCKWISE_WALLS: Sides = { bits: { [NORTH]: 1, [EAST]: 2, [SOUTH]: 4, [WEST]: 8 }, flip: 0 };

/** A maze's outer wall usually has two gaps: an entrance and an exit. */
const USUAL_GAPS = 2;

const wallTest =
  ({ values }: CellBits, { bits, flip }: Sides) =>
  (cell: number, side: number): boolean =>
    ((values[cell] ^ flip) & bits[side]) !== 0;

/** Calls `visit` with each two neighbours of which only one has a wall between them. */
function eachDisagreement(cells: CellBits, sides: Sides, visit: (cell: number, neighbour: number) => void): void {
  const { width, values } = cells;
  const hasWall = wallTest(cells, sides);
  for (let cell = 0; cell < values.length; cell++) {
    if (cell % width > 0 && hasWall(cell, WEST) !== hasWall(cell - 1, EAST)) visit(cell - 1, cell);
    if (cell >= width && hasWall(cell, NORTH) !== hasWall(cell - width, SOUTH)) visit(cell - width, cell);
  }
}

/**
 * Counts the walls that only one side has, and the outer wall's gaps beyond the usual two. With `isCutShort`, the
 * bottom is not checked.
 */
export function countFaults(cells: CellBits, sides: Sides, isCutShort: boolean = false): number {
  const { width, height, values } = cells;
  const hasWall = wallTest(cells, sides);
  let [faults, gaps] = [0, 0];
  eachDisagreement(cells, sides, () => faults++);
  for (let x = 0; x < width; x++) {
    gaps += Number(!hasWall(x, NORTH)) + Number(!isCutShort && !hasWall(values.length - 1 - x, SOUTH));
  }
  for (let y = 0; y < height; y++)
    gaps += Number(!hasWall(y * width, WEST)) + Number(!hasWall((y + 1) * width - 1, EAST));
  return faults + Math.max(gaps - USUAL_GAPS, 0);
}

/** Refuses a wall that only one of its two cells has. */
export function sketchCellBits(format: InputFormat, cells: CellBits, sides: Sides, options: ReadOptions): Sketch {
  const { width, height } = cells;
  const textOf = (cell: number): string => `${cell % width},${Math.floor(cell / width)}`;
  eachDisagreement(cells, sides, (cell, neighbour) => {
    throw refusal("one-sided-wall", { cell: textOf(cell), neighbour: textOf(neighbour) });
  });
  const hasWall = wallTest(cells, sides);
  const board = blankBoard("square", width, height, options);
  const gaps = carveCells(board, {
    across: (x: number, y: number): boolean =>
      y < height ? hasWall(y * width + x, NORTH) : hasWall((y - 1) * width + x, SOUTH),
    down: (x: number, y: number): boolean =>
      x < width ? hasWall(y * width + x, WEST) : hasWall(y * width + x - 1, EAST),
  });
  return { format, board, marks: [], gaps, notices: [] };
}
