import type { Case } from "../cases/case.ts";
import { type Span, spanOf } from "../output/plain-text.ts";
import type { Finder } from "../output/sheet.ts";
import type { Task } from "../task.ts";
import type { Finding } from "../trial.ts";
import type { Answer } from "./answer.ts";
import { checkAnswer, type Fault } from "./check-answer.ts";
import { COLUMN_FIRST, findMoves, findPaths, LIST_STYLES, lettersIn, PATH_STYLES, pointsIn } from "./find-lists.ts";

type AnswerFinder = Finder<Answer, Fault>;

/** A finder before its answers are checked. */
interface Reader extends Omit<AnswerFinder, "read"> {
  answerAt(text: string, span: Span, style: string): Answer;
}

/** Finds the answers that are written out. `drawn-routes.ts` finds those that are drawn. */
export function textFinder(given: Case, task: Task): AnswerFinder {
  const byKind = { moves: counts, cells: counts, grid: counts, path: paths, letters, yesno: yesOrNo };
  const { answerAt, ...reader } = byKind[task.answer](task, given);
  const read = (text: string, span: Span, style: string): Finding<Answer, Fault> => {
    const answer = answerAt(text, span, style);
    return { answer, fault: checkAnswer(answer, given, task) };
  };
  return { ...reader, read };
}

const textAt = (text: string, { start, end }: Span): string => text.slice(start, end);

/**
 * Matches a whole number that is not part of a fraction or a name, a running time, or a step's number as in `3: (1,2)`.
 */
const WHOLE_NUMBER =
  /(?<![\w]|\d\.)-?\d+(?:\.0+)?(?!\d|\.\d| ?(?:[mnuμ]?s|(?:milli)?sec(?:ond)?s?)\b| ?毫?秒|(?<=^[^\d\n]{0,12}\d+)步?[:.)] *\(\d+, ?\d+\)$)/gm;

const numbersIn = (text: string): Span[] => Array.from(text.matchAll(WHOLE_NUMBER), spanOf);

const counts = (): Reader => ({
  styles: ["number"],
  spansIn: numbersIn,
  answerAt: (text: string, span: Span): Answer => ({ kind: "count", count: Number(textAt(text, span)) }),
});

/** An exercise whose input gives the column first may well want that in its answer too. */
function paths({ layout: { base, text: form } }: Task, { maze }: Case): Reader {
  const isColumnFirst = /\{w\}.*\{h\}|\{sc\}.*\{sr\}/s.test(form);
  return {
    styles: [...PATH_STYLES, ...(isColumnFirst ? PATH_STYLES.map((style) => `${style},${COLUMN_FIRST}`) : [])],
    spansIn: (text: string, style: string): Span[] => findPaths(text, style, base, maze.start, maze.goals[0]),
    answerAt: (text: string, span: Span, style: string): Answer => ({
      kind: "path",
      points: pointsIn(textAt(text, span), style, base),
    }),
  };
}

/**
 * Where the count that goes with the letters may be: the first or last number since YES, or the next after the letters.
 */
const COUNT_STYLES = { first: 0, last: -1, next: undefined } as const;
const COUNT_REACH = 200;

/** The count is checked if the exercise asks for it, or if it stands between YES and the letters. */
function letters({ layout }: Task): Reader {
  const needsCount = layout.exercise?.answer === "letters";
  const countFor = (text: string, { start, end }: Span, style: string): number | undefined => {
    const [beforeYes, ...afterYes] = text.slice(Math.max(start - COUNT_REACH, 0), start).split(/\byes\b/i);
    const index = COUNT_STYLES[style.split("/")[1] as keyof typeof COUNT_STYLES];
    const before = afterYes.at(-1) ?? (needsCount ? beforeYes : "");
    const near = index === undefined ? text.slice(end, end + COUNT_REACH) : before;
    const number = numbersIn(near).at(index ?? 0);
    return number && Number(textAt(near, number));
  };
  const countStyles = Object.keys(COUNT_STYLES).filter((name) => needsCount || name !== "next");
  return {
    styles: countStyles.flatMap((count) => LIST_STYLES.map((list) => `${list}/${count}`)),
    spansIn: (text: string, style: string): Span[] =>
      findMoves(text, style).filter((span) => !needsCount || countFor(text, span, style) !== undefined),
    answerAt: (text: string, span: Span, style: string): Answer => ({
      kind: "letters",
      letters: lettersIn(textAt(text, span)),
      count: countFor(text, span, style),
    }),
  };
}

const YES_OR_NO: Readonly<Record<string, RegExp>> = {
  words: /(?<!\/)\b(?:yes|true|no|false)\b(?!\/|\.? of\b)/gi,
  digits: /(?<=^ *|[:=?>] *)[01](?= *$)/gm,
};

const yesOrNo = (): Reader => ({
  styles: Object.keys(YES_OR_NO),
  spansIn: (text: string, style: string): Span[] => Array.from(text.matchAll(YES_OR_NO[style]), spanOf),
  answerAt: (text: string, { start }: Span): Answer => ({ kind: /[yt1]/i.test(text[start]) ? "yes" : "none" }),
});
