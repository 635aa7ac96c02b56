import { refusal } from "../../facts/fact.ts";
import { commonest, indentOf, type Line } from "../../reading/lines.ts";
import { ACROSS, armsOf, columnsWithArms, DOWN } from "./line-characters.ts";
import type { Drawing } from "./wall-rows.ts";

/** Where a drawing's walls can stand. */
export interface Lattice {
  /** The column of the left wall. */
  readonly left: number;
  /** The columns from one vertical wall to the next. */
  readonly pitch: number;
  /** The width in cells. */
  readonly width: number;
  /** The index of each row that holds horizontal walls. */
  readonly levels: readonly number[];
}

const WIDEST_CELL = 4;

export function latticeOf({ style, rows }: Drawing, report: (row: number) => void): Lattice {
  const lattice = style === "posts" ? postLattice(rows) : style === "box" ? boxLattice(rows) : underscoreLattice(rows);
  const { left, pitch, width, levels } = lattice;
  const last = rows.length - 1;
  if (levels[0] !== 0) throw refusal("no-top-wall", { line: rows[0].number });
  if (levels[levels.length - 1] !== last) throw refusal("no-bottom-wall", { line: rows[last].number });
  if (width * (levels.length - 1) < 2) throw refusal("empty-frame", { line: rows[0].number });
  for (const [index, row] of rows.entries()) {
    report(index);
    const uprights = uprightsOf(row);
    // Between the outer walls of a whole row, a line in a cell is only text.
    const isWhole = row.text.length > left + pitch * width || row.text.includes("  ");
    const outer = isWhole ? [uprights[0] ?? left, uprights.at(-1) ?? left] : uprights;
    const stray = outer.find(
      (column) => column < left || column > left + pitch * width || (column - left) % pitch !== 0,
    );
    if (stray !== undefined) throw refusal("stray-wall", { line: row.number, column: stray + 1 });
  }
  return lattice;
}

const uprightsOf = ({ text }: Line): number[] => columnsWithArms(text, DOWN);

