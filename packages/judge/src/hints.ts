import type { Point } from "@bearings/core";
import type { Answer } from "./answers/answer.ts";
import { checkAnswer } from "./answers/check-answer.ts";
import { areaOf, gapBetween, movesThrough, wallsOf } from "./cases/plan.ts";
import type { Task } from "./task.ts";
import type { Trial } from "./trial.ts";

export type Hint =
  | "cells-for-moves"
  | "moves-for-cells"
  | "swapped-answer"
  | "backwards"
  | "other-base"
  | "missing-end"
  | "swapped-sides"
  | "swapped-ends"
  | "exit-status"
  | "no-route-only"
  | "never-turns-back"
  | "not-shortest"
  | "too-slow"
  | "too-large";

interface Evidence {
  readonly task: Task;
  /** The failure that is shown. */
  readonly smallest: Trial;
  readonly passed: readonly Trial[];
  /** With `smallest`. */
  readonly failed: readonly Trial[];
}

/** Fewer cases than this could agree by chance. */
const ENOUGH = 3;

const allOf = (trials: readonly Trial[], holds: (trial: Trial) => boolean): boolean =>
  trials.length >= ENOUGH && trials.every(holds);

type Mend = (answer: Answer, trial: Trial) => Answer;

/** Whether one change to what was printed would put every failure right. */
function isMendedBy(mend: Mend, { failed, task }: Evidence): boolean {
  return allOf(failed, (trial) => {
    const { verdict, answer } = trial;
    return verdict === "wrong" && answer !== undefined && !checkAnswer(mend(answer, trial), trial.case, task);
  });
}

function isAlwaysOffBy(excess: number, evidence: Evidence): boolean {
  const mend = (answer: Answer): Answer =>
    "count" in answer && answer.count !== undefined ? { ...answer, count: answer.count - excess } : answer;
  return isMendedBy(mend, evidence) && evidence.passed.every((trial) => (trial.case.route?.length ?? 0) <= 1);
}

function onPath(
  change: (points: readonly Point[], trial: Trial) => readonly Point[],
  onLetters?: (letters: string) => string,
): Mend {
  return (answer: Answer, trial: Trial): Answer => {
    if (answer.kind === "path") return { ...answer, points: change(answer.points, trial) };
    return answer.kind === "letters" && onLetters ? { ...answer, letters: onLetters(answer.letters) } : answer;
  };
}

const transposed = ({ x, y }: Point): Point => ({ x: y, y: x });

const swap = onPath(
  (points) => points.map(transposed),
  (letters) => letters.replace(/./g, (letter) => "UDLR"["LRUD".indexOf(letter)]),
);

const reverse = onPath(
  (points) => points.toReversed(),
  (letters) => [...letters].reverse().join(""),
);

const addEnds = onPath((points, { case: { maze } }) => [
  ...(gapBetween(points[0], maze.start) > 0 ? [maze.start] : []),
  ...points,
  ...(gapBetween(points[points.length - 1], maze.goals[0]) > 0 ? maze.goals : []),
]);

const isOblong = ({ case: { plan } }: Trial): boolean => plan.width !== plan.height;

/** Squares are few, so they tell only if oblongs fail too often for all the squares to have passed by chance. */
function swapsSides({ passed, failed }: Evidence): boolean {
  const oblongs = passed.filter(isOblong).length;
  const squares = passed.length - oblongs;
  return allOf(failed, isOblong) && squares >= ENOUGH && (oblongs / (oblongs + failed.length)) ** squares < 0.01;
}

