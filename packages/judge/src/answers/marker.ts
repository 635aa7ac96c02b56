import type { Case } from "../cases/case.ts";
import { findAt, isRight, learnPlaces } from "../output/learn-places.ts";
import { isAscii, isGarbled, plainOutput } from "../output/plain-text.ts";
import type { Sheet } from "../output/sheet.ts";
import type { Run } from "../runs.ts";
import type { Task } from "../task.ts";
import { type Finding, finishedRuns, type Trial, verdictOn } from "../trial.ts";
import type { Answer } from "./answer.ts";
import { checkAnswer, type Fault } from "./check-answer.ts";
import { cluesFor } from "./mistakes.ts";
import { NoRoute } from "./no-route.ts";
import { learnSheets } from "./sheets.ts";

export type SolverTrial = Trial<Case, Answer, Fault>;

type SolverRun = Run<Case>;
type SolverSheet = Sheet<Answer, Fault>;
type Found = Finding<Answer, Fault> | undefined;

/**
 * Learns from a program's runs how it gives its answer. Returns a function that marks those runs, and any later one.
 */
export function learnMarker(runs: readonly SolverRun[], task: Task): (run: SolverRun) => SolverTrial {
  const finished = finishedRuns(runs);
  const makeSheet = learnSheets(finished, task);
  const sheets = new Map(finished.map((run) => [run, makeSheet(run)]));
  const all = Array.from(sheets, ([run, sheet]) => ({ case: run.case, sheet }));
  const withRoute = all.filter((sample) => sample.case.route !== undefined);
  // Only a yes or no answer is in the same place with a route and without one.
  const samples = task.answer === "yesno" || withRoute.length === 0 ? all : withRoute;
  const places = learnPlaces(samples, cluesFor(task), task.answerAfter !== undefined);

  const answered = withRoute.filter(({ sheet }) => isRight(findAt(places, sheet)));
  const none = task.none === undefined ? undefined : plainOutput(task.none);
  // If a task has its own words for no, its words for yes are unknown. They are then whatever comes with a route.
  const hasOwnYes = task.answer === "yesno" && !/^(no|false|0)$/i.test(none ?? "");
  const [routeTexts, rightTexts] = [withRoute, answered].map((some) => some.map(({ sheet }) => sheet.readings[0]));
  const yesWords = new Set(hasOwnYes ? routeTexts.flatMap(wordsIn) : []);
  const noRoute =
    none === undefined ? undefined : new NoRoute(none, hasOwnYes || answered.length === 0 ? routeTexts : rightTexts);

  const find = ({ case: given, outcome }: SolverRun, sheet: SolverSheet): Found => {
    const saying = (kind: "none" | "yes"): Finding<Answer, Fault> => ({
      answer: { kind },
      fault: checkAnswer({ kind }, given, task),
    });
    const [text] = sheet.readings;
    const atPlace = hasOwnYes ? undefined : findAt(places, sheet);
    // A maze without a route is often printed as it is, which says nothing.
    const found = given.route === undefined && atPlace?.fault?.kind === "undrawn" ? undefined : atPlace;
    const isNone =
      found?.span !== undefined && !isRight(found) && text.slice(found.span.start, found.span.end) === none;
    const span = isNone ? found.span : noRoute?.saidIn(task.answerAfter ? outcome.stdout : text, found?.span);
    if (span !== undefined) return { ...saying("none"), span };
    if (!isRight(found) && noRoute?.isSaidAside(outcome)) return saying("none");
    // The words for no route may be there, in another encoding.
    if (given.route === undefined && !isRight(found) && isGarbled(outcome.stdout) && !isAscii(none ?? ""))
      return undefined;
    if (!hasOwnYes || text.trim() === "") return found;
    const isYes = given.route !== undefined || wordsIn(text).every((word) => yesWords.has(word));
    return isYes ? saying("yes") : undefined;
  };

  return (run: SolverRun): SolverTrial => {
    const { outcome } = run;
    const found = outcome.ending.kind === "exit" ? find(run, sheets.get(run) ?? makeSheet(run)) : undefined;
    // Many programs report that there is no route as an error: with a message or an exception, and exit status 1.
    const isComplaint =
      found?.answer.kind === "none" && (!outcome.stderr.trim().includes("\n") || noRoute?.isSaidAside(outcome));
    const verdict = verdictOn(isComplaint ? { ...outcome, ending: { kind: "exit", status: 0 } } : outcome, found);
    return { ...run, ...found, verdict };
  };
}

const wordsIn = (text: string): string[] => text.match(/[\p{L}\ufffd]+/gu) ?? [];
