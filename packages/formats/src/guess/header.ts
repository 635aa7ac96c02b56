import type { BearingsError, Point } from "@bearings/core";
import { type Board, NONE } from "@bearings/core/internal/maze";
import { compete } from "@bearings/pictures";
import { type Notice, notice, refusal } from "../facts/fact.ts";
import { setting, textOfPoint } from "../reading/advice.ts";
import { unmarkedEnds } from "../reading/ends.ts";
import type { Line } from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { End, Mark, Sketch } from "../reading/sketch.ts";
import { glanceAt } from "./text/find-rows.ts";

/** Two numbers that give an end. The file may not say which is the row, or whether they count from 0 or 1. */
interface Pair {
  readonly end: End;
  readonly numbers: readonly number[];
  readonly line: number;
  readonly isRowFirst?: boolean;
}

export interface StatedEnds {
  readonly marks: readonly Mark[];
  readonly notices: readonly Notice[];
  /** The lines that gave them. */
  readonly lines: readonly number[];
  readonly doubt?: BearingsError;
}

/** A header, or the numbers under a maze, has at most this many lines. */
const MOST_LINES = 12;

/** Indented JSON gives each number a line. */
const MOST_LABELLED_LINES = 40;

const ONLY_NUMBERS = /^[\s"([]*\d[\d\s,;x×"()[\].]*$/;

export const END_LABELS: Readonly<Record<End, string>> = {
  start: "start|entry|entrance|begin|source|起点|入口",
  goal: "goal|end|exit|finish|target|dest|destination|终点|出口",
};

/** A label, and then two numbers that may have names of their own: `start = (1, 2)`, `"goal": {"x": 1, "y": 2}`. */
const labelled = (end: End): RegExp =>
  new RegExp(
    `(?<![a-z])(?:${END_LABELS[end]})(?:[ _]?(?:point|pos|position|cell|node))?(?:\\[2?\\])?[^\\p{L}\\d]{1,8}` +
      "(?:([a-z]{1,6})\\W{1,3})?(\\d+)[,\\s]+(?:\\W?[a-z]{1,6}\\W{1,3})?(\\d+)(?!\\s*,\\s*\\d|\\.?\\d)",
    "iu",
  );

const numbersIn = ({ text }: Line): number[] => (text.match(/\d+(\.0*(?!\d))?/g) ?? []).map(Number);

/** The lines around a maze that state its size and its ends. */
export class Header {
  /** The header lines that hold nothing but numbers. */
  readonly numeric: readonly Line[];
  private readonly near: readonly Line[];
  private readonly firstRow: number;

  /** `span` is the lines of the maze among `all`. */
  constructor(all: readonly Line[], span: readonly Line[]) {
    const [first, last] = [span[0], span[span.length - 1]];
    const above = all.filter(({ number }) => number < first.number).slice(-MOST_LABELLED_LINES);
    const below = all.filter(({ number }) => number > last.number).slice(0, MOST_LABELLED_LINES);
    // In JSON the ends may share a line with the rows.
    const shared = [...new Set([first, last])].filter(({ text }) => /[[\]{}]/.test(glanceAt(text)));
    this.near = [...above, ...shared, ...below].map((line) => ({ ...line, text: glanceAt(line.text) }));
    this.numeric = [...above.slice(-MOST_LINES), ...below.slice(0, MOST_LINES)].filter(
      ({ text }) => text.length < 100 && ONLY_NUMBERS.test(text),
    );
    this.firstRow = first.number;
  }

  statesSize(width: number, height: number): boolean {
    return this.sizeAmong(this.numeric.flatMap(numbersIn), width, height) !== undefined;
  }

  /** Refuses rows that continue after a blank line, beyond the size that the header gives. */
  checkOneMaze(rows: readonly Line[], width: number): void {
    const afterBlank = rows.findIndex(({ number }, y) => y > 0 && number > rows[y - 1].number + 1);
    if (afterBlank > 1 && this.statesSize(width, afterBlank) && !this.statesSize(width, rows.length)) {
      throw refusal("second-maze", { line: rows[afterBlank].number });
    }
  }

