import { BearingsError } from "../errors/bearings-error.ts";
import { checkChoice } from "../errors/checks.ts";
import { notice } from "../errors/sentences.ts";
import type { Query } from "./query.ts";
import { SOLVER_NAMES, type SolverName, solverEntry } from "./registry.ts";
import { FREE_TURNS, hasTraits, inPlaceOf, NO_LINKS, START_ON_FLOOR, traitsOf, UNIFORM } from "./traits.ts";

/** The solver that was asked for, if it can answer the query, or else the fastest exact one. */
export function chooseSolver(query: Query, asked: SolverName | undefined): SolverName {
  const traits = traitsOf(query);
  if (asked === undefined) return fastestExact(query, traits);
  if (fits(checkChoice("solver", asked, SOLVER_NAMES), traits)) return asked;
  const others = SOLVER_NAMES.filter((name) => fits(name, traits));
  const [what, words, detail = ""] = inPlaceOf(solverEntry(asked).needs & ~traits, query);
  const values = { option: "solver", solver: asked, what, words, detail, others };
  throw new BearingsError("unsupported", notice("solver-unfit", values));
}

export const fits = (solver: SolverName, traits: number): boolean => hasTraits(traits, solverEntry(solver).needs);

export function isExact(solver: SolverName, query: Query): boolean {
  const { shortest } = solverEntry(solver);
  return shortest === "always" || (shortest === "equal-steps" && hasEqualSteps(query, traitsOf(query)));
}

function fastestExact(query: Query, traits: number): SolverName {
  if (fits("jps", traits)) return "jps";
  if (fits("row-jump", traits)) return "row-jump";
  // Between thin walls an estimate seldom pays for a heap.
  return !query.board.hasWallTiles && fits("bfs", traits) && hasEqualSteps(query, traits) ? "bfs" : "astar";
}

/** Whether every move costs the same, so that the fewest moves are the cheapest route. */
function hasEqualSteps({ movement }: Query, traits: number): boolean {
  if (!hasTraits(traits, UNIFORM | NO_LINKS | FREE_TURNS | START_ON_FLOOR)) return false;
  return movement.diagonals === "never" || movement.diagonalLength === 1;
}
