import { SHAPE_NAMES, type ShapeName } from "../maze/shapes/registry.ts";
import { TILINGS, type Tiling } from "../maze/shapes/tilings.ts";
import { DIAGONAL_RULES, type DiagonalRule } from "../movement/movement.ts";
import { SOLVER_NAMES, type SolverGuarantees, type SolverName, solverEntry } from "./registry.ts";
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

export interface SolverSupport {
  readonly shapes: readonly ShapeName[];
  readonly diagonals: readonly DiagonalRule[];
  /** Whether it runs on a map with costs. `guarantees.shortest` says whether it takes them into account. */
  readonly costs: boolean;
  readonly severalGoals: boolean;
  /** Whether it supports the option `blocked`. */
  readonly blocked: boolean;
  /** Whether it supports the options `partial`, `within`, `maxCost` and `maxVisited`. */
  readonly partial: boolean;
  /** The tilings of `blocks` maps that it supports. */
  readonly tilings: readonly Tiling[];
  /** Whether it supports one-way tiles and one-way links. */
  readonly oneWay: boolean;
  /** Whether it supports links, and maps that wrap. */
  readonly links: boolean;
  readonly extraCost: boolean;
  readonly turnCost: boolean;
  readonly escape: boolean;
  /** Doors whose keys have to be fetched. */
  readonly keys: boolean;
}

/** What a solver does, guarantees and supports. */
export interface SolverInfo {
  readonly name: SolverName;
  readonly description: string;
  readonly guarantees: SolverGuarantees;
  readonly supports: SolverSupport;
}

const DESCRIPTIONS: Readonly<Record<SolverName, string>> = {
  bfs: "Breadth-first search: spreads like a wave and finds the fewest moves",
  dfs: "Depth-first search: follows one corridor to its end before trying another",
  dijkstra: "Always expands the position that is cheapest to reach",
  astar: "A*: Dijkstra's algorithm, guided by a heuristic for the remaining distance",
  greedy: "Expands the position that seems closest to the goal: fast, but the route is often longer",
  bidirectional: "Dijkstra from both ends at once, until the two searches cannot meet on a cheaper route",
  jps: "Jump point search: A* that jumps across open areas and stops only at the corners of walls",
  "row-jump": "Jump point search for terrain: it also stops where costs change, and at one-way tiles and links",
  "wall-follower": "Keeps the left hand on the wall: solves any maze without loops",
  tremaux: "Marks each passage that it walks, and walks no passage more than twice",
  "dead-end-fill": "Fills every dead end until only the solution is left",
};

function supportOf(needs: number): SolverSupport {
  const doesWithout = (trait: number): boolean => (needs & trait) === 0;
  return {
    shapes: doesWithout(SQUARE_TILES) ? SHAPE_NAMES : ["blocks"],
    diagonals: DIAGONAL_RULES.slice(0, doesWithout(NO_DIAGONALS) ? 4 : 1),
    costs: doesWithout(UNIFORM),
    severalGoals: doesWithout(ONE_GOAL),
    blocked: doesWithout(NO_OBSTACLES),
    partial: doesWithout(FULL_ROUTE),
    tilings: doesWithout(SQUARE_TILES) ? TILINGS : ["square"],
    oneWay: doesWithout(REVERSIBLE),
    links: doesWithout(NO_LINKS),
    extraCost: doesWithout(NO_EXTRA_COST),
    turnCost: doesWithout(FREE_TURNS),
    escape: doesWithout(START_ON_FLOOR),
    keys: doesWithout(NO_DOORS),
  };
}

export function solverInfo(name: SolverName): SolverInfo {
  const { shortest = "no", complete = true, needs } = solverEntry(name);
  return { name, description: DESCRIPTIONS[name], guarantees: { shortest, complete }, supports: supportOf(needs) };
}

/** Every solver. All of them take masked mazes. */
export const solvers: readonly SolverInfo[] = /* @__PURE__ */ SOLVER_NAMES.map(solverInfo);
