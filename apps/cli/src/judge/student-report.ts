import type { Point } from "@bearings/core";
import { type Fault, routeOf, type Shrunk, type Task, type Trial } from "@bearings/judge";
import { hintText, judgeReport } from "@bearings/messages/judge-report";
import type { Charset } from "@bearings/render-ascii";
import { wrap } from "../terminal/columns.ts";
import { type Drawing, drawRoutes } from "./draw-routes.ts";
import { excerpt, oneLine, shortened } from "./excerpt.ts";
import type { Summary } from "./summary.ts";

const MOST_INPUT_LINES = 20;
const MOST_OUTPUT_LINES = 12;
const HINT_COLUMNS = 78;
const ANSWER_COLUMNS = 66;

/** What a student reads: the verdict, then the smallest failure and what is known of its cause. */
export function studentReport(summary: Summary, shrunk: Shrunk | undefined, task: Task, charset: Charset): string[] {
  const { verdict, cases, passed, skipped, failure, hint } = summary;
  const headline = judgeReport.headline({ verdict: judgeReport.verdict({ verdict }), cases, passed, skipped });
  if (shrunk === undefined || failure === null) return [headline];

  const { trial, isMinimal } = shrunk;
  const { width, height, input, stderr } = failure;
  const [expected, got] = [failure.expected, failure.got].map((text) => shortened(oneLine(text), ANSWER_COLUMNS));
  const isLarge = height > MOST_INPUT_LINES;
  const paragraphs = [
    [headline],
    [judgeReport.smallest({ isMinimal, width, height }), ...excerpt(input, isLarge ? 4 : MOST_INPUT_LINES + 4)],
    [
      ...whatWentWrong(trial, task),
      judgeReport.expected({ answer: expected }),
      ...(trial.answer === undefined ? [] : [judgeReport.got({ answer: got })]),
    ],
    drawRoutes(trial.case.maze, drawingsOf(trial), task.layout.base, charset),
    trial.answer === undefined ? section(judgeReport.output(), trial.outcome.stdout) : [],
    section(judgeReport.errors(), stderr),
    hint === null ? [] : wrap(judgeReport.hint({ hint: hintText[hint]() }), HINT_COLUMNS),
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .flatMap((lines, index) => (index === 0 ? lines : ["", ...lines]));
}

const section = (heading: string, text: string): string[] =>
  text.trim() === "" ? [] : [heading, ...excerpt(text, MOST_OUTPUT_LINES)];

function whatWentWrong(trial: Trial, task: Task): string[] {
  const { verdict, fault, limits, outcome } = trial;
  const { ending } = outcome;
  if (ending.kind === "signal") return [judgeReport.signal(ending)];
  if (ending.kind === "time-limit") return [judgeReport.timeLimit({ seconds: limits.milliseconds / 1000 })];
  if (ending.kind !== "exit") return [judgeReport.outputLimit({ megabytes: Math.floor(limits.bytes / 2 ** 20) })];
  if (verdict === "crash") return [judgeReport.status(ending)];
  if (fault !== undefined) return [faultText(fault, trial, task)];
  const { answer, none, layout } = task;
  return [
    outcome.stdout.trim() === "" ? judgeReport.silent() : judgeReport.noAnswer(),
    judgeReport.wanted({ answer, base: layout.base, hasCount: layout.exercise?.answer === "letters" }),
    ...(none === undefined ? [] : [judgeReport.wantedWithoutRoute({ none: oneLine(none) })]),
  ];
}

function faultText(fault: Fault, trial: Trial, { layout: { base }, answer }: Task): string {
  if ("got" in fault) return judgeReport[fault.kind]({ got: fault.got, expected: fault.expected, answer });
  if (!("step" in fault)) return judgeReport[fault.kind]();
  const place = ({ x, y }: Point): string => judgeReport.place({ row: y + base, column: x + base });
  const route = routeOf(trial.answer, trial.case) ?? [];
  const { step } = fault;
  const { start, goals } = trial.case.maze;
  return judgeReport[fault.kind]({
    step,
    at: place(route[step]),
    from: place(route[Math.max(step - 1, 0)]),
    start: place(start),
    goal: place(goals[0]),
  });
}

/** The program's route is drawn up to its first bad step. One that leaves the maze is marked where it left. */
function drawingsOf({ case: given, answer, fault }: Trial): Drawing[] {
  const right = { title: given.route ? judgeReport.shortestRoute() : judgeReport.noRoute(), route: given.route ?? [] };
  const route = routeOf(answer, given);
  if (route === undefined) return [right];
  if (fault === undefined || !("step" in fault)) return [right, { title: judgeReport.yourRoute(), route }];
  const badStep = route[fault.kind === "outside" ? fault.step - 1 : fault.step];
  return [right, { title: judgeReport.yourRouteToFault(), route: route.slice(0, fault.step), badStep }];
}