/** Whether the counts are those between the ends with row and column exchanged, wherever those are floor. */
function swapsEnds({ failed, task }: Evidence): boolean {
  const movesIfSwapped = ({ case: { plan } }: Trial): number => {
    const [start, goal] = [plan.start, plan.goal].map(transposed);
    const isFloor = ({ x, y }: Point): boolean => x < plan.width && y < plan.height && !wallsOf(plan)(x, y);
    return isFloor(start) && isFloor(goal) ? movesThrough({ ...plan, start, goal }) : Infinity;
  };
  const extra = Number(task.answer === "cells");
  return allOf(
    failed.filter((trial) => task.hasFreeEnds && trial.answer?.kind === "count" && movesIfSwapped(trial) < Infinity),
    (trial) => trial.answer?.kind === "count" && trial.answer.count === movesIfSwapped(trial) + extra,
  );
}

/** Whether every shortest route has a step up or to the left. */
const turnsBack = ({ case: { plan, route } }: Trial): boolean =>
  route !== undefined && route.length - 1 > plan.goal.x - plan.start.x + plan.goal.y - plan.start.y;

/** All routes between two tiles are odd or all are even, so a real route that is too long is so by an even number. */
const isLongerRoute = ({ fault }: Trial): boolean =>
  fault?.kind === "too-many" && (fault.got - fault.expected) % 2 === 0;

/** Mistakes of logic show on mazes with shorter sides than this. */
const LONG_SIDE = 9;

function needsSize({ smallest, passed, failed }: Evidence): boolean {
  const { plan } = smallest.case;
  const isSmaller = (trial: Trial): boolean => areaOf(trial.case.plan) < areaOf(plan);
  const isPlain = !plan.tiles.some(Boolean) || areaOf(plan) > 400;
  return (
    Math.max(plan.width, plan.height) >= LONG_SIDE &&
    isPlain &&
    !failed.some(isSmaller) &&
    passed.filter(isSmaller).length >= ENOUGH
  );
}

/** The more exact explanations come first. */
const TESTS: Readonly<Record<Hint, (evidence: Evidence) => boolean>> = {
  "cells-for-moves": (evidence) => evidence.task.answer !== "cells" && isAlwaysOffBy(1, evidence),
  "moves-for-cells": (evidence) => evidence.task.answer === "cells" && isAlwaysOffBy(-1, evidence),
  "swapped-answer": (evidence) => isMendedBy(swap, evidence),
  backwards: (evidence) => isMendedBy(reverse, evidence),
  "other-base": (evidence) => {
    const shift = evidence.task.layout.base === 0 ? -1 : 1;
    return isMendedBy(
      onPath((points) => points.map(({ x, y }) => ({ x: x + shift, y: y + shift }))),
      evidence,
    );
  },
  "missing-end": (evidence) => isMendedBy(addEnds, evidence),
  "exit-status": ({ failed }) =>
    allOf(failed, ({ verdict, answer, fault }) => verdict === "crash" && answer !== undefined && !fault),
  "no-route-only": ({ passed, failed }) =>
    allOf(failed, (trial) => trial.case.route === undefined) &&
    allOf(passed, (trial) => trial.case.route !== undefined),
  "never-turns-back": ({ passed, failed }) => allOf(failed, turnsBack) && allOf(passed, (trial) => !turnsBack(trial)),
  "too-slow": (evidence) => evidence.smallest.verdict === "timeout" && needsSize(evidence),
  "too-large": needsSize,
  "not-shortest": ({ smallest, passed, failed }) =>
    smallest.fault?.kind === "not-shortest" ||
    (allOf(
      failed.filter(({ verdict }) => verdict === "wrong"),
      isLongerRoute,
    ) &&
      isLongerRoute(smallest) &&
      passed.length >= ENOUGH),
  "swapped-sides": swapsSides,
  "swapped-ends": swapsEnds,
};

/** A likely cause, but only one that all the trials bear out. */
export function hintFor(smallest: Trial, trials: readonly Trial[], task: Task): Hint | undefined {
  const passed = trials.filter(({ verdict }) => verdict === "pass");
  const failed = [...new Set([smallest, ...trials.filter(({ verdict }) => verdict !== "pass")])];
  return (Object.keys(TESTS) as Hint[]).find((hint) => TESTS[hint]({ task, smallest, passed, failed }));
}
