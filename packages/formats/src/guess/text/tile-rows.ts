import { commonest, type Line } from "../../reading/lines.ts";
import { GOAL_LETTERS, START_LETTERS } from "../../reading/sketch.ts";
import { findRows, glanceAt, hasWord } from "./find-rows.ts";

/** The wall is the first of these that a picture has. The rest are floor, or a route drawn in. */
export const WALL_CHARACTERS = "█#%X*";
export const FLOOR_CHARACTERS = " .:";
export const KNOWN_CHARACTERS: string = WALL_CHARACTERS + FLOOR_CHARACTERS + START_LETTERS + GOAL_LETTERS;

const SIZE_LINE = /^\d+([ ,x×]+\d+){0,3}$/;

/** The lines of a tile picture, if there is one. `wall` is the user's choice of wall characters. */
export function findTileRows(lines: readonly Line[], wall: string | undefined): Line[] {
  const walls = wall ?? WALL_CHARACTERS;
  const isWall = (character: string): boolean => walls.includes(character);
  const hasWall = (text: string): boolean => [...text].some(isWall);

  const isRow = (text: string): boolean => {
    if (hasWord(text, walls)) return false;
    const characters = [...text.replaceAll(" ", "")];
    if (wall !== undefined && hasWall(text)) return !SIZE_LINE.test(text) || characters.every(isWall);
    return 2 * characters.filter((character) => KNOWN_CHARACTERS.includes(character)).length > characters.length;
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
