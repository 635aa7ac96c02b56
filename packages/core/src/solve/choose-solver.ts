import { BearingsError } from "../errors/bearings-error.ts";
import { checkChoice } from "../errors/checks.ts";
import { notice } from "../errors/sentences.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { shortcutsOn } from "../search/estimate.ts";
import type { Query } from "../search/query.ts";
import { SOLVER_NAMES, type SolverName, solverEntry } from "./registry.ts";
import {
  FREE_TURNS,
  hasTraits,
  inPlaceOf,
  NO_DOORS,
  NO_EXTRA_COST,
  START_ON_FLOOR,
  traitsOf,
  UNIFORM,
} from "./traits.ts";

/** The solver that was asked for, if it can answer the query, or else the fastest exact one. */
export function chooseSolver(query: Query, asked: SolverName | undefined, isGuided: boolean = false): SolverName {
  const traits = traitsOf(query);
  if (asked === undefined) return fastestExact(query, traits, isGuided);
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

/** With more than one link for this many positions, jumps are too short to save time. */
const POSITIONS_A_LINK = 256;

function fastestExact(query: Query, traits: number, isGuided: boolean): SolverName {
  const { board } = query;
  const linkCount = board.links?.all.size ?? 0;
  if (linkCount > 0 && !isGuided && hasTraits(traits, NO_DOORS)) {
    // With so many shortcuts the estimate is useless, and a bidirectional search expands far fewer positions.
    const isBlind = shortcutsOn(new MoveGraph(board, query)).rate < board.leastCost / 2;
    if (isBlind && fits("bidirectional", traits)) return "bidirectional";
  }
  if (linkCount > Math.max(board.grid.size / POSITIONS_A_LINK, POSITIONS_A_LINK)) return "astar";
  if (fits("jps", traits)) return "jps";
  if (fits("row-jump", traits)) return "row-jump";
  // In a maze with thin walls, A* seldom saves enough to make up for the cost of its heap.
  return !query.board.hasWallTiles && fits("bfs", traits) && hasEqualSteps(query, traits) ? "bfs" : "astar";
}

/** Whether every move costs the same, so that the fewest moves are the cheapest route. */
function hasEqualSteps({ board, movement }: Query, traits: number): boolean {
  if (!hasTraits(traits, UNIFORM | NO_EXTRA_COST | FREE_TURNS | START_ON_FLOOR) || board.links?.costlyCount)
    return false;
  return movement.diagonals === "never" || movement.diagonalLength === 1;
}
