import { aStar } from "./algorithms/a-star.ts";
import { bidirectional } from "./algorithms/bidirectional.ts";
import { breadthFirst } from "./algorithms/breadth-first.ts";
import { deadEndFill } from "./algorithms/dead-end-fill.ts";
import { depthFirst } from "./algorithms/depth-first.ts";
import { dijkstra } from "./algorithms/dijkstra.ts";
import { greedy } from "./algorithms/greedy.ts";
import { tremaux } from "./algorithms/tremaux.ts";
import { wallFollower } from "./algorithms/wall-follower.ts";
import { jumpPoint } from "./jump/jump-point.ts";
import type { Solver } from "./search.ts";
import {
  FREE_TURNS,
  FULL_ROUTE,
  NO_DIAGONALS,
  NO_DOORS,
  NO_EXTRA_COST,
  NO_LINKS,
  NO_OBSTACLES,
  ONE_GOAL,
  REVERSIBLE,
  SQUARE_TILES,
  START_ON_FLOOR,
  UNIFORM,
} from "./traits.ts";

export interface SolverGuarantees {
  /** When its route is the cheapest. `equal-steps`: when every move costs the same. */
  readonly shortest: "always" | "equal-steps" | "no";
  /** Whether it finds a route whenever there is one. */
  readonly complete: boolean;
}

interface Entry extends Partial<SolverGuarantees> {
  readonly run: Solver;
  /** The traits that a query must have. */
  readonly needs: number;
}

/**
 * The needs of solvers that act like a person in the maze, who sees only the nearby walls and may have to walk back.
 */
const ON_FOOT = FULL_ROUTE | NO_DIAGONALS | REVERSIBLE | FREE_TURNS | START_ON_FLOOR | NO_EXTRA_COST;
const JUMPING = SQUARE_TILES | FREE_TURNS | NO_EXTRA_COST | NO_DOORS;

const ENTRIES = {
  bfs: {
    run: breadthFirst,
    needs: FULL_ROUTE,
    shortest: "equal-steps",
  },
  dfs: {
    run: depthFirst,
    needs: FULL_ROUTE,
  },
  dijkstra: {
    run: dijkstra,
    needs: 0,
    shortest: "always",
  },
  astar: {
    run: aStar,
    needs: 0,
    shortest: "always",
  },
  greedy: {
    run: greedy,
    needs: FULL_ROUTE,
  },
  bidirectional: {
    run: bidirectional,
    needs: FULL_ROUTE,
    shortest: "always",
  },
  jps: {
    run: jumpPoint,
    needs: JUMPING | REVERSIBLE | NO_LINKS | UNIFORM | ONE_GOAL | NO_OBSTACLES | START_ON_FLOOR,
    shortest: "always",
  },
  "row-jump": {
    run: jumpPoint,
    needs: JUMPING,
    shortest: "always",
  },
  "wall-follower": {
    run: wallFollower,
    needs: ON_FOOT | NO_LINKS | NO_DOORS,
    complete: false,
  },
  tremaux: {
    run: tremaux,
    needs: ON_FOOT | NO_LINKS | NO_DOORS,
  },
  "dead-end-fill": {
    run: deadEndFill,
    needs: ON_FOOT,
    shortest: "equal-steps",
  },
} satisfies Record<string, Entry>;

/** The name of a search algorithm. */
export type SolverName = keyof typeof ENTRIES;

export const SOLVER_NAMES = Object.keys(ENTRIES) as readonly SolverName[];

export const solverEntry = (name: SolverName): Entry => ENTRIES[name];
