import { refusal } from "../../facts/fact.ts";
import { tilesOf } from "../../layouts/tiles.ts";
import { commonest, type Line } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { FLOOR_SYMBOLS, WALL_SYMBOLS } from "../legend.ts";
import { GOAL_LETTERS, START_LETTERS } from "../marks.ts";
import { findRows, glanceAt, hasWord, outerLines } from "./find-rows.ts";

const KNOWN_CHARACTERS: string = [...WALL_SYMBOLS, ...FLOOR_SYMBOLS, START_LETTERS, GOAL_LETTERS].join("");

const SIZE_LINE = /^\d+([ ,x×]+\d+){0,3}$/;

/** As in `10x10* o12`. */
const SIZE_AND_LEGEND = /^\d+[ x]\d+\D.{0,5}$/;

/** The lines of a tile picture, if there is one. */
export function findTileRows(lines: readonly Line[], { wall, tiles, tileCosts = {} }: ReadOptions): Line[] {
  const walls = wall ?? WALL_SYMBOLS.join("");
  const { floor = "", ends = [] } = tiles === undefined ? {} : tilesOf(tiles);
  const named = [floor, ...ends, ...Object.keys(tileCosts)].join("");
  const isKnown = (character: string): boolean => KNOWN_CHARACTERS.includes(character) || named.includes(character);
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

/** A title is often set off by a rule of stars or dots, which is floor but for their width. */
function withoutRules(rows: readonly Line[]): Line[] {
  const width = commonest(rows.map(({ text }) => text.length));
  const middle = rows[rows.length >> 1]?.text ?? "";
  const isMaze = ({ text }: Line): boolean => {
    const row = glanceAt(text);
    return text.length === width || middle.includes(row[0]) || !/^([*.:])\1\1+$/.test(row);
  };
  return rows.slice(Math.max(rows.findIndex(isMaze), 0), rows.findLastIndex(isMaze) + 1);
}