function columnsOf({ text }: Line, matches: (character: string, column: number) => boolean): number[] {
  const columns: number[] = [];
  for (let column = 0; column < text.length; column++) if (matches(text[column], column)) columns.push(column);
  return columns;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The evenly spaced columns that include all of `columnsIn` each row. */
function spanOf(
  rows: readonly Line[],
  columnsIn: (row: Line) => number[],
): { left: number; span: number; pitch: number } {
  let [left, right, pitch, anchor] = [Infinity, 0, 0, -1];
  for (const row of rows) {
    for (const column of columnsIn(row)) {
      if (anchor === -1) anchor = column;
      left = Math.min(left, column);
      right = Math.max(right, column);
      pitch = gcd(Math.abs(column - anchor), pitch);
    }
  }
  if (pitch === 0) throw refusal("empty-frame", { line: rows[0].number });
  return { left, span: right - left, pitch };
}

/** The row that most likely broke a lattice: the first whose vertical walls do not line up with the top wall's. */
function misfit(rows: readonly Line[], left: number): Line {
  const isOdd = (row: Line): boolean => uprightsOf(row).some((column) => (column - left) % 2 !== 0);
  return rows.find(isOdd) ?? rows[rows.length - 1];
}

function postLattice(rows: readonly Line[]): Lattice {
  const top = rows[0].text;
  // If there are no posts, as in " --- --- ", the vertical walls are used instead.
  const post = /([^\s-])-+\1/.exec(top)?.[1] ?? /[+o]/.exec(top)?.[0] ?? "|";
  const postsIn = (row: Line): number[] => columnsOf(row, (character) => character === post);
  const endsOfWalls = (row: Line): number[] =>
    postsIn(row).filter((column) => row.text[column - 1] === "-" || row.text[column + 1] === "-");
  // A route may be drawn in the cells with the same characters, so trust the top wall if it shows the cells.
  const showsCells = postsIn(rows[0]).length > 2;
  const outline = showsCells ? [rows[0], rows[rows.length - 1]] : rows;
  const { left: anchor, pitch } = spanOf(outline, (row) => columnsOf(row, (each) => each === post || each === "|"));
  if (pitch === 1) throw refusal("out-of-line", { line: misfit(rows, postsIn(rows[0])[0] ?? anchor).number });

  const isOnLine = (column: number): boolean => (column - anchor) % pitch === 0;
  const { left, span } = spanOf(rows, (row) =>
    (post === "|" ? postsIn(row) : [anchor, ...postsIn(row)]).filter(isOnLine),
  );
  // A wide box with no vertical wall inside has no cells: its dashes are tiles.
  if (post === "|" && span === pitch && pitch > WIDEST_CELL) throw refusal("empty-frame", { line: rows[0].number });
  if (post === "|") return { left, pitch, width: span / pitch, levels: [...rows.keys()].filter((y) => y % 2 === 0) };
  for (const row of rows) {
    const stray = row.text[indentOf(row)] === post ? endsOfWalls(row).find((column) => !isOnLine(column)) : undefined;
    if (stray !== undefined) throw refusal("stray-wall", { line: row.number, column: stray + 1 });
  }
  // Some drawings have one character for the posts of the top wall and another for the rest.
  const hasOtherPosts = (row: Line): boolean =>
    columnsOf(row, (character, column) => "+o.:".includes(character) && isOnLine(column)).length >=
    Math.max(span / pitch, 2);
  const isLevel = (row: Line): boolean =>
    postsIn(row).some(isOnLine) || hasOtherPosts(row) || /^\s*\|-+\|$/.test(row.text);
  const levels = [...rows.keys()].filter((y) => isLevel(rows[y]));
  checkEvenlySpaced(
    levels.map((y) => rows[y]),
    levels,
  );
  return { left, pitch, width: span / pitch, levels };
}

/** `walls` are the rows at `levels`. Cells that are open from side to side leave only a blank line between two. */
function checkEvenlySpaced(walls: readonly Line[], levels: readonly number[]): void {
  const heights = levels.slice(1).map((level, y) => level - levels[y]);
  const usual = Math.max(commonest(heights), 2);
  const isOpen = (y: number): boolean =>
    heights[y] === 1 &&
    walls[y + 1].number > walls[y].number + 1 &&
    / /.test(walls[y].text.trim() + walls[y + 1].text.trim());
  const odd = heights.findIndex((height, y) => height !== usual && !isOpen(y));
  if (odd !== -1) throw refusal("uneven-levels", { line: walls[odd + 1].number, lines: usual });
}

function boxLattice(rows: readonly Line[]): Lattice {
  const isOtherThan =
    (straight: number) =>
    (character: string): boolean => {
      const arms = armsOf(character);
      return arms === 0 ? character === "·" : arms !== straight;
    };
  const [isPost, isLevel] = [ACROSS, DOWN].map(isOtherThan);
  const { left, span, pitch } = spanOf(rows, (row) => columnsOf(row, isPost));
  const rowPitch = rows.reduce(
    (found, row, y) => (found !== 1 && columnsOf(row, isLevel).length > 0 ? gcd(y, found) : found),
    0,
  );
  const isCompact = rowPitch === 1;
  const top = columnsOf(rows[0], isPost);
  if (
    pitch === 1 &&
    top.every((column) => (column - top[0]) % 2 === 0) &&
    (!isCompact || span > (top.at(-1) ?? 0) - top[0])
  ) {
    throw refusal("out-of-line", { line: misfit(rows, top[0]).number });
  }
  // Posts in a straight wall do not show, so a single corridor is assumed to have the usual four columns and two rows a
  // cell.
  const height = rowPitch % 2 === 0 && (pitch <= 4 || rowPitch === 2) ? 2 : Math.max(rowPitch, 1);
  const cell = height === 2 && pitch % 4 === 0 ? 4 : pitch;
  return { left, pitch: cell, width: span / cell, levels: [...rows.keys()].filter((y) => y % height === 0) };
}

/** An underscore lies on the last line of its cell, so cells can be one line high. */
function underscoreLattice(rows: readonly Line[]): Lattice {
  const { left, span, pitch } = spanOf(rows, uprightsOf);
  if (pitch === 1) throw refusal("out-of-line", { line: misfit(rows, indentOf(rows[1])).number });
  const height =
    pitch <= 3 ? 1 : rows.reduce((found, { text }, y) => (text.includes("_") ? gcd(y, found) : found), 0) || 1;
  const cell = height === 1 && pitch % 2 === 0 && (pitch === span || pitch > 4) ? 2 : pitch;
  const levels = [...rows.keys()].filter((y) => y % height === 0 && (y > 0 || !rows[0].text.includes("|")));
  return { left, pitch: cell, width: span / cell, levels };
}
