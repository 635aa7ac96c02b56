import type { Case } from "../cases/case.ts";
import { beforeAnswer, byFrequency, hide } from "../output/plain-text.ts";
import { Sheet } from "../output/sheet.ts";
import type { Run } from "../runs.ts";
import type { Task } from "../task.ts";
import type { Answer } from "./answer.ts";
import type { Fault } from "./check-answer.ts";
import { drawingFinder, pensFor } from "./drawn-routes.ts";
import { textFinder } from "./finders.ts";
import { isDistinctive, learnCopyStyles } from "./learn-copies.ts";
import { type Copy, findCopies, inputStyle, overlap, withoutOverlaps } from "./maze-copies.ts";

/** With one or two tiles in a row, a row of the maze looks like a count or like a step of a route. */
const NARROW = 2;
const FEW_COPIES = 4;
const MOST_READINGS = 64;
const ENOUGH_TO_COUNT = 9;

/** Learns how a program prints the maze, which is either its answer or something to hide from the search for one. */
export function learnSheets(runs: readonly Run<Case>[], task: Task): (run: Run<Case>) => Sheet<Answer, Fault> {
  const distinctive = runs.filter((run) => isDistinctive(run.case));
  const learnt = learnCopyStyles(distinctive);
  const isDrawn = task.answer === "grid";
  const styles = learnt.length === 0 && (isDrawn || distinctive.length === 0) ? [inputStyle(task)] : learnt;
  const pens = pensFor(styles);
  const copiesIn = ({ outcome, case: given }: Run<Case>): Copy[] => findCopies(outcome.stdout, given, styles);
  const counts = distinctive.slice(0, ENOUGH_TO_COUNT).map((run) => withoutOverlaps(copiesIn(run)).length);
  const usualCount = byFrequency(counts).at(0);

  return (run: Run<Case>): Sheet<Answer, Fault> => {
    const { case: given, outcome } = run;
    const skipped = beforeAnswer(outcome.stdout, task.answerAfter);
    const text = hide(outcome.stdout, [skipped]);
    const copies = copiesIn(run).filter(({ start }) => start >= skipped.end);
    const finder = isDrawn ? drawingFinder(copies, pens, given, task) : textFinder(given, task);
    const sheetOf = (choices: readonly (readonly Copy[])[]): Sheet<Answer, Fault> =>
      new Sheet(
        choices.map((hidden) => hide(text, hidden)),
        finder,
      );
    if (isDrawn || given.size.width > NARROW) return sheetOf([withoutOverlaps(copies)]);

    // Any of these copies could be the answer, so each way to hide the usual number of them is a separate reading.
    const exact = copies.filter(({ isExact }) => isExact);
    const most = withoutOverlaps(exact).length;
    const tried = usualCount === undefined || skipped.end > 0 ? [most, 2, 1, 0] : [Math.min(usualCount, most)];
    const choices = tried.flatMap((count) => (count > FEW_COPIES ? [withoutOverlaps(exact)] : choose(exact, count)));
    const sheet = sheetOf(choices);
    return sheet.places().length > 0 ? sheet : sheetOf([[]]);
  };
}

/** The first few ways to choose `count` copies that do not overlap. */
function choose(copies: readonly Copy[], count: number): Copy[][] {
  if (count === 0) return [[]];
  if (withoutOverlaps(copies).length < count) return [];
  const choices: Copy[][] = [];
  for (const [index, copy] of copies.entries()) {
    const later = copies.slice(index + 1).filter((other) => !overlap(copy, other));
    choices.push(...choose(later, count - 1).map((rest) => [copy, ...rest]));
    if (choices.length >= MOST_READINGS) break;
  }
  return choices;
}
