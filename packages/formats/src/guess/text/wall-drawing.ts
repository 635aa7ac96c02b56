import { EAST, includes, NORTH, SOUTH } from "@bearings/core/internal/maze";
import { placeOf } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { addMark, blankBoard, endOfLetter, type Mark, type Sketch } from "../../reading/sketch.ts";
import { carveCells, type ThinWalls } from "../../reading/thin-walls.ts";
import { checkNotCollapsed } from "./find-rows.ts";
import { type Lattice, latticeOf } from "./lattice.ts";
import { ACROSS, armsOf, DOWN } from "./line-characters.ts";
import type { Drawing } from "./wall-rows.ts";

/** A drawing with thin walls. Any character but a line, in a cell or in a wall's place, is no wall. */
export function sketchDrawing(found: Drawing, options: ReadOptions): Sketch {
  if (options.inputFormat === undefined) {
    checkNotCollapsed(found.rows, (character) => /[|+o│]/.test(character), Infinity);
  }
  const drawing = { ...found, rows: found.rows.map(({ text, number }) => ({ text: oneUnitEach(text), number })) };
  const lattice = latticeOf(drawing);
  const board = blankBoard("square", lattice.width, lattice.levels.length - 1, options);
  const marks = marksOf(drawing, lattice);
  const ends = marks.map(({ position }) => position);
  return { format: "walls", board, marks, gaps: carveCells(board, wallsOf(drawing, lattice), ends), notices: [] };
}

/** Makes a character beyond the basic plane take one column, like any other. */
const oneUnitEach = (text: string): string => text.replace(/[\u{10000}-\u{10ffff}]/gu, "?").replaceAll("\ufe0f", "");

function wallsOf({ style, rows }: Drawing, { left, pitch, width, levels }: Lattice): ThinWalls {
  const isLevel = (character: string): boolean =>
    style === "underscores" ? character === "_" : armsOf(character) === ACROSS;
  // An editor that trims a text takes the space from before an underscore drawing's top wall.
  const isTrimmed =
    style === "underscores" && rows[0].text[left] === "_" && rows[0].text.length === left + pitch * width - 1;
  return {
    across(x: number, y: number): boolean {
      const { text } = rows[levels[y]];
      const post = left + x * pitch - Number(isTrimmed && y === 0);
      if (pitch === 1) return includes(armsOf(text[post]), EAST);
      for (let column = post + 1; column < post + pitch; column++) {
        const isMiddle = Math.abs(2 * (column - post) - pitch) <= 1;
        if (!isLevel(text[column]) && (isMiddle || (text[column] ?? " ") !== " ")) return false;
      }
      return true;
    },
    down(x: number, y: number): boolean {
      const armsAt = (level: number): number => armsOf(rows[level].text[left + x * pitch]);
      const [above, below] = [levels[y], levels[y + 1]];
      if (below > above + 1 || style === "underscores") return armsAt((above + below + 1) >> 1) === DOWN;
      return style === "box" && includes(armsAt(above), SOUTH) && includes(armsAt(below), NORTH);
    },
  };
}

/** Each letter that stands alone marks its cell. In or beside the outer wall, it marks the cell just inside. */
function marksOf({ style, rows }: Drawing, { left, pitch, width, levels }: Lattice): Mark[] {
  const marks: Mark[] = [];
  let y = 0;
  for (const [index, row] of rows.entries()) {
    const isBelow = style === "underscores" ? index > levels[y + 1] : index >= levels[y + 1];
    if (isBelow && y < levels.length - 2) y++;
    for (const { 0: letters, index: column } of row.text.matchAll(/[\p{L}\d]+/gu)) {
      // A micromouse post can touch a letter.
      const end = endOfLetter(letters.length === 3 ? letters.replace(/^o(.)o$/, "$1") : letters);
      const x = Math.floor((column - left) / pitch);
      if (end === undefined || column < left - 2 || column > left + pitch * width + 2) continue;
      addMark(marks, end, y * width + Math.max(0, Math.min(x, width - 1)), placeOf(row, column));
    }
  }
  return marks;
}
