import { type Maze, type Point, type SolverName, solve } from "@bearings/core";
import { NONE, pointOf } from "@bearings/core/internal/maze";
import { type Fault, firstBadStep } from "../answers/check-answer.ts";
import { transposed } from "../answers/mistakes.ts";
import { Ways } from "../cases/ways.ts";
import type { ProgramRun, Step } from "./program-run.ts";

/** A step that no search can take. `index` counts among the run's steps. */
export interface Misstep {
  readonly kind: "outside" | "wall" | "stray" | "again" | "loop";
  readonly index: number;
  /** Whether every step would be right with its row and its column exchanged. */
  readonly isSwapped?: boolean;
}

/** A visit that breadth-first search would not make yet, since a nearer tile is still to be visited. */
export interface Departure {
  readonly kind: "out-of-order";
  readonly index: number;
  readonly moves: number;
  readonly skipped: Point;
  readonly skippedMoves: number;
}

export interface SearchReview {
  readonly misstep: Misstep | undefined;
  readonly departure: Departure | undefined;
  /** What is wrong with the answer. A route that is only too long is not a fault here. */
  readonly fault: Fault | undefined;
  /** The positions of the route that was given, up to any fault in it. */
  readonly route: readonly number[];
  /** The moves and the cost of a valid answer that says there is a route. */
  readonly found: { readonly moves: number; readonly cost: number } | undefined;
  /** The cost of the cheapest route, or Infinity if the maze has none. */
  readonly leastCost: number;
  readonly visited: number;
}

/** A walker may visit a tile again. A jumper may visit a tile that is not next to any it has reached. */
const WALKERS: readonly (SolverName | undefined)[] = ["wall-follower", "tremaux"];
const JUMPERS: readonly (SolverName | undefined)[] = ["jps", "row-jump", "dead-end-fill"];

/** Checks a solver's steps and its answer. `model` is the algorithm that the program is meant to be. */
export function reviewSearch(run: ProgramRun, maze: Maze, model?: SolverName): SearchReview {
  const { steps, diagonals } = run;
  const ways = new Ways(maze, diagonals);
  const allowed = { again: run.isFromGrids || WALKERS.includes(model), stray: JUMPERS.includes(model) };
  const misstep = firstMisstep(steps, ways, allowed);
  const swapped = (): Step[] => steps.map((step) => ({ ...step, ...transposed(step) }));
  const leastCost = solve(maze, { diagonals, path: "none" }).cost;
  return {
    misstep: misstep && { ...misstep, isSwapped: firstMisstep(swapped(), ways, allowed) === undefined },
    departure: model === "bfs" ? firstDeparture(steps.slice(0, misstep?.index), ways, !run.isFromGrids) : undefined,
    ...reviewAnswer(run, ways, leastCost),
    leastCost,
    visited: steps.filter(({ kind }) => kind === "visit").length,
  };
}

/** A search may run from the goal or from both ends, and need not report the end that it starts from. */
function sourcesOf(steps: readonly Step[], ways: Ways): number[] {
  const [first, second] = new Set(steps.slice(0, 4).map((step) => ways.positionOf(step)));
  const isNear = (end: number): boolean => first === end || ways.after(end).includes(first);
  const { start, goals } = ways;
  const goal = goals.find((each) => each === first || (isNear(each) && !isNear(start)));
  if (goal !== undefined) return [goal, start];
  // Only a search from both ends would report a goal so early, and then go on.
  const isEarly = goals.includes(second) && steps.findLastIndex((step) => ways.positionOf(step) !== second) > 1;
  return isEarly ? [start, second] : [start];
}

export function firstMisstep(
  steps: readonly Step[],
  ways: Ways,
  allowed: { readonly again?: boolean; readonly stray?: boolean } = {},
): Misstep | undefined {
  const [reached, visited] = [new Set(sourcesOf(steps, ways)), new Set<number>()];
  for (const [index, step] of steps.entries()) {
    const position = ways.positionOf(step);
    if (position === NONE) return { kind: "outside", index };
    if (!ways.isFloor(position)) return { kind: "wall", index };
    if (!allowed.stray && !reached.has(position) && !ways.before(position).some((other) => reached.has(other)))
      return { kind: "stray", index };
    reached.add(position);
    if (step.kind !== "visit") continue;
    if (visited.has(position) && !allowed.again) return { kind: "again", index };
    visited.add(position);
  }
  return undefined;
}

/**
 * Finds the first visit that breaks breadth-first order. Ties may come in any order. An end may come early, since many
 * programs stop as soon as they see the goal. An end counts as late only if it is reported at all, and a printed grid
 * may show it late.
 */
function firstDeparture(steps: readonly Step[], ways: Ways, checksEnds: boolean): Departure | undefined {
  const depths = ways.depthsFrom(sourcesOf(steps, ways)[0]);
  const ends = new Set([ways.start, ...ways.goals]);
  const reported = new Set(
    steps.filter(({ kind }) => checksEnds && kind === "visit").map((step) => ways.positionOf(step)),
  );
  const nearestFirst = [...depths].filter(
    ([position, depth]) => !ends.has(position) || (depth > 0 && reported.has(position)),
  );
  const visited = new Set<number>();
  let next = 0;
  for (const [index, step] of steps.entries()) {
    const position = ways.positionOf(step);
    if (step.kind !== "visit") continue;
    visited.add(position);
    if (ends.has(position)) continue;
    while (next < nearestFirst.length && visited.has(nearestFirst[next][0])) next++;
    const [skipped, skippedMoves] = nearestFirst[next] ?? [NONE, Infinity];
    const moves = depths.get(position) ?? 0;
    if (moves > skippedMoves)
      return { kind: "out-of-order", index, moves, skipped: pointOf(ways.board.grid, skipped), skippedMoves };
  }
  return undefined;
}

function reviewAnswer(
  { answer }: ProgramRun,
  ways: Ways,
  leastCost: number,
): Pick<SearchReview, "fault" | "route" | "found"> {
  const nothing = { fault: undefined, route: [], found: undefined };
  if (answer === undefined) return nothing;
  if (answer.kind === "none") return leastCost < Infinity ? { ...nothing, fault: { kind: "missed-route" } } : nothing;
  if (answer.kind === "count") {
    const { moves } = answer;
    if (leastCost === Infinity) return { ...nothing, fault: { kind: "false-route" } };
    if (moves < leastCost) return { ...nothing, fault: { kind: "too-few", got: moves, expected: leastCost } };
    return { ...nothing, found: { moves, cost: moves } };
  }
  const fault = firstBadStep(answer.points, ways);
  const length = fault === undefined || fault.kind === "wrong-end" ? undefined : fault.step;
  const route = answer.points.slice(0, length).map((point) => ways.positionOf(point));
  const cost = route.slice(1).reduce((sum, to, move) => sum + ways.costOf(route[move], to), 0);
  return { fault, route, found: fault ? undefined : { moves: route.length - 1, cost } };
}
