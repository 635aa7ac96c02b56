import { type Board, directionUnder, linksOf, NONE, UNDERPASS_COST } from "@bearings/core/internal/maze";
import type { Lattice } from "./lattice.ts";
import type { Drawing } from "./wall-rows.ts";

/* In a weave maze the passage on top has double walls on both sides, and another passage goes under them. */

const DOUBLE_WALLS = /[║═H=]/;

/** The cells on either side of a crossing. */
type Underpass = readonly [number, number];

/** Finds the crossings in a drawing, and gives it back with plain walls in their place. */
export function findUnderpasses(drawing: Drawing, lattice: Lattice): { plain: Drawing; underpasses: Underpass[] } {
  const { style, rows } = drawing;
  const { left, pitch, width, levels } = lattice;
  const underpasses: Underpass[] = [];
  const isWeave = !DOUBLE_WALLS.test(rows[0].text) && rows.some(({ text }) => DOUBLE_WALLS.test(text));
  if (style === "underscores" || pitch < 2 || !isWeave) return { plain: drawing, underpasses };

  const texts = rows.map(({ text }) => text.split(""));
  const [upright, level] = style === "box" ? ["║", "═"] : ["H", "="];
  const height = levels.length - 1;
  for (let y = 0; y < height; y++) {
    const [above, inside, below] = [levels[y], (levels[y] + levels[y + 1]) >> 1, levels[y + 1]].map((at) => texts[at]);
    for (let x = 0; x < width; x++) {
      const [cell, post] = [y * width + x, left + x * pitch];
      // Each wall is made plain at once, so the cell between two crossings is not mistaken for a third.
      if (x > 0 && x < width - 1 && inside[post] === upright && inside[post + pitch] === upright) {
        underpasses.push([cell - 1, cell + 1]);
        inside[post] = inside[post + pitch] = "|";
      } else if (y > 0 && y < height - 1 && above[post + 1] === level && below[post + 1] === level) {
        underpasses.push([cell - width, cell + width]);
        for (const wall of [above, below]) wall.fill("-", post + 1, post + pitch);
      }
    }
  }
  return { plain: { style, rows: rows.map(({ number }, y) => ({ number, text: texts[y].join("") })) }, underpasses };
}

/** Adds the underpasses to a board whose passages are already open. They can go only under a straight corridor. */
export function addUnderpasses(board: Board, underpasses: readonly Underpass[]): void {
  for (const [from, to] of underpasses) {
    const link = { from, to, cost: UNDERPASS_COST, oneWay: false };
    if (board.isFloor(from) && board.isFloor(to) && directionUnder(board, link) !== NONE) linksOf(board).add(link);
  }
}
