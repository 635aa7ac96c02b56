import type { Point } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import type { Case } from "../cases/case.ts";
import type { Span } from "../output/plain-text.ts";
import type { Finder } from "../output/sheet.ts";
import type { Task } from "../task.ts";
import type { Finding } from "../trial.ts";
import type { Answer } from "./answer.ts";
import { checkAnswer, type Fault } from "./check-answer.ts";
import { type Copy, type CopyStyle, overlap, withoutOverlaps } from "./maze-copies.ts";

/** Tells the symbols of a route from the others in a drawing. */
export type Pen = (symbol: string, style: CopyStyle) => boolean;

const MOST_PENS = 8;

/**
 * The ways in which a program may draw its route, by name: in all the symbols that follow it, such as arrows or the
 * numbers of its steps, or in any one of them.
 */
export function pensFor(styles: readonly CopyStyle[]): Map<string, Pen> {
  const any: Pen = (symbol, { grounds }) => !grounds.includes(symbol);
  const marks = styles.flatMap(({ symbols = [] }) => symbols.slice(0, MOST_PENS));
  const only = (mark: string): [string, Pen] => [
    `only:${mark}`,
    (symbol, style) => symbol === mark && any(symbol, style),
  ];
  return new Map([["any", any], ...marks.map(only)]);
}

const MOST_SHIFTS = 40;

/** Finds the answers that are copies of the maze with a route drawn in. */
export function drawingFinder(
  copies: readonly Copy[],
  pens: ReadonlyMap<string, Pen>,
  given: Case,
  task: Task,
): Finder<Answer, Fault> {
  // Where the floor is blank, a blank line beside a drawing could be one of its rows. No row that has a mark is left out.
  const filled = copies.map(({ rows }) => rows.filter((row) => row.some(Boolean)).length);
  const near = (index: number): number[] =>
    Array.from({ length: 2 * MOST_SHIFTS + 1 }, (_, step) => index + step - MOST_SHIFTS).filter(
      (other) => other in copies && overlap(copies[other], copies[index]),
    );
  const drawn = copies.filter(
    (_, index) => filled[index] > 0 && near(index).every((other) => filled[other] <= filled[index]),
  );
  const spans = withoutOverlaps(drawn);
  const read = (_: string, span: Span, style: string): Finding<Answer, Fault> => {
    const findingOf = (copy: Copy): Finding<Answer, Fault> => {
      const answer = drawingIn(copy, pens.get(style) as Pen, given);
      return { answer, fault: checkAnswer(answer, given, task), span: { start: copy.start, end: copy.end } };
    };
    const others = spans.filter((each) => each !== span);
    const shifts = drawn.filter((copy) => overlap(copy, span) && !others.some((each) => overlap(each, copy)));
    const findings = shifts.slice(0, MOST_SHIFTS).map(findingOf);
    return findings.find(({ fault }) => fault === undefined) ?? findings[0];
  };
  return { styles: [...pens.keys()], spansIn: (): Span[] => spans, read };
}

function drawingIn({ rows, style }: Copy, isRoute: Pen, { maze }: Case): Answer {
  const board = boardOf(maze);
  const marks: Point[] = [];
  let changed: Point | undefined;
  for (const [y, row] of rows.entries()) {
    for (const [x, symbol] of row.entries()) {
      const isWall = symbol === style.wall;
      if (!isWall && isRoute(symbol, style)) marks.push({ x, y });
      else if (isWall === board.isFloor(y * maze.width + x)) changed ??= { x, y };
    }
  }
  return { kind: "drawing", marks, changed };
}
