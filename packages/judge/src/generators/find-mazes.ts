/*
 * Finds the mazes in a generator's output, as tiles. The readers of files mend or refuse a broken maze. Here it must be
 * taken just as it was printed, since what is broken is the result.
 */
import { FLOOR, WALL } from "@bearings/core/internal/maze";
import type { Tiles } from "../cases/plan.ts";
import { byFrequency, HIDDEN, type Line, linesOf, type Span } from "../output/plain-text.ts";
import { CUTTERS, type Cutter, MOST_OPENINGS, rowStarts } from "../output/rows.ts";

export interface PrintedMaze extends Span, Tiles {}

/** The columns from one post to the next. In one small maze, a column of posts may have no wall to show it. */
const PITCHES = [2, 3, 4, 5, 6];

/** A style with thin walls. Each wall becomes a tile, so that one check serves both kinds. */
export const isThin = (style: string): boolean => style.startsWith("thin");

/** Thin walls in one symbol, as in `#  #  #`: a post, and then a wider cell. */
function posts(pitch: number): Cutter {
  const cut = (line: string): string[] =>
    Array.from({ length: Math.ceil((2 * line.trimEnd().length - 1) / pitch) }, (_, x) => line[(x * pitch) >> 1].trim());
  return { name: `thin-plain-${pitch}`, mostSkipped: 0, hasBlanks: true, cut };
}

const ROW_CUTTERS = [...CUTTERS, ...PITCHES.slice(1).map(posts)];

export const MAZE_STYLES: readonly string[] = [
  ...ROW_CUTTERS.map(({ name }) => name),
  ...PITCHES.map((pitch) => `thin-${pitch}`),
];

/** The lines of one maze from `lines[first]` on, of which the first is `top`, if a maze begins there. */
type BlockReader = (top: string, lines: readonly Line[], first: number) => Block | undefined;

interface Block {
  readonly lines: number;
  /** For each tile, whether it is a wall. */
  readonly rows: readonly (readonly boolean[])[];
}

export function findMazes(text: string, style: string, wall: string | undefined): PrintedMaze[] {
  const cutter = ROW_CUTTERS.find(({ name }) => name === style);
  const read: BlockReader = cutter
    ? tileReader(cutter, wall)
    : (top, lines, first) => readThinWalls(top, lines, first, Number(style.at(-1)));
  const lines = linesOf(text);
  const mazes: PrintedMaze[] = [];
  for (let first = 0; first + 1 < lines.length; first++) {
    const { text: line, start } = lines[first];
    const blocks = rowStarts(line, lines[first + 1].text).flatMap((column) => {
      const block = line.includes(HIDDEN, column) ? undefined : read(line.slice(column), lines, first);
      return block === undefined
        ? []
        : { ...block, column, openings: block.rows[0].filter((isWall) => !isWall).length };
    });
    // After a prompt, choose the start of the top row that makes it most like an outer wall.
    const [block] = blocks.sort((a, b) => b.lines - a.lines || a.openings - b.openings);
    if (block === undefined) continue;
    const { rows, column } = block;
    const tiles = Uint8Array.from(rows.flat(), (isWall) => (isWall ? WALL : FLOOR));
    first += block.lines - 1;
    mazes.push({ start: start + column, end: lines[first].end, width: rows[0].length, height: rows.length, tiles });
  }
  return mazes;
}

/** Three different letters in a row. Walls and marks have fewer. */
const WORD = /(\p{L})\1*(?!\1)(\p{L})(?:\1|\2)*(?!\1|\2)\p{L}/u;

const hasWord = (line: string, wall: string = ""): boolean =>
  WORD.test(wall === "" ? line : line.replaceAll(wall, " "));

const indentOf = (line: string): number => line.length - line.trimStart().length;

const FEWEST_TILES = 3;