  /** The two numbers on the line above the maze, if they have one of its sides right and the other wrong. */
  private halfRightSize(width: number, height: number): number[] | undefined {
    const [line] = this.numeric;
    const sides = line === undefined || line.number > this.firstRow ? [] : numbersIn(line);
    const isHalfRight = sides.length === 2 && (sides.includes(width) || sides.includes(height));
    return isHalfRight && !this.statesSize(width, height) ? sides : undefined;
  }

  statesMoreRows(width: number, height: number): boolean {
    const sides = this.halfRightSize(width, height) ?? [];
    return sides.includes(width) && sides[1 - sides.indexOf(width)] > height;
  }

  doubtsOfSize({ width, height }: Board["grid"]): Notice[] {
    const stated = this.halfRightSize(width, height)?.join(" ");
    return stated === undefined ? [] : [notice("other-size", { line: this.numeric[0].number, stated, width, height })];
  }

  /**
   * The ends that the header gives and the sketch lacks. Numbers that could be such an end are either used or reported
   * as a doubt.
   */
  endsFor({ board, marks }: Sketch, options: ReadOptions): StatedEnds {
    const given = { start: options.from, goal: options.to };
    const isOpen = (end: End): boolean => given[end] === undefined && !marks.some((mark) => mark.end === end);
    const none = { marks: [], notices: [], lines: [] };
    if (!isOpen("start") && !isOpen("goal")) return none;
    const named = this.labelledPairs();
    const spare = named.length > 0 ? undefined : this.spareNumbers(board);
    const pairs =
      spare === undefined
        ? named
        : pairsAmong(
            spare,
            marks.some(({ end }) => end === "start"),
          );
    const readings = pairs.some(({ end }) => isOpen(end)) ? likelyPoints(pairs, board, options.base) : [];
    // Two unlabelled numbers that point at a wall in every reading may not be an end at all.
    const isStray =
      spare !== undefined &&
      pairs.length === 1 &&
      readings.some(([{ x, y }]) => !board.isFloor(board.grid.positionOf(x, y)));
    if (readings.length === 0 || isStray) {
      const longest = Math.max(board.grid.width, board.grid.height);
      const [first, second] = spare?.numbers.filter(({ value }) => value <= longest) ?? [];
      const isUnused = second !== undefined && (isStray || pairs.length === 0);
      return isUnused ? { ...none, doubt: refusal("unused-numbers", { line: first.line }) } : none;
    }

    const adviceOf = (points: readonly Point[]): string[] =>
      points.map((point, index) => setting(pairs[index].end === "start" ? "from" : "to", textOfPoint(point)));
    const [advice, otherAdvice] = readings.map(adviceOf);
    const { line } = pairs[0];
    return {
      doubt: otherAdvice && refusal("ambiguous-header", { line, advice, otherAdvice }),
      marks: readings[0]
        .map(({ x, y }, index) => ({ end: pairs[index].end, position: board.grid.positionOf(x, y) }))
        .filter(({ end }) => isOpen(end)),
      notices: [notice("header-ends", { line, settings: advice })],
      lines: pairs.map((pair) => pair.line),
    };
  }

