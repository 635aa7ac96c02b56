import type { Point } from "@bearings/core";
import { NONE } from "@bearings/core/internal/maze";
import type { Case } from "../cases/case.ts";
import { gapBetween } from "../cases/plan.ts";
import { Ways } from "../cases/ways.ts";
import type { Task } from "../task.ts";
import { type Answer, walk } from "./answer.ts";
import { checkDrawing, type DrawingFault } from "./check-drawing.ts";

export interface RouteFault {
  readonly kind: "wrong-start" | "outside" | "jump" | "wall" | "wrong-end";
  /** The index of the first bad point in the route. */
  readonly step: number;
}

/** What is wrong with an answer. */
export type Fault =
  | { readonly kind: "missed-route" | "false-route" }
  /** A `miscount` is a number that disagrees with the letters after it. */
  | {
      readonly kind: "too-many" | "too-few" | "not-shortest" | "miscount";
      readonly got: number;
      readonly expected: number;
    }
  | RouteFault
  | DrawingFault;

/** The route that an answer describes, if it describes one. The tiles of a drawn one are in no order. */
export function routeOf(answer: Answer | undefined, { maze }: Case): readonly Point[] | undefined {
  if (answer?.kind === "path") return answer.points;
  if (answer?.kind === "drawing") return answer.marks;
  return answer?.kind === "letters" ? walk(maze.start, answer.letters) : undefined;
}

/** Returns undefined if the answer is right. A route is checked step by step, so any shortest route is right. */
export function checkAnswer(answer: Answer, given: Case, task: Task): Fault | undefined {
  if (answer.kind === "drawing") return checkDrawing(answer, given, task);
  const points = routeOf(answer, given);
  const misstep = points && firstBadStep(points, new Ways(given.maze));
  if (given.route === undefined) return answer.kind === "none" ? undefined : (misstep ?? { kind: "false-route" });
  // A count of -1 is the usual way to say that there is no route, even if the exercise never asks for it.
  if (answer.kind === "none" || (answer.kind === "count" && answer.count === -1)) return { kind: "missed-route" };

  const shortest = given.route.length - 1;
  if (answer.kind === "count") {
    const [got, expected] = [answer.count, task.answer === "cells" ? shortest + 1 : shortest];
    return got === expected ? undefined : { kind: got > expected ? "too-many" : "too-few", got, expected };
  }
  if (points === undefined || misstep !== undefined) return misstep;
  const moves = points.length - 1;
  if (answer.kind === "letters" && (answer.count ?? moves) !== moves) {
    return { kind: "miscount", got: answer.count ?? moves, expected: moves };
  }
  return moves > shortest && !task.anyRoute ? { kind: "not-shortest", got: moves, expected: shortest } : undefined;
}

/** The first point at which a list stops being a valid route from the start to a goal. */
export function firstBadStep(points: readonly Point[], ways: Ways): RouteFault | undefined {
  const positions = points.map((point) => ways.positionOf(point));
  if (positions[0] !== ways.start) return { kind: "wrong-start", step: 0 };
  const step = positions.findIndex((to, index) => index > 0 && !ways.after(positions[index - 1]).includes(to));
  if (step === -1) {
    const last = points.length - 1;
    return ways.goals.includes(positions[last]) ? undefined : { kind: "wrong-end", step: last };
  }
  if (gapBetween(points[step - 1], points[step]) !== 1) return { kind: "jump", step };
  return { kind: positions[step] === NONE ? "outside" : "wall", step };
}
