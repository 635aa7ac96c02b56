import { show } from "@bearings/core/internal/errors";
import { notice, refusal } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { commonIndent, type Line } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressOver } from "../../reading/progress.ts";
import { checkSize, type Sketch } from "../../reading/sketch.ts";
import { SymbolGrid } from "../../reading/symbol-grid.ts";
import { looksDoubled, OTHER, SOLID, SPACE } from "../../reading/tile-width.ts";
import type { Header } from "../header.ts";
import { readSymbols } from "../read-symbols.ts";
import { WALL_SYMBOLS } from "../roles.ts";
import { glanceAt, hasWord } from "./find-rows.ts";
import { checkOutline, type Picture } from "./tile-outline.ts";

/** A picture with a character or two for each tile. */
export function sketchTiles(lines: readonly Line[], header: Header, options: ReadOptions): Sketch {
  const rows = withRowsOfSpaces(lines);
  const { inputFormat } = options;
  const has = (character: string): boolean => rows.some(({ text }) => text.includes(character));
  const present = options.wall === undefined ? WALL_SYMBOLS.filter(has) : [];
  // An X beside stars may be an end.
  const walls =
    options.wall ??
    wallsBeside(options.floor, rows) ??
    present.find((symbol) => rows[0].text.includes(symbol) || symbol !== "X") ??
    present[0] ??
    "";
  const picture = pictureOf(rows, walls, options);
  for (const y of rows.keys()) checkUnbroken(picture, y, walls);
  const isWide =
    inputFormat === "wide-tiles" ||
    (!inputFormat &&
      !isOddBlock(picture) &&
      !header.statesSize(picture.columns, rows.length) &&
      looksDoubled(picture.columns, rows.length, picture.kindAt));
  const step = isWide ? 2 : 1;

  const grid = symbolsOf(picture, step, options);
  const locate = (position: number): { line: number; column: number } => ({
    line: rows[Math.floor(position / grid.width)].number,
    column: picture.indent + step * (position % grid.width) + 1,
  });
  const sketch = readSymbols(grid, isWide ? "wide-tiles" : "tiles", locate, options);
  const notices = inputFormat === undefined ? checkOutline(picture, step, walls) : [];
  if (isWide && !inputFormat) notices.push(notice("two-characters", { advice: [setting("inputFormat", "tiles")] }));
  return { ...sketch, notices: [...notices, ...sketch.notices] };
}

/** A full line of spaces is a row of floor, unless the picture is double-spaced with them. */
function withRowsOfSpaces(rows: readonly Line[]): readonly Line[] {
  if (rows.length > 2 && rows.slice(1).every(({ spacesAbove }) => spacesAbove)) return rows;
  const text = " ".repeat(rows.reduce((most, row) => Math.max(most, row.text.length), 0));
  return rows.flatMap((row, y) => {
    const { number, spacesAbove = 0 } = row;
    return [
      ...Array.from({ length: y > 0 ? spacesAbove : 0 }, (_, at) => ({ text, number: number - spacesAbove + at })),
      row,
    ];
  });
}

/** If only the floor is named, the walls are the other characters that repeat in the first row. */
function wallsBeside(floor: string | undefined, [{ text }]: readonly Line[]): string | undefined {
  if (floor === undefined) return undefined;
  const others = [...glanceAt(text)].filter(
    (character, at, all) => all.indexOf(character) < at && !`${floor} `.includes(character),
  );
  return [...new Set(others)].join("") || undefined;
}

/**
 * Whether tiles cannot be two characters wide: all rows have the same odd length, some end in floor, and no space was
 * trimmed.
 */
const isOddBlock = ({ rows, characters, columns }: Picture): boolean =>
  columns % 2 === 1 &&
  rows.some(({ text }) => text.endsWith(".")) &&
  rows.every(({ text }, y) => characters[y].length === columns && !text.includes(" "));

function symbolsOf({ characters, columns, kindAt }: Picture, step: number, options: ReadOptions): SymbolGrid {
  const grid = new SymbolGrid(Math.ceil(columns / step), characters.length, options);
  // A short row is padded with id 0, which must be a space.
  grid.idOf(" ");
  const idOfUnit = new Int32Array(2 ** 16).fill(-1);
  const report = progressOver(characters.length, options);
  for (const [y, row] of characters.entries()) {
    report(y);
    if (step === 1 && typeof row === "string" && copyKnown(row, idOfUnit, grid.ids, y * grid.width)) continue;
    for (let column = 0, position = y * grid.width; column < row.length; column += step, position++) {
      const shown =
        step === 2 && showsSecond(row, column, kindAt(column, y), kindAt(column + 1, y)) ? column + 1 : column;
      const unit = typeof row === "string" ? row.charCodeAt(shown) : 0;
      if (idOfUnit[unit] === -1 || typeof row !== "string") idOfUnit[unit] = grid.idOf(row[shown]);
      grid.ids[position] = idOfUnit[unit];
    }
    idOfUnit[0] = -1;
  }
  return grid;
}

/** The quick way for a row of single characters. False if one has no id yet. */
function copyKnown(row: string, idOfUnit: Int32Array, ids: SymbolGrid["ids"], start: number): boolean {
  for (let column = 0; column < row.length; column++) {
    const id = idOfUnit[row.charCodeAt(column)];
    if (id === -1) return false;
    ids[start + column] = id;
  }
  return true;
}

/** A tile of two characters is a wall if either is, and otherwise whichever of them is more than floor. */
function showsSecond(row: ArrayLike<string>, column: number, first: number, second: number): boolean {
  if (first === SOLID || second === SPACE) return false;
  return second === SOLID || first === SPACE || ".:*".includes(row[column]);
}

function pictureOf(rows: readonly Line[], walls: string, options: ReadOptions): Picture {
  const indent = commonIndent(rows);
  // An emoji is two code units, and may trail a variation selector.
  const characters = rows.map(({ text }) =>
    /[\ud800-\udfff]|\ufe0f/.test(text) ? [...text.slice(indent).replaceAll("\ufe0f", "")] : text.slice(indent),
  );
  const columns = characters.reduce((most, row) => Math.max(most, row.length), 0);
  checkSize(Math.ceil(columns / 2), rows.length, options);

  const kindOfUnit = new Uint8Array(2 ** 16).fill(OTHER);
  kindOfUnit[" ".charCodeAt(0)] = SPACE;
  for (let at = 0; at < walls.length; at++) kindOfUnit[walls.charCodeAt(at)] = SOLID;
  const kindAt = (column: number, y: number): number => {
    const row = characters[y];
    if (column >= row.length) return SPACE;
    if (typeof row === "string") return kindOfUnit[row.charCodeAt(column)];
    return walls.includes(row[column]) ? SOLID : row[column] === " " ? SPACE : OTHER;
  };
  return { rows, indent, characters, columns, kindAt };
}

/** Refuses a row that is really the title of a second maze. */
function checkUnbroken({ rows, characters }: Picture, y: number, walls: string): void {
  const { text, number } = rows[y];
  if (characters[y].length === characters[0].length || walls.includes(text.trim()[0])) return;
  if (text.length < 400 && hasWord(text, walls))
    throw refusal("title-inside", { text: show(text.trim()), line: number });
}
