import { show } from "@bearings/core/internal/errors";
import { linkTiles, WALL } from "@bearings/core/internal/maze";
import { commonIndent, type Line, placeOf } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { ReadError } from "../../reading/read-error.ts";
import { addMark, blankBoard, checkSize, endOfLetter, type Mark, type Sketch } from "../../reading/sketch.ts";
import { hasWord } from "./find-rows.ts";
import { checkOutline, type Picture } from "./tile-outline.ts";
import { KNOWN_CHARACTERS, WALL_CHARACTERS } from "./tile-rows.ts";
import { looksDoubled, OTHER, SOLID, SPACE } from "./tile-width.ts";

/** A picture with a character or two for each tile. */
export function sketchTiles(rows: readonly Line[], options: ReadOptions): Sketch {
  const { inputFormat, wall } = options;
  const has = (character: string): boolean => rows.some(({ text }) => text.includes(character));
  if (wall !== undefined && ![...wall].some(has)) throw new ReadError(`no ${show(wall)} in the picture`, "wall");
  const walls = wall ?? [...WALL_CHARACTERS].find(has) ?? "";
  const picture = pictureOf(rows, walls, options);
  const isWide =
    inputFormat === "wide-tiles" || (!inputFormat && looksDoubled(picture.columns, rows.length, picture.kindAt));
  const step = isWide ? 2 : 1;
  const width = Math.ceil(picture.columns / step);
  const board = blankBoard("blocks", width, rows.length, options);

  const placeAt = (column: number, y: number): string => placeOf(rows[y], picture.indent + column);
  const marks: Mark[] = [];
  const dots: Mark[] = [];
  for (const [y, row] of picture.characters.entries()) {
    for (let column = 0; column < row.length; column++) {
      const kind = picture.kindAt(column, y);
      const position = y * width + (column >> (step - 1));
      if (kind === SOLID) board.kinds[position] = WALL;
      if (kind !== OTHER) continue;
      const end = endOfLetter(row[column]);
      if (end !== undefined) addMark(marks, end, position, placeAt(column, y));
      else if (row[column] === "." && dots.length < 2) addMark(dots, "goal", position, placeAt(column, y));
      else if (wall === undefined && !KNOWN_CHARACTERS.includes(row[column])) {
        checkUnbroken(picture, y, walls);
        throw unknownCharacter(row[column], placeAt(column, y));
      }
    }
    if (wall !== undefined) checkUnbroken(picture, y, walls);
  }
  const notices = inputFormat === undefined ? checkOutline(picture, step, walls) : [];
  linkTiles(board);

  const isPacman = walls === "%" && dots.length === 1 && !marks.some(({ end }) => end === "goal");
  if (isWide && !inputFormat) notices.push("assuming two characters a tile; --input-format tiles takes one");
  return { format: isWide ? "wide-tiles" : "tiles", board, marks: isPacman ? [...marks, ...dots] : marks, notices };
}

function unknownCharacter(character: string, place: string): ReadError {
  const cure = "name the wall characters with --wall, and every other is floor";
  if (character !== "\t") return new ReadError(`unknown character ${show(character)} at ${place}; ${cure}`, "wall");
  return new ReadError(`a tab at ${place} could stand for several tiles; turn tabs into spaces, or ${cure}`, "wall");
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
  if (characters[y].length === characters[0].length || walls.includes(text.trim()[0]) || !hasWord(text, walls)) return;
  throw new ReadError(`${show(text.trim())} on line ${number} breaks the picture in two; keep one maze in a file`);
}
