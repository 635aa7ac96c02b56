import type { Maze } from "@bearings/core";
import { boardOf, floorAreas } from "@bearings/core/internal/maze";
import type { Picture } from "./picture.ts";

/** The part of a maze's picture that shows one floor. Positions on other floors lie outside it. */
export function pictureOfFloor(whole: Picture, maze: Maze, floor: number): Picture {
  const shifts = floorAreas(boardOf(maze)).map(({ x }) => whole.place({ x, y: 0 }).x - whole.place({ x: 0, y: 0 }).x);
  const shift = shifts[floor];
  return {
    columns: whole.columns - shifts[shifts.length - 1],
    rows: whole.rows,
    place: (point) => ({ x: whole.place(point).x - shift, y: whole.place(point).y }),
    row: (y, left, right) => whole.row(y, left + shift, right + shift),
  };
}
