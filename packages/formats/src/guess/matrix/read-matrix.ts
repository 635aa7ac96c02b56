import { show } from "@bearings/core/internal/errors";
import { isCost, linkTiles, WALL } from "@bearings/core/internal/maze";
import { commonest } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { ReadError } from "../../reading/read-error.ts";
import { addMark, blankBoard, type End, endOfLetter, type Mark, type Sketch } from "../../reading/sketch.ts";
import { FLOOR_CHARACTERS, WALL_CHARACTERS } from "../text/tile-rows.ts";
import { bare, numberOf, type Table } from "./table.ts";

/** The cost of entering (Infinity for a wall), the end that it marks, or undefined for a field that means nothing. */
type Meaning = number | End | undefined;

const MOST_REMEMBERED = 1000;

export function sketchMatrix(table: Table, options: ReadOptions): Sketch {
  const { rows, fieldsOf } = table;
  const width = commonest(rows.slice(0, 9).map((row) => fieldsOf(row).length));
  if (width === 0) throw new ReadError(`the row on line ${rows[0].number} is empty`);
  const board = blankBoard("blocks", width, rows.length, options);
  const meaningOf = meaningsIn(table, options);
  const known = new Map<string, Meaning>();
  const marks: Mark[] = [];

  for (const [y, row] of rows.entries()) {
    const fields = fieldsOf(row);
    const rowName =
      row.number === rows[y === 0 ? 1 : y - 1]?.number ? `row ${y + 1} on line ${row.number}` : `line ${row.number}`;
    for (let x = 0; x < Math.min(fields.length, width); x++) {
      const meaning = known.get(fields[x]) ?? meaningOf(bare(fields[x]));
      if (meaning === undefined) throw unknownField(bare(fields[x]), `${rowName}, field ${x + 1}`, options);
      if (known.size < MOST_REMEMBERED && !known.has(fields[x])) known.set(fields[x], meaning);
      if (typeof meaning === "string") addMark(marks, meaning, y * width + x, `${rowName}, field ${x + 1}`);
      else if (meaning === Infinity) board.kinds[y * width + x] = WALL;
      else board.setCost(y * width + x, meaning);
    }
    if (fields.length !== width) {
      const cause = `the matrix is ragged: ${rowName} has ${fields.length} fields and most rows have ${width}`;
      if (options.wall !== undefined) throw new ReadError(cause);
      throw new ReadError(`${cause}; mend the row, or if this is a picture, name its wall with --wall`, "wall");
    }
  }
  if (options.wall !== undefined && !board.kinds.includes(WALL)) {
    throw new ReadError(`no field of the matrix is ${show(options.wall)}`, "wall");
  }
  linkTiles(board);
  return { format: "matrix", board, marks, notices: table.notices ?? [] };
}

function meaningsIn({ rows, fieldsOf }: Table, { wall, costs }: ReadOptions): (field: string) => Meaning {
  const symbol = [...WALL_CHARACTERS].find((character) => rows.some(({ text }) => text.includes(character)));
  const isField = (text: string): boolean =>
    rows.some((row) => row.text.includes(text) && fieldsOf(row).some((field) => bare(field) === text));
  // "12" is two wall characters, unless the matrix has such a field. Commas part longer fields.
  const named =
    wall === undefined ? undefined : wall.includes(",") || isField(wall) ? wall.split(",").map(bare) : [...wall];
  const hasSymbols = symbol !== undefined && (costs || !rows.some(({ text }) => /1|true/i.test(text)));
  const walls = named ?? [...(hasSymbols ? [symbol] : []), ...(costs ? [] : ["1"])];
  // Among numbers, a star or a dot is a route drawn in.
  const floors = hasSymbols ? ["", ...WALL_CHARACTERS, ...FLOOR_CHARACTERS] : ["*", "."];

  return (field: string): Meaning => {
    const number = numberOf(field);
    if (walls.some((each) => each === field || numberOf(each) === number)) return Infinity;
    if (costs && (number === 0 || number === Infinity)) return Infinity;
    if (costs && !Number.isNaN(number)) return isCost(number) ? number : undefined;
    return endOfLetter(field) ?? (number === 0 || floors.includes(field) || wall !== undefined ? 1 : undefined);
  };
}

function unknownField(field: string, place: string, { costs }: ReadOptions): ReadError {
  const found = `${field === "" ? "an empty field" : show(field)} at ${place}`;
  if (costs) return new ReadError(`${found} is no cost above 0; if it is a wall, name it with --wall`, "wall");
  if (Number.isNaN(numberOf(field))) {
    return new ReadError(`${found} is not 0, 1 or a mark; name the wall with --wall, and all else is floor`, "wall");
  }
  const cure = "use --costs if the numbers are costs, or name the wall with --wall";
  return new ReadError(`${found} is neither 0 nor 1; ${cure}`, "costs", "wall");
}