  private labelledPairs(): Pair[] {
    // A bracket that ends a line has its two numbers on the next two.
    const statements = this.near.map(({ text, number }, index) => {
      const inside = /[[{(]$/.test(text) ? this.near.slice(index + 1, index + 4) : [];
      return { text: [text, ...inside.map((line) => line.text)].join(" "), number };
    });
    return (["start", "goal"] as const).flatMap((end) => {
      const pattern = labelled(end);
      const line = statements.find(({ text }) => pattern.test(text));
      if (line === undefined) return [];
      const [, name, ...numbers] = pattern.exec(line.text) as string[];
      const isRowFirst = name === undefined ? undefined : /^[ryi]/i.test(name);
      return [{ end, numbers: numbers.map(Number), line: line.number, isRowFirst }];
    });
  }

  /** The numbers after the size, which may be counted in cells or without the outer wall. */
  private spareNumbers({ grid: { width, height } }: Board): Spare {
    const all = this.numeric.flatMap((line) => numbersIn(line).map((value) => ({ value, line: line.number })));
    const sizes = [(side: number) => side, (side: number) => side - 2, (side: number) => (side - 1) / 2];
    const values = all.map(({ value }) => value);
    const size = sizes.map((of) => this.sizeAmong(values, of(width), of(height))).find((found) => found !== undefined);
    const end = size?.end ?? this.halfRightSize(width, height)?.length ?? 0;
    return { numbers: all.slice(end), sizeLine: all[end - 1]?.line, isRowFirst: size?.isRowFirst };
  }

  /** The size comes first, or after the number of test cases. A square may be given by one side. */
  private sizeAmong(
    numbers: readonly number[],
    width: number,
    height: number,
  ): { end: number; isRowFirst?: boolean } | undefined {
    for (const at of [0, 1]) {
      const [a, b] = numbers.slice(at);
      const isRowFirst = width === height ? undefined : a === height;
      const isPair = (a === height && b === width) || (a === width && b === height);
      if (isPair && !(width === height && numbers.length - at === 5)) return { end: at + 2, isRowFirst };
      if (a === width && a === height) return { end: at + 1 };
    }
    return undefined;
  }
}

interface Spare {
  readonly numbers: readonly { readonly value: number; readonly line: number }[];
  readonly sizeLine: number | undefined;
  readonly isRowFirst: boolean | undefined;
}

/** Four numbers are the ends. Two beside a size are the start, or the goal if the start is marked. */
function pairsAmong({ numbers, sizeLine, isRowFirst }: Spare, isStartMarked: boolean): Pair[] {
  // The line of the size may hold a count too.
  const rest =
    numbers.length === 4 || numbers.every(({ line }) => line === sizeLine)
      ? numbers
      : numbers.filter(({ line }) => line !== sizeLine);
  const ends: End[] =
    rest.length === 4
      ? ["start", "goal"]
      : rest.length === 2 && sizeLine !== undefined
        ? [isStartMarked ? "goal" : "start"]
        : [];
  return ends.map((end, index) => ({
    end,
    numbers: [rest[2 * index].value, rest[2 * index + 1].value],
    line: rest[2 * index].line,
    isRowFirst,
  }));
}

/**
 * The most likely ways to read the pairs, as the points that each gives. A reading whose points are all floor beats one
 * whose points are only on the board. Next comes the same order as the size, and then ends in their usual places.
 */
function likelyPoints(pairs: readonly Pair[], board: Board, base: number | undefined): Point[][] {
  const positionsOf = (points: readonly Point[]): number[] => points.map(({ x, y }) => board.grid.positionOf(x, y));
  const usual = unmarkedEnds(board);
  const readings = [true, false]
    .flatMap((isRowFirst) => (base === undefined ? [0, 1] : [base]).map((from) => ({ isRowFirst, from })))
    .map(({ isRowFirst, from }) => {
      const points = pairs.map(({ numbers: [a, b] }) =>
        isRowFirst ? { x: b - from, y: a - from } : { x: a - from, y: b - from },
      );
      const positions = positionsOf(points);
      const isOpen = positions.every((position) => board.isFloor(position));
      const isUsual = positions.every((position) => position === usual.start || usual.goals.includes(position));
      const evidence = (isOpen ? 16 : 1) * (isRowFirst === pairs[0].isRowFirst ? 4 : 1) * (isUsual ? 2 : 1);
      return { points, isOpen, evidence: positions.includes(NONE) ? 0 : evidence };
    });
  const likeliest = compete(readings, ({ evidence }) => evidence);
  const distinct = new Map(likeliest.map(({ points }) => [`${positionsOf(points)}`, points]));
  // If the ends are in walls in every reading, there is no route anyway, so one reading is enough.
  return [...distinct.values()].slice(0, likeliest[0]?.isOpen ? 2 : 1);
}
