import type { Point } from "@bearings/core";
import type { Case } from "../cases/case.ts";
import { areaOf, gapBetween, wallCount } from "../cases/plan.ts";
import { ENOUGH } from "../evidence.ts";
import type { Clues, Sighting } from "../output/learn-places.ts";
import type { Task } from "../task.ts";
import type { Answer } from "./answer.ts";
import { checkAnswer, type Fault } from "./check-answer.ts";

/** Undoes one usual mistake in an answer. */
export type Fix = (answer: Answer, given: Case, task: Task) => Answer;

export const transposed = ({ x, y }: Point): Point => ({ x: y, y: x });

const onCount =
  (change: number): Fix =>
  (answer: Answer): Answer =>
    "count" in answer && answer.count !== undefined ? { ...answer, count: answer.count + change } : answer;

function onPath(
  change: (points: readonly Point[], given: Case, task: Task) => readonly Point[],
  onLetters?: (letters: string) => string,
): Fix {
  return (answer: Answer, given: Case, task: Task): Answer => {
    if (answer.kind === "path") return { ...answer, points: change(answer.points, given, task) };
    return answer.kind === "letters" && onLetters ? { ...answer, letters: onLetters(answer.letters) } : answer;
  };
}

export const FIXES = {
  oneFewer: onCount(-1),
  oneMore: onCount(1),
  swap: onPath(
    (points) => points.map(transposed),
    (letters) => letters.replace(/./g, (letter) => "UDLR"["LRUD".indexOf(letter)]),
  ),
  reverse: onPath(
    (points) => points.toReversed(),
    (letters) => [...letters].reverse().join(""),
  ),
  otherBase: onPath((points, _, { layout }) => {
    const shift = layout.base === 0 ? -1 : 1;
    return points.map(({ x, y }) => ({ x: x + shift, y: y + shift }));
  }),
  addEnds: onPath((points, { maze }) => [
    ...(gapBetween(points[0], maze.start) > 0 ? [maze.start] : []),
    ...points,
    ...(gapBetween(points[points.length - 1], maze.goals[0]) > 0 ? maze.goals : []),
  ]),
} as const satisfies Record<string, Fix>;

type Wrong = Sighting<Case, Answer, Fault>;

/** The faults of an unbroken walk from the start, or of a drawing that has marks. */
const WALKS = ["not-shortest", "wall", "miscount", "drawn-on-wall", "changed-tile", "gap", "stray"];

/**
 * The lengths of all routes between two tiles are all odd or all even, so a real route that is too long is too long by
 * an even number.
 */
const parityOf = ({ fault }: Wrong): number | undefined =>
  fault?.kind === "too-many" ? (fault.got - fault.expected) % 2 : undefined;

/**
 * An attempt is worth less than a right answer, so that a count of cells beside a nearly right count of moves is not
 * mistaken for the answer.
 */
const ATTEMPT_CREDIT = 0.6;

/** Wrong answers look like attempts at the task if one usual mistake explains them all. */
export function cluesFor(task: Task): Clues<Case, Answer, Fault> {
  const areAttempts = (all: readonly Wrong[]): boolean => {
    // To say that there is no route is an attempt too, and so is anything that is said where there is none.
    const wrong = all.filter(({ fault, case: { route } }) => fault?.kind !== "missed-route" && route !== undefined);
    const isFixedBy = (fix: Fix): boolean =>
      wrong.every(({ answer, case: given }) => !checkAnswer(fix(answer, given, task), given, task));
    return (
      all.length >= ENOUGH &&
      (wrong.every(({ fault }) => WALKS.includes(fault?.kind ?? "")) ||
        [0, 1].some((parity) => wrong.every((each) => parityOf(each) === parity)) ||
        Object.values(FIXES).some(isFixedBy))
    );
  };
  const credit = (wrong: readonly Wrong[], varies: boolean): number =>
    varies && areAttempts(wrong) ? ATTEMPT_CREDIT : 0;
  return { credit, weight: task.answer === "yesno" ? (): number => 1 : weight, measure };
}

const SHORT_ROUTE = 4;
const SLIGHT = 1 / 8;

/**
 * How much a case tells. A short route's length may equal a number in a prompt, and in a corridor the route equals the
 * visited tiles.
 */
function weight({ plan, route = [] }: Case): number {
  const floor = areaOf(plan) - wallCount(plan);
  return route.length <= SHORT_ROUTE || floor <= route.length + 1 ? SLIGHT : 1;
}

function measure(answer: Answer): number {
  switch (answer.kind) {
    case "count":
      return answer.count;
    case "path":
      return answer.points.length;
    case "letters":
      return answer.letters.length;
    case "drawing":
      return answer.marks.length;
    default:
      return Number(answer.kind === "yes");
  }
}
