import { routeOf, type Shrunk, type SolverTrial, type Task } from "@bearings/judge";
import { wordFault } from "@bearings/messages/facts/answer";
import { judgeReport } from "@bearings/messages/judge-report";
import type { Charset } from "@bearings/render-ascii";
import type { ProgramFlags } from "../options/program-flags.ts";
import { type Drawing, drawRoutes } from "./draw-routes.ts";
import { excerpt, oneLine, shortened } from "./excerpt.ts";
import { endingText, printedParagraphs, wrapped } from "./run-report.ts";
import type { Answers } from "./summary.ts";

const MOST_INPUT_LINES = 20;
const MOST_ANSWER_LINES = 12;
const ANSWER_COLUMNS = 66;

/** Reports the smallest maze that a solver fails, with the expected and the actual answer. */
export function solverReport(
  { trial, isMinimal }: Shrunk<SolverTrial>,
  { expected, got }: Answers,
  task: Task,
  flags: ProgramFlags,
  charset: Charset,
): string[][] {
  const { maze, input, route } = trial.case;
  const { width, height } = maze;
  const short = (text: string): { answer: string } => ({ answer: shortened(oneLine(text), ANSWER_COLUMNS) });
  const isDrawn = task.answer === "grid" && route !== undefined;
  return [
    [
      judgeReport.smallest({ isMinimal, width, height }),
      ...excerpt(input, height > MOST_INPUT_LINES ? 4 : MOST_INPUT_LINES + 4),
    ],
    [
      ...whatWentWrong(trial, task),
      ...(isDrawn ? [] : [judgeReport.expected(short(expected))]),
      ...(isDrawn || got === undefined ? [] : [judgeReport.got(short(got))]),
    ],
    drawRoutes(maze, drawingsOf(trial), task.layout.base, charset),
    ...printedParagraphs(trial, flags, MOST_ANSWER_LINES),
  ];
}

function whatWentWrong(trial: SolverTrial, task: Task): string[] {
  const ending = endingText(trial);
  if (ending !== undefined) return [ending];
  const { answer, answerAfter, none, layout } = task;
  const route = routeOf(trial.answer, trial.case);
  if (trial.fault) return [wordFault(trial.fault, { maze: trial.case.maze, route, base: layout.base, answer })];
  const isSilent = trial.outcome.stdout.trim() === "";
  return [
    judgeReport.noAnswer({ hasMarker: answerAfter !== undefined, marker: oneLine(answerAfter ?? "") }),
    judgeReport.wanted({ answer, base: layout.base, hasCount: layout.exercise?.answer === "letters" }),
    ...(none === undefined ? [] : [judgeReport.wantedWithoutRoute({ none: oneLine(none) })]),
    ...(answerAfter !== undefined || isSilent ? [] : wrapped(judgeReport.nameThePlace())),
  ];
}

/** The program's route is drawn up to its first bad step. One that leaves the maze is marked where it left. */
function drawingsOf({ case: given, answer, fault }: SolverTrial): Drawing[] {
  const right = { title: given.route ? judgeReport.shortestRoute() : judgeReport.noRoute(), route: given.route ?? [] };
  const route = routeOf(answer, given);
  if (route === undefined) return [right];
  const title = judgeReport.yourRouteToFault();
  if (fault !== undefined && "at" in fault) return [right, { title, route, faults: [fault.at] }];
  if (fault === undefined || !("step" in fault)) return [right, { title: judgeReport.yourRoute(), route }];
  const badStep = route[fault.kind === "outside" ? fault.step - 1 : fault.step];
  return [right, { title, route: route.slice(0, fault.step), faults: [badStep] }];
}
