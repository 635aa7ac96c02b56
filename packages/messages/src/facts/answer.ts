import type { Maze, Point } from "@bearings/core";
import type { Fault } from "@bearings/judge";
import { judgeReport } from "../en/judge-report.ts";

/** A position as text, counted as a student's program counts it. */
export const wordPlace = ({ x, y }: Point, base: number): string =>
  judgeReport.place({ row: y + base, column: x + base });

export interface Answered {
  readonly maze: Maze;
  /** The route that was given, if one was. */
  readonly route?: readonly Point[];
  readonly base: number;
  /** The kind of answer that was asked for. */
  readonly answer?: string;
}

/** What is wrong with a solver's answer. */
export function wordFault(fault: Fault, { maze, route = [], base, answer = "moves" }: Answered): string {
  const place = (point: Point): string => wordPlace(point, base);
  if ("got" in fault) return judgeReport[fault.kind]({ got: fault.got, expected: fault.expected, answer });
  if ("at" in fault) return judgeReport[fault.kind]({ at: place(fault.at) });
  if (!("step" in fault)) return judgeReport[fault.kind]();
  const { step } = fault;
  return judgeReport[fault.kind]({
    step,
    at: place(route[step]),
    from: place(route[Math.max(step - 1, 0)]),
    start: place(maze.start),
    goal: place(maze.goals[0]),
  });
}
