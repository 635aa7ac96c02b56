import { show } from "@bearings/core/internal/errors";
import {
  type Board,
  boardKey,
  Flood,
  floorsFit,
  KEY_LETTERS,
  linksOf,
  linkTiles,
  listDirections,
  MASKED,
  NONE,
  setKeys,
  stairsUpFrom,
  WALL,
} from "@bearings/core/internal/maze";
import { finish } from "@bearings/core/internal/run";
import { type Caption, readCaption } from "../documents/text-caption.ts";
import { refusal } from "../facts/fact.ts";
import { addUnderpasses, findUnderpasses } from "../guess/text/crossings.ts";
import { readingOf, textAt } from "../reading/ends.ts";
import type { Input } from "../reading/input.ts";
import { commonIndent, type Line, skippedNotices } from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { Reader, Reading } from "../reading/reader.ts";
import { addMark, blankBoard, type Mark } from "../reading/sketch.ts";
import { carveCells } from "../reading/thin-walls.ts";

/** The characters that floor can have besides a sign: plain, or with a route or a search drawn on it. */
const PLAIN = " .:*";

/** Reads the text that Bearings writes for a maze with floors or keys. Its caption says where each position is. */
export const captionedTextReader: Reader = {
  formats: ["tiles", "walls"],
  takes: [],
  fits: ({ lines }: Input): boolean => lines.some(({ text }) => readCaption(text)),
  read({ lines }: Input, options: ReadOptions): Reading {
    const [line, second] = lines.filter(({ text }) => readCaption(text));
    const caption = readCaption(line.text) as Caption;
    const { shape, floors, width, height } = caption;
    const first = line.number - (shape === "blocks" ? height : 2 * height + 1);
    if (second !== undefined || first < 1 || floors < 1)
      throw refusal("caption-unfit", { line: (second ?? line).number });
    const board = blankBoard(shape, floors * (width + 1) - 1, height, options);
    const span = lines.filter(({ number }) => number >= first && number <= line.number);
    const indent = commonIndent(span);
    // Under a mask, some rows may be blank.
    const rows: Line[] = Array.from({ length: line.number - first }, (_, y) => ({ text: "", number: first + y }));
    for (const row of span.slice(0, -1)) rows[row.number - first] = { ...row, text: row.text.slice(indent) };

    const longest = rows.reduce((most, { text }) => Math.max(most, text.length), 0);
    if (longest > (shape === "blocks" ? 2 : 4) * board.grid.width + 1)
      throw refusal("caption-unfit", { line: line.number });

    const { signAt, gaps } = (shape === "blocks" ? readTiles : readCells)(board, rows, caption);
    if (floors > 1) board.floors = { count: floors, width, stride: width + 1 };
    if (board.floors !== null && !floorsFit(board, board.floors)) {
      throw refusal("caption-unfit", { line: line.number });
    }
    const marks = readSigns(board, signAt);
    const format = shape === "blocks" ? "tiles" : "walls";
    return readingOf({ format, board, marks, gaps, notices: skippedNotices(lines, span) }, options);
  },
};

interface Walls {
  signAt(position: number): string;
  /** For cells: the ends that have a gap in the outer wall. */
  readonly gaps?: readonly number[];
}

function readTiles(board: Board, rows: readonly Line[], { width }: Caption): Walls {
  const { grid, kinds } = board;
  const tileWidth = rows.some(({ text }) => text.length > grid.width) ? 2 : 1;
  const signAt = (tile: number): string => rows[grid.yOf(tile)].text[tileWidth * grid.xOf(tile)] ?? " ";
  for (let tile = 0; tile < grid.size; tile++) {
    if ("#█".includes(signAt(tile))) kinds[tile] = WALL;
    else if (grid.xOf(tile) % (width + 1) === width && signAt(tile) === " ") kinds[tile] = MASKED;
  }
  linkTiles(board);
  return { signAt };
}

/** A cell takes four columns and two rows, with its sign in the middle. */
function readCells(board: Board, rows: readonly Line[]): Walls {
  const { grid, kinds, exits } = board;
  const style = rows.some(({ text }) => text.includes("+")) ? "posts" : "box";
  const levels = Array.from({ length: grid.height + 1 }, (_, y) => 2 * y);
  const { plain, underpasses } = findUnderpasses({ style, rows }, { left: 0, pitch: 4, width: grid.width, levels });
  const at = (column: number, row: number): string => plain.rows[row].text[column] ?? " ";
  const signAt = (cell: number): string => at(4 * grid.xOf(cell) + 2, 2 * grid.yOf(cell) + 1);
  const isEnd = (cell: number): boolean => "SE".includes(signAt(cell));
  const gaps = carveCells(board, {
    across: (x, y) => "-─".includes(at(4 * x + 1, 2 * y)),
    down: (x, y) => "|│".includes(at(4 * x, 2 * y + 1)),
  });

  // What can be reached from outside without passing an end lies between the floors, or outside a mask.
  const flood = new Flood(grid, (cell) => (isEnd(cell) ? 0 : exits[cell]));
  const [outside, opened]: number[][] = [[], []];
  finish((budget) => flood.spread(gaps, budget, (cell) => (isEnd(cell) ? opened : outside).push(cell)));
  for (const cell of outside) {
    for (const side of listDirections(exits[cell])) board.setPassage(cell, side, false);
    kinds[cell] = MASKED;
  }
  addUnderpasses(board, underpasses);
  return { signAt, gaps: opened };
}

/** Gives the board its stairs and keys, and returns the ends. */
function readSigns(board: Board, signAt: Walls["signAt"]): Mark[] {
  const { grid, floors } = board;
  const marks: Mark[] = [];
  const keys = [...KEY_LETTERS].map(() => ({ at: [] as number[], doors: [] as number[] }));
  const unfit = (reason: "caption-sign" | "caption-key", position: number): Error =>
    refusal(reason, { symbol: show(signAt(position)), point: textAt(grid, position) });
  const landsOn = (position: number, floorsUp: number, sign: string): boolean => {
    const other = grid.positionOf(grid.xOf(position) + floorsUp * (floors?.stride ?? 0), grid.yOf(position));
    return other !== NONE && signAt(other) === sign;
  };

  for (let position = 0; position < grid.size; position++) {
    const sign = signAt(position);
    if (PLAIN.includes(sign) || board.kinds[position] === WALL) continue;
    const key = keys[KEY_LETTERS.indexOf(sign.toUpperCase())];
    if (!board.isFloor(position)) throw unfit("caption-sign", position);
    if (sign === "S" || sign === "E") addMark(marks, sign === "S" ? "start" : "goal", position);
    else if (key !== undefined) (KEY_LETTERS.includes(sign) ? key.doors : key.at).push(position);
    else if (floors !== null && sign === "^" && landsOn(position, 1, "v"))
      linksOf(board).add(stairsUpFrom(position, floors));
    else if (sign !== "v" || !landsOn(position, -1, "^")) throw unfit("caption-sign", position);
  }
  const odd = keys.find(({ at, doors }) => at.length > 1 || (at.length === 0 && doors.length > 0));
  if (odd !== undefined) throw unfit("caption-key", odd.at[1] ?? odd.doors[0]);
  setKeys(
    board,
    keys.flatMap(({ at, doors }, index) => at.map((place) => boardKey(index, place, doors))),
  );
  return marks;
}
