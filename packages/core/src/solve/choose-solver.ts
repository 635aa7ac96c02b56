import { BearingsError } from "../errors/bearings-error.ts";
import { checkChoice } from "../errors/checks.ts";
import { Openness } from "./engine/openness.ts";
import { mayStopShort, type Query } from "./query.ts";
import { SOLVER_NAMES, type SolverName, solverInfo } from "./registry.ts";

/** The solver that was asked for, if it can answer the query, or else the fastest exact one. */
export function chooseSolver(query: Query, asked: SolverName | undefined): SolverName {
  if (asked === undefined) return fastestExact(query);
  const obstacle = whyNot(checkChoice("solver", asked, SOLVER_NAMES), query);
  if (obstacle === undefined) return asked;
  const others = SOLVER_NAMES.filter((name) => whyNot(name, query) === undefined);
  throw new BearingsError("unsupported", `${asked} does not take ${obstacle}; use ${others.join(", ")}`);
}

export function isExact(solver: SolverName, query: Query): boolean {
  const { shortest } = solverInfo(solver).guarantees;
  return shortest === "always" || (shortest === "equal-steps" && hasEqualSteps(query));
}

/** The part of a query that a solver does not take, or undefined if it takes all of it. */
export function whyNot(solver: SolverName, query: Query): string | undefined {
  const { supports } = solverInfo(solver);
  const { board, movement } = query;
  if (!supports.shapes.includes(board.shape)) return `${board.shape} mazes`;
  if (!supports.diagonals.includes(movement.diagonals)) return `the diagonal rule ${movement.diagonals}`;
  if (!supports.costs && board.hasCosts) return "maps with costs";
  if (!supports.severalGoals && query.goals.length > 1) return "several goals";
  if (!supports.blocked && query.blocked !== null) return "the option blocked";
  if (!supports.partial && mayStopShort(query)) return "the options partial, within and maxCost";
  return undefined;
}

/** On maps more cramped than this, jumps are too short to pay for a heap, and breadth-first search wins. */
const LEAST_OPENNESS = 0.3;

const JUMPERS: readonly SolverName[] = ["jps", "row-jump"];

function fastestExact(query: Query): SolverName {
  if (mayStopShort(query)) return "astar";
  const isOpen = query.board.shape === "blocks" && query.board.cache(Openness).share >= LEAST_OPENNESS;
  if (hasEqualSteps(query) && !isOpen) return "bfs";
  return JUMPERS.find((solver) => whyNot(solver, query) === undefined) ?? "astar";
}

/** Whether every move costs the same, so that the fewest moves are the cheapest route. */
function hasEqualSteps({ board, movement }: Query): boolean {
  if (board.hasCosts) return false;
  // A diagonal that cuts no corner crosses a 2x2 square of floor, and a maze of corridors has none.
  return movement.diagonals === "never" || (movement.diagonals === "no-corners" && board.cache(Openness).squares === 0);
}
