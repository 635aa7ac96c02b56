import { boardOf } from "@bearings/core/internal/maze";
import type { Case } from "../cases/case.ts";
import { type Line, linesOf, type Span } from "../output/plain-text.ts";
import { CUTTERS, type Cutter, MOST_OPENINGS } from "../output/rows.ts";
import type { Task } from "../task.ts";

/** One way in which a program prints the maze. */
export interface CopyStyle {
  readonly cutter: Cutter;
  /** What the cutter skips before the first tile. */
  readonly skipped: number;
  /** The number of symbols after the last tile of a row, at most. */
  readonly trailing: number;
  /** Whether there is a row of wall above the maze and one below it. */
  readonly isFramed: boolean;
  /** Whether there are blank lines between the rows. */
  readonly isSpaced: boolean;
  /** Whether blank floor at the end of a row is left out, so that an empty line can be a row. */
  readonly isTrimmed: boolean;
  readonly wall: string;
  /** The symbols seen on floor tiles, the most frequent first. Without this list, any single symbol is accepted. */
  readonly symbols?: readonly string[];
  /** Those of them that do not follow the route: the floor, and any mark for a dead end. */
  readonly grounds: readonly string[];
  /** The ends of the prompts that a first row follows on its line. */
  readonly prompts: readonly string[];
}

export interface Copy extends Span {
  readonly style: CopyStyle;
  /** The symbol of each tile, row by row. */
  readonly rows: readonly (readonly string[])[];
  /** Whether its walls are just those of the maze. */
  readonly isExact: boolean;
}

/** The style of the input itself. */
export function inputStyle({ tiles: { wall, floor, separator } }: Task): CopyStyle {
  const cutter = CUTTERS[separator === "" ? 0 : 1];
  return {
    cutter,
    skipped: 0,
    trailing: 0,
    isFramed: false,
    isSpaced: false,
    isTrimmed: true,
    wall,
    grounds: [floor.trim()],
    prompts: [],
  };
}

/** Each row as a text, with `#` for a wall. */
export function wallPatterns({ maze }: Case): string[] {
  const board = boardOf(maze);
  const row = (y: number): string[] =>
    Array.from({ length: maze.width }, (_, x) => (board.isFloor(y * maze.width + x) ? "." : "#"));
  return Array.from({ length: maze.height }, (_, y) => row(y).join(""));
}

const patternOf = (row: readonly string[], wall: string): string =>
  row.map((symbol) => (symbol === wall ? "#" : ".")).join("");

export const padded = (row: readonly string[], width: number): string[] =>
  Array.from({ length: width }, (_, x) => row[x] ?? "");

interface Row extends Span {
  readonly symbols: readonly string[];
  readonly pattern: string;
  readonly followsPrompt: boolean;
}

const isNumber = (symbol: string): boolean => /^-?\d+$/.test(symbol);

/** Reads a line as a row of the maze, if it could be one. */
function rowReader(style: CopyStyle, width: number): (line: Line) => Row | undefined {
  const { cutter, skipped, trailing, wall, symbols, prompts } = style;
  const known = new Set(symbols ?? style.grounds);
  // Distances and the numbers of steps go on beyond those that were seen.
  const hasNumbers = [...known].filter(isNumber).length > 4;
  const isSymbol = (symbol: string): boolean =>
    symbol === wall ||
    (symbols === undefined ? symbol.length <= 2 : known.has(symbol) || (hasNumbers && isNumber(symbol)));
  const rowFrom = ({ text, start, end }: Line, column: number): Row | undefined => {
    const cut = cutter.cut(text.slice(column), skipped);
    if (cut.length > width + trailing || (cut.length < width && !known.has(""))) return undefined;
    const rest = text.slice(column);
    if (cut.length === 0 && (rest.trim() !== "" || (rest === "" && !style.isTrimmed))) return undefined;
    const row = padded(cut, width);
    if (!row.every(isSymbol) || (style.isFramed && !text.includes(wall))) return undefined;
    return { start: start + column, end, symbols: row, pattern: patternOf(row, wall), followsPrompt: column > 0 };
  };
  return (line: Line): Row | undefined => {
    const prompt = prompts.find((each) => line.text.includes(each));
    const afterPrompt = prompt === undefined ? undefined : rowFrom(line, line.text.lastIndexOf(prompt) + prompt.length);
    return afterPrompt ?? rowFrom(line, 0);
  };
}

/** Every block of lines that could be the maze in one of the styles, in order. On a maze with few walls, some overlap. */
export function findCopies(text: string, given: Case, styles: readonly CopyStyle[]): Copy[] {
  if (styles.length === 0) return [];
  const lines = linesOf(text);
  const patterns = wallPatterns(given);
  return styles
    .flatMap((style) => copiesIn(style.isSpaced ? lines.filter((line) => line.text.trim()) : lines, patterns, style))
    .sort((a, b) => a.start - b.start);
}

/** With this few tiles, any short line looks like a copy with wrong walls. */
const TINY = 4;

function copiesIn(lines: readonly Line[], patterns: readonly string[], style: CopyStyle): Copy[] {
  const width = patterns[0].length;
  const rows = lines.map(rowReader(style, width));
  const frame = Number(style.isFramed);
  const height = patterns.length + 2 * frame;
  const copies: Copy[] = [];
  const add = (first: number, isExact: boolean): void => {
    const block = rows.slice(first, first + height) as Row[];
    const inside = block.slice(frame, height - frame).map(({ symbols }) => symbols);
    copies.push({ start: block[0].start, end: block[height - 1].end, style, rows: inside, isExact });
  };
  const isFramed = (first: number): boolean =>
    frame === 0 ||
    [first, first + height - 1].every(
      (line) => (rows[line]?.pattern.match(/\./g)?.length ?? 0) <= Math.min(MOST_OPENINGS, width >> 1),
    );
  const isBlank = (line: number): boolean => lines[line].text.trim() === "";
  // The rows that end at this line, and those of them that no copy has.
  let [inBlock, unused] = [0, 0];
  for (const [last, row] of rows.entries()) {
    if (row === undefined || row.followsPrompt) [inBlock, unused] = [0, 0];
    if (row === undefined) continue;
    [inBlock, unused] = [inBlock + 1, unused + 1];
    const first = last + 1 - height;
    if (inBlock < height || !isFramed(first)) continue;
    const isExact = patterns.every((pattern, y) => rows[first + frame + y]?.pattern === pattern);
    // A drawing with wrong walls is recognised only if it is a block of its own.
    const endsBlock = !isBlank(last) && (rows[last + 1] === undefined || isBlank(last + 1));
    if (!isExact && !(unused >= height && endsBlock)) continue;
    if (isExact && copies.at(-1)?.isExact === false && copies[copies.length - 1].end >= lines[first].start)
      copies.pop();
    add(first, isExact);
    unused = 0;
  }
  const exact = copies.filter(({ isExact }) => isExact);
  return exact.length > 0 && width * patterns.length <= TINY ? exact : copies;
}

export const overlap = (a: Span, b: Span): boolean => a.start <= b.end && b.start <= a.end;

/** As many copies as fit without overlapping, from the top. */
export function withoutOverlaps(copies: readonly Copy[]): Copy[] {
  const kept: Copy[] = [];
  for (const copy of copies) if (kept.length === 0 || !overlap(kept[kept.length - 1], copy)) kept.push(copy);
  return kept;
}