function tileReader(cutter: Cutter, given: string | undefined): BlockReader {
  return (top: string, lines: readonly Line[], first: number): Block | undefined => {
    const indent = Math.min(indentOf(top), indentOf(lines[first + 1].text), indentOf(lines[first + 2]?.text ?? top));
    const cut = (line: string = ""): string[] => cutter.cut(line.slice(Math.min(indent, indentOf(line))), 0);
    const rows = [cut(top)];
    const symbols = byFrequency(rows[0].filter(Boolean));
    const wall = symbols.find((symbol) => given !== undefined && symbol.includes(given)) ?? symbols[0];
    if (rows[0].length < FEWEST_TILES || wall === undefined || hasWord(top, wall)) return undefined;
    // Blank floor at the end of a row may not be printed, and a row from the entrance to the exit has no wall.
    const isRow = (text: string, below: string | undefined): boolean => {
      const row = cut(text);
      if (hasWord(text, wall) || (!cutter.hasBlanks && row.length !== rows[0].length)) return false;
      if (row.includes(wall))
        return row.length <= rows[0].length + MOST_OPENINGS && isLikeRow(row, rows[0].length, wall);
      return (
        (row.length === rows[0].length || (row.length < rows[0].length && text.length >= top.trimEnd().length)) &&
        cut(below).includes(wall)
      );
    };
    for (let next = first + 1; next < lines.length && isRow(lines[next].text, lines[next + 1]?.text); next++) {
      rows.push(cut(lines[next].text));
    }
    if (rows.length < FEWEST_TILES) return undefined;
    const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
    const walls = new Set([wall, ...innerWalls(rows, wall)]);
    return { lines: rows.length, rows: rows.map((row) => Array.from({ length: width }, (_, x) => walls.has(row[x]))) };
  };
}

/**
 * If the outer wall has a symbol of its own, the walls inside are the symbols that appear between cells and never in
 * one.
 */
function innerWalls(rows: readonly (readonly string[])[], outer: string): string[] {
  const inside = rows.slice(1, -1).map((row) => row.slice(1, rows[0].length - 1));
  if (inside.some((row) => row.includes(outer))) return [];
  const at = (remainder: number): string[] =>
    inside.flatMap((row, y) => (y % 2 === remainder ? row.filter((_, x) => x % 2 === remainder) : []));
  const cells = new Set(at(0));
  return at(1).filter((symbol) => !cells.has(symbol));
}

/** A short line is a row if nothing but blank floor could be missing from it. */
const isLikeRow = (row: readonly string[], width: number, wall: string): boolean =>
  row.length >= width - MOST_OPENINGS || row[0] === wall || row[0] === "";

const LEVEL = /[-_=─━═]/;
const UPRIGHT = /[|│┃║]/;
const CORNER = /[+\u250c-\u254b\u2552-\u257f]/;

/** Takes `+--+` and box-drawing characters, with a line for each wall and each row of cells, and `|_|` with one for both. */
function readThinWalls(top: string, lines: readonly Line[], first: number, pitch: number): Block | undefined {
  if (!LEVEL.test(top) || hasWord(top)) return undefined;
  const isUnderscored = top.includes("_");
  const texts = [top];
  for (let next = first + 1; next < lines.length; next++) {
    const { text } = lines[next];
    const isLevel = !isUnderscored && texts.length % 2 === 0;
    const isOpenRow =
      !isUnderscored &&
      text.length >= top.trimEnd().length &&
      /^[ SE*.]+$/.test(text) &&
      LEVEL.test(lines[next + 1]?.text ?? "");
    if (hasWord(text) || !(UPRIGHT.test(text) || (isLevel ? LEVEL.test(text) || CORNER.test(text) : isOpenRow))) break;
    texts.push(text);
  }
  if (texts.length < (isUnderscored ? 2 : 3)) return undefined;

  // The posts are in evenly spaced columns, and every vertical wall and every corner is in one of them.
  const isPost = (character: string): boolean => UPRIGHT.test(character) || CORNER.test(character);
  const posts = [
    ...new Set(texts.slice(1).flatMap((text) => text.split("").flatMap((each, x) => (isPost(each) ? x : [])))),
  ];
  const [left, right] = [Math.min(...posts), Math.max(...posts)];
  if (right <= left || posts.some((post) => (post - left) % pitch !== 0)) return undefined;
  const rowOf = (isWallAt: (column: number, isPost: boolean) => boolean): boolean[] =>
    Array.from({ length: (2 * (right - left)) / pitch + 1 }, (_, x) =>
      isWallAt(left + Math.floor((x * pitch) / 2), x % 2 === 0),
    );
  const level = (text: string): boolean[] => rowOf((column, onPost) => onPost || LEVEL.test(text[column] ?? ""));
  const cells = (text: string): boolean[] => rowOf((column, onPost) => onPost && UPRIGHT.test(text[column] ?? ""));
  const rows = isUnderscored
    ? [level(top), ...texts.slice(1).flatMap((text) => [cells(text), level(text)])]
    : texts.map((text, y) => (y % 2 === 0 ? level(text) : cells(text)));
  return { lines: texts.length, rows };
}
