import { checkChoice } from "../errors/checks.ts";
import { Refusal } from "../errors/refusal.ts";
import { Openness } from "./engine/openness.ts";
import type { Query } from "./query.ts";
import { SOLVER_NAMES, type SolverName, solverEntry } from "./registry.ts";
import {
  FREE_TURNS,
  hasTraits,
  inPlaceOf,
  NO_LINKS,
  SQUARE_TILES,
  START_ON_FLOOR,
  traitsOf,
  UNIFORM,
} from "./traits.ts";

/** The solver that was asked for, if it can answer the query, or else the fastest exact one. */
export function chooseSolver(query: Query, asked: SolverName | undefined): SolverName {
  const traits = traitsOf(query);
  if (asked === undefined) return fastestExact(query, traits);
  if (fits(checkChoice("solver", asked, SOLVER_NAMES), traits)) return asked;
  const others = SOLVER_NAMES.filter((name) => fits(name, traits));
  const [what, words, detail = ""] = inPlaceOf(solverEntry(asked).needs & ~traits, query);
  const values = { option: "solver", solver: asked, what, detail, others };
  throw new Refusal("unsupported", "solver-unfit", values, `${asked} does not take ${words}; use ${others.join(", ")}`);
}

export const fits = (solver: SolverName, traits: number): boolean => hasTraits(traits, solverEntry(solver).needs);

export function isExact(solver: SolverName, query: Query): boolean {
  const { shortest } = solverEntry(solver);
  return shortest === "always" || (shortest === "equal-steps" && hasEqualSteps(query, traitsOf(query)));
}

/** On maps more cramped than this, jumps are too short to pay for a heap, and breadth-first search wins. */
const LEAST_OPENNESS = 0.3;

const JUMPERS: readonly SolverName[] = ["jps", "row-jump"];

function fastestExact(query: Query, traits: number): SolverName {
  const { board } = query;
  const isOpen = board.hasWallTiles && (!board.grid.isSquare || board.cache(Openness).share >= LEAST_OPENNESS);
  if (!isOpen && fits("bfs", traits) && hasEqualSteps(query, traits)) return "bfs";
  return JUMPERS.find((solver) => fits(solver, traits)) ?? "astar";
}

/** Whether every move costs the same, so that the fewest moves are the cheapest route. */
function hasEqualSteps({ board, movement }: Query, traits: number): boolean {
  if (!hasTraits(traits, UNIFORM | NO_LINKS | FREE_TURNS | START_ON_FLOOR)) return false;
  if (movement.diagonals === "never" || movement.diagonalLength === 1) return true;
  // A diagonal that cuts no corner crosses a 2x2 square of floor, and a maze of corridors has none.
  return movement.diagonals === "no-corners" && hasTraits(traits, SQUARE_TILES) && board.cache(Openness).squares === 0;
}
