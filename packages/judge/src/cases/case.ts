import { type Maze, type Point, solve } from "@bearings/core";
import { layoutLines } from "@bearings/formats";
import type { Edge, Question } from "../runs.ts";
import type { Task } from "../task.ts";
import { areaOf, mazeOf, type Plan } from "./plan.ts";

export interface Case extends Question {
  readonly plan: Plan;
  /** The maze as the program sees it, with any border. */
  readonly maze: Maze;
  /** The maze again, so that a program in this process can take it as it is. */
  readonly size: Maze;
  /** A shortest route, with both ends, if there is one. */
  readonly route: readonly Point[] | undefined;
}

export function caseOf(plan: Plan, task: Task): Case {
  const maze = mazeOf(plan, task.border);
  const { status, path } = solve(maze, { solver: "bfs" });
  const route = status === "found" ? path : undefined;
  // One line end and no more: a blank last line crashes programs that are right.
  const input = `${[...layoutLines(maze, task.layout)].join("\n")}\n`;
  return { plan, maze, size: maze, input, route, edge: edgeOf(plan, route !== undefined, task) };
}

function edgeOf(plan: Plan, hasRoute: boolean, { sizes: { least, most } }: Task): Edge | undefined {
  if (!hasRoute) return "no-route";
  if (areaOf(plan) === 1) return "one-tile";
  if (plan.height === 1 && most.height > 1) return "one-row";
  if (plan.width === 1 && most.width > 1) return "one-column";
  return areaOf(plan) === areaOf(most) && areaOf(most) > areaOf(least) ? "largest" : undefined;
}
