import type { Point } from "@bearings/core";
import { checkAnswer } from "./answers/check-answer.ts";
import type { SolverTrial } from "./answers/marker.ts";
import { FIXES, type Fix, transposed } from "./answers/mistakes.ts";
import { areaOf, movesThrough, wallsOf } from "./cases/plan.ts";
import {
  allOf,
  ENOUGH,
  type Evidence,
  failsOnlyAboveSize,
  failsOnlyByStatus,
  firstHint,
  overflowsAboveSize,
  type SolverHint,
  waitsForInput,
} from "./evidence.ts";
import { isAscii, isGarbled } from "./output/plain-text.ts";
import type { Task } from "./task.ts";

type Trials = Evidence<SolverTrial>;

/** Whether one change to the printed answers would fix every failure. */
function isFixedBy(fix: Fix, { failed }: Trials, task: Task): boolean {
  return allOf(
    failed,
    ({ verdict, answer, case: given }) =>
      verdict === "wrong" && answer !== undefined && !checkAnswer(fix(answer, given, task), given, task),
  );
}

const isAlwaysFixedBy = (fix: Fix, evidence: Trials, task: Task): boolean =>
  isFixedBy(fix, evidence, task) && evidence.passed.every((trial) => (trial.case.route?.length ?? 0) <= 1);

/** Whether it prints the same, whatever the maze. On mazes of one size, so does a program that only ignores the walls. */
function ignoresInput({ smallest, passed, failed }: Trials): boolean {
  const { stdout, stderr } = smallest.outcome;
  const isSame = ({ outcome }: SolverTrial): boolean => outcome.stdout === stdout && outcome.stderr === stderr;
  const hasSizes = new Set(failed.map((trial) => areaOf(trial.case.size))).size > 1;
  const isTelling = smallest.verdict === "wrong" ? hasSizes : smallest.verdict !== "timeout";
  return (
    isTelling &&
    `${stdout}${stderr}${smallest.outcome.screen ?? ""}` !== "" &&
    allOf(failed, isSame) &&
    passed.every(isSame)
  );
}

const isOblong = ({ case: { plan } }: SolverTrial): boolean => plan.width !== plan.height;

/**
 * There are few square mazes, so their passing is evidence only if other rectangles fail too often for that to be
 * chance.
 */
function swapsSides({ passed, failed }: Trials): boolean {
  const oblongs = passed.filter(isOblong).length;
  const squares = passed.length - oblongs;
  return allOf(failed, isOblong) && squares >= ENOUGH && (oblongs / (oblongs + failed.length)) ** squares < 0.01;
}

/** Whether the counts are those between the ends with row and column exchanged, wherever those are floor. */
function swapsEnds({ failed }: Trials, task: Task): boolean {
  const movesIfSwapped = ({ case: { plan } }: SolverTrial): number => {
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
const turnsBack = ({ case: { plan, route } }: SolverTrial): boolean =>
  route !== undefined && route.length - 1 > plan.goal.x - plan.start.x + plan.goal.y - plan.start.y;

/**
 * The lengths of all routes between two tiles are all odd or all even, so a real route that is too long is too long by
 * an even number.
 */
const isLongerRoute = ({ fault }: SolverTrial): boolean =>
  fault?.kind === "too-many" && (fault.got - fault.expected) % 2 === 0;

function findsLongerRoutes({ smallest, passed, failed }: Trials): boolean {
  const wrong = failed.filter(({ verdict }) => verdict === "wrong");
  const isCounted = allOf(wrong, isLongerRoute) && isLongerRoute(smallest) && passed.length >= ENOUGH;
  return isCounted || smallest.fault?.kind === "not-shortest";
}

/** On a small maze that needs its walls to fail, the size is not the cause. */
function needsSize(evidence: Trials): boolean {
  const { plan } = evidence.smallest.case;
  return failsOnlyAboveSize(evidence) && (!plan.tiles.some(Boolean) || areaOf(plan) > 400);
}

/** A likely cause, but only one that every trial fits. */
export function hintFor(smallest: SolverTrial, trials: readonly SolverTrial[], task: Task): SolverHint | undefined {
  const tests: Record<SolverHint, (evidence: Trials) => boolean> = {
    "other-encoding": () =>
      smallest.verdict === "unreadable" &&
      isGarbled(smallest.outcome.stdout) &&
      (task.answer === "grid" || !isAscii(`${task.none}${task.answerAfter}`)),
    "waits-for-input": waitsForInput,
    "ignores-input": ignoresInput,
    "cells-for-moves": (evidence) => task.answer !== "cells" && isAlwaysFixedBy(FIXES.oneFewer, evidence, task),
    "moves-for-cells": (evidence) => task.answer === "cells" && isAlwaysFixedBy(FIXES.oneMore, evidence, task),
    "swapped-answer": (evidence) => isFixedBy(FIXES.swap, evidence, task),
    backwards: (evidence) => isFixedBy(FIXES.reverse, evidence, task),
    "other-base": (evidence) => isFixedBy(FIXES.otherBase, evidence, task),
    "missing-end": (evidence) => isFixedBy(FIXES.addEnds, evidence, task),
    "exit-status": failsOnlyByStatus,
    "no-route-only": ({ passed, failed }) =>
      allOf(failed, (trial) => trial.case.route === undefined) &&
      allOf(passed, (trial) => trial.case.route !== undefined),
    "never-turns-back": ({ passed, failed }) => allOf(failed, turnsBack) && allOf(passed, (trial) => !turnsBack(trial)),
    "deep-recursion": overflowsAboveSize,
    "too-slow": (evidence) => smallest.verdict === "timeout" && needsSize(evidence),
    "too-large": needsSize,
    "not-shortest": findsLongerRoutes,
    "swapped-sides": swapsSides,
    "swapped-ends": (evidence) => swapsEnds(evidence, task),
  };
  return firstHint(tests, smallest, trials);
}
