import { type Board, EAST, includes, NORTH, SOUTH } from "@bearings/core/internal/maze";
import { type LegendEntry, legendOfBoard } from "../../reading/legend.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressOver } from "../../reading/progress.ts";
import { addMark, blankBoard, MAX_MARKS, type Mark, type Sketch } from "../../reading/sketch.ts";
import { legendOfSymbols } from "../../reading/symbol-grid.ts";
import { carveCells, type ThinWalls } from "../../reading/thin-walls.ts";
import { chooseMarks, endOfLetter } from "../marks.ts";
import { addUnderpasses, findUnderpasses } from "./crossings.ts";
import { checkNotCollapsed } from "./find-rows.ts";
import { type Lattice, latticeOf } from "./lattice.ts";
import { ACROSS, armsOf, DOWN } from "./line-characters.ts";
import type { Drawing } from "./wall-rows.ts";

/** Reads a drawing with thin walls. Only line characters are walls. */
export function sketchDrawing(found: Drawing, options: ReadOptions): Sketch {
  if (options.inputFormat === undefined) {
    checkNotCollapsed(found.rows, (character) => /[|+o│]/.test(character), Infinity);
  }
  const drawn = { ...found, rows: found.rows.map(({ text, number }) => ({ text: oneUnitEach(text), number })) };
  const lattice = latticeOf(drawn, progressOver(drawn.rows.length, options, 0, 0.4));
  const { plain: drawing, underpasses } = findUnderpasses(drawn, lattice);
  const board = blankBoard("square", lattice.width, lattice.levels.length - 1, options);
  const { marks, notices, legend, entryAt } = readCells(board, textsInCells(drawing, lattice), options);
  const ends = marks.map(({ position }) => position);
  const gaps = carveCells(board, wallsOf(drawing, lattice), ends, progressOver(board.grid.height, options, 0.4));
  addUnderpasses(board, underpasses);
  return { format: "walls", board, marks, gaps, notices, legend: [...legend, ...legendOfBoard(board)], entryAt };
}

/** Makes a character outside the Basic Multilingual Plane take one column, like any other. */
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

/** Gives the board its costs, and finds the marks among what is written in the cells. */
function readCells(
  board: Board,
  texts: ReadonlyMap<string, readonly number[]>,
  options: ReadOptions,
): Pick<Sketch, "marks" | "notices" | "entryAt"> & { legend: LegendEntry[] } {
  const costs = new Map(Object.entries(options.tileCosts ?? {}));
  for (const [symbol, cost] of costs) for (const cell of texts.get(symbol) ?? []) board.setCost(cell, cost);
  const tallies = [...texts].map(([symbol, cells]) => ({
    symbol,
    count: new Set(cells).size,
    onRim: 0,
    first: cells[0],
  }));
  const open = tallies.filter(({ symbol }) => !costs.has(symbol) && !options.floor?.includes(symbol));
  const chosen = chooseMarks(open, (symbol) => ".:*".includes(symbol), options);
  const ends = new Map(chosen.ends);
  if (typeof options.from === "string") ends.set(options.from, "start");
  for (const place of [options.to].flat()) if (typeof place === "string") ends.set(place, "goal");
  const entries = new Map([...texts.values()].flatMap((cells, entry) => cells.map((cell) => [cell, entry])));
  const marks: Mark[] = [];
  for (const [symbol, end] of ends) for (const cell of texts.get(symbol) ?? []) addMark(marks, end, cell);
  return {
    marks: marks.sort((a, b) => a.position - b.position),
    notices: chosen.notices,
    legend: legendOfSymbols(tallies, { walls: [], ends, costs }),
    entryAt: (cell: number): number => entries.get(cell) ?? -1,
  };
}

/** More kinds of text than this are distances or labels. */
const MOST_TEXTS = 2 ** 10;

/** The cells of each letter, number or sign that stands alone. In or beside the outer wall, it is in the cell inside. */
function textsInCells({ style, rows }: Drawing, { left, pitch, width, levels }: Lattice): Map<string, number[]> {
  const texts = new Map<string, number[]>();
  let y = 0;
  for (const [index, row] of rows.entries()) {
    const isBelow = style === "underscores" ? index > levels[y + 1] : index >= levels[y + 1];
    if (isBelow && y < levels.length - 2) y++;
    for (const { 0: word, index: column } of row.text.matchAll(/[\p{L}\d]+|[^\s+|_\-·\u2500-\u257f]/gu)) {
      // A micromouse post can touch a letter.
      const text = word.length === 3 ? word.replace(/^o(.)o$/, "$1") : word;
      if (column < left - 2 || column > left + pitch * width + 2) continue;
      if (!texts.has(text) && (texts.size < MOST_TEXTS || endOfLetter(text))) texts.set(text, []);
      const cells = texts.get(text) ?? [];
      const x = Math.max(0, Math.min(Math.floor((column - left) / pitch), width - 1));
      if (cells.length <= MAX_MARKS) cells.push(y * width + x);
    }
  }
  return texts;
}
