import { refusal } from "../../facts/fact.ts";
import { tilesOf } from "../../layouts/tiles.ts";
import { commonest, type Line } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { GOAL_LETTERS, START_LETTERS } from "../marks.ts";
import { FLOOR_SYMBOLS, WALL_SYMBOLS } from "../roles.ts";
import { findRows, glanceAt, hasWord, outerLines } from "./find-rows.ts";

const KNOWN_CHARACTERS: string = [...WALL_SYMBOLS, ...FLOOR_SYMBOLS, START_LETTERS, GOAL_LETTERS].join("");

const SIZE_LINE = /^\d+([ ,x×]+\d+){0,3}$/;

/** A header with a size and a legend, as in `10x10* o12`. */
const SIZE_AND_LEGEND = /^\d+[ x]\d+\D.{0,5}$/;

/** The characters that the options give a meaning to, except the walls. */
function namedCharacters({ floor = "", tiles, tileCosts = {} }: ReadOptions): string {
  const described = tiles === undefined ? undefined : tilesOf(tiles);
  return [floor, described?.floor, ...(described?.ends ?? []), ...Object.keys(tileCosts)].join("");
}

export function knownCharacters(options: ReadOptions): (character: string) => boolean {
  const known = KNOWN_CHARACTERS + namedCharacters(options) + (options.wall ?? "");
  return (character: string): boolean => known.includes(character);
}

/** The longest run of equally long lines: a picture in symbols that no convention explains. */
export function findEvenBlock(lines: readonly Line[]): readonly Line[] {
  const lengthOf = ({ text }: Line): number =>
    text.length > 2 ** 12 || !/[\ud800-\udfff]/.test(text) ? text.length : [...text].length;
  const width = commonest(outerLines(lines).map(lengthOf));
  const rows = lines.filter((line) => lengthOf(line) === width && !/^\d+( \d+){1,3}$/.test(line.text));
  const block = lines.slice(lines.indexOf(rows[0]), lines.indexOf(rows[rows.length - 1]) + 1);
  const isEven = rows.length >= block.length / 2 || block.every(({ text }) => text[0] === block[0].text[0]);
  return rows.length < 2 || block.length < 3 || !isEven || width < 3 || hasWord(glanceAt(rows[0].text)) ? [] : block;
}

/** The lines of a tile picture, if there is one. */
export function findTileRows(lines: readonly Line[], options: ReadOptions): Line[] {
  const { wall } = options;
  const walls = wall ?? WALL_SYMBOLS.join("");
  const [named, isKnown] = [namedCharacters(options), knownCharacters(options)];
  const isWall = (character: string): boolean => walls.includes(character);
  const hasWall = (text: string): boolean => [...text].some(isWall);

  const isRow = (text: string): boolean => {
    const characters = [...text.replaceAll(" ", "")];
    if (named !== "" && characters.every((character) => isWall(character) || named.includes(character))) return true;
    if (hasWord(text, walls) || (SIZE_AND_LEGEND.test(text) && !/\d/.test(walls))) return false;
    if (wall !== undefined && hasWall(text)) return !SIZE_LINE.test(text) || characters.every(isWall);
    return 2 * characters.filter(isKnown).length > characters.length;
  };
  const isEdgeRow = (text: string, neighbour: string): boolean => {
    const row = glanceAt(text);
    if (text.length !== neighbour.length) return false;
    if (isWall(row[0]) && isWall(row[row.length - 1])) return true;
    if (row.includes(" ") || hasWord(row.slice(0, 3))) return isRow(row);
    // A title is often underlined to the width of the maze.
    return hasWall(row) || isRow(row) || (wall !== undefined && !/^(=+|-+)$/.test(row));
  };
  return withoutRules(findRows(lines, isRow, isEdgeRow));
}

/** A contest file may hold several cases, each under its own size. */
export function checkOneCase(all: readonly Line[]): void {
  const lines = outerLines(all);
  const kindOf = (text: string): string => {
    if (SIZE_LINE.test(text)) return "n";
    return !/[\d\s]/.test(text) && !hasWord(text) ? "r" : "-";
  };
  const found = /nr+n+(?=rr)/.exec(lines.map(({ text }) => kindOf(glanceAt(text))).join(""));
  if (found !== null) throw refusal("second-maze", { line: lines[found.index + found[0].length].number });
}

/** Drops the lines of stars or dots that often surround a title. Only their width shows that they are not floor. */
function withoutRules(rows: readonly Line[]): Line[] {
  const width = commonest(rows.map(({ text }) => text.length));
  const middle = rows[rows.length >> 1]?.text ?? "";
  const isMaze = ({ text }: Line): boolean => {
    const row = glanceAt(text);
    return text.length === width || middle.includes(row[0]) || !/^([*.:])\1\1+$/.test(row);
  };
  return rows.slice(Math.max(rows.findIndex(isMaze), 0), rows.findLastIndex(isMaze) + 1);
}
