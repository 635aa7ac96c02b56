import { SHAPE_NAMES, type ShapeName } from "../maze/shapes/registry.ts";
import { TILINGS, type Tiling } from "../maze/shapes/tilings.ts";
import { DIAGONAL_RULES, type DiagonalRule } from "../movement/movement.ts";
import type { Narration } from "../run/narrate.ts";
import { aStar, dijkstra, greedy } from "./algorithms/best-first.ts";
import { bidirectional } from "./algorithms/bidirectional.ts";
import { breadthFirst } from "./algorithms/breadth-first.ts";
import { deadEndFill } from "./algorithms/dead-end-fill.ts";
import { depthFirst } from "./algorithms/depth-first.ts";
import { tremaux } from "./algorithms/tremaux.ts";
import { wallFollower } from "./algorithms/wall-follower.ts";
import type { Solver } from "./engine/search.ts";
import { jumpPoint } from "./jump/jump-point.ts";
import {
  FREE_TURNS,
  FULL_ROUTE,
  NO_CORNER_CUTTING,
  NO_DIAGONALS,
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
  /** Whether it runs on a map with costs. Whether it heeds them shows in `guarantees.shortest`. */
  readonly costs: boolean;
  readonly severalGoals: boolean;
  /** The option `blocked`. */
  readonly blocked: boolean;
  /** The options `partial`, `within` and `maxCost`. */
  readonly partial: boolean;
  /** For `blocks` maps. */
  readonly tilings: readonly Tiling[];
  /** One-way tiles, and one-way links. */
  readonly oneWay: boolean;
  readonly links: boolean;
  readonly turnCost: boolean;
  readonly escape: boolean;
}

export interface SolverGuarantees {
  /** When its route is the cheapest. `equal-steps`: when every move costs the same. */
  readonly shortest: "always" | "equal-steps" | "no";
  /** Whether it finds a route whenever there is one. */
  readonly complete: boolean;
}

interface Entry extends Narration, Partial<SolverGuarantees> {
  readonly run: Solver;
  readonly description: string;
  /** The traits that a query must have. */
  readonly needs: number;
}

/** A person in a maze finds the way by the walls around them, and may have to walk back. */
const ON_FOOT = FULL_ROUTE | NO_DIAGONALS | REVERSIBLE | FREE_TURNS | START_ON_FLOOR;
const JUMPING = FULL_ROUTE | SQUARE_TILES | NO_CORNER_CUTTING | FREE_TURNS | START_ON_FLOOR;

const ENTRIES = {
  bfs: {
    run: breadthFirst,
    needs: FULL_ROUTE,
    frontier: "queue",
    shortest: "equal-steps",
    description: "Breadth-first search: spreads like a wave and finds the fewest moves",
  },
  dfs: {
    run: depthFirst,
    needs: FULL_ROUTE,
    frontier: "stack",
    description: "Depth-first search: follows one corridor to its end before trying another",
  },
  dijkstra: {
    run: dijkstra,
    needs: 0,
    frontier: "heap",
    priority: "g",
    shortest: "always",
    description: "Always expands the position that is cheapest to reach",
  },
  astar: {
    run: aStar,
    needs: 0,
    frontier: "heap",
    priority: "f",
    shortest: "always",
    description: "A*: Dijkstra steered by an estimate of the distance still to go",
  },
  greedy: {
    run: greedy,
    needs: FULL_ROUTE,
    frontier: "heap",
    priority: "h",
    description: "Heads for whatever looks closest to the goal: quick, but easily misled",
  },
  bidirectional: {
    run: bidirectional,
    needs: FULL_ROUTE,
    frontier: "heap",
    priority: "g",
    shortest: "always",
    description: "Dijkstra from both ends at once, until no better meeting is possible",
  },
  jps: {
    run: jumpPoint,
    needs: JUMPING | REVERSIBLE | NO_LINKS | UNIFORM | ONE_GOAL | NO_OBSTACLES,
    frontier: "heap",
    priority: "f",
    shortest: "always",
    description: "Jump point search: A* that leaps across open ground and stops only where walls end",
  },
  "row-jump": {
    run: jumpPoint,
    needs: JUMPING,
    frontier: "heap",
    priority: "f",
    shortest: "always",
    description: "Jump point search for terrain: it also stops where costs change, and at one-way tiles and links",
  },
  "wall-follower": {
    run: wallFollower,
    needs: ON_FOOT | NO_LINKS,
    frontier: "none",
    complete: false,
    description: "Keeps the left hand on the wall: solves any maze without loops",
  },
  tremaux: {
    run: tremaux,
    needs: ON_FOOT | NO_LINKS,
    frontier: "none",
    description: "Chalks each passage, and walks none more than twice",
  },
  "dead-end-fill": {
    run: deadEndFill,
    needs: ON_FOOT,
    frontier: "queue",
    shortest: "equal-steps",
    description: "Shades in every dead end until only the way through is left",
  },
} satisfies Record<string, Entry>;

export type SolverName = keyof typeof ENTRIES;

export const SOLVER_NAMES = Object.keys(ENTRIES) as readonly SolverName[];

export interface SolverInfo {
  readonly name: SolverName;
  readonly description: string;
  readonly guarantees: SolverGuarantees;
  readonly supports: SolverSupport;
}

export const solverEntry = (name: SolverName): Entry => ENTRIES[name];

export const solverNarration = (name: SolverName): Narration => solverEntry(name);

function supportOf(needs: number): SolverSupport {
  const doesWithout = (trait: number): boolean => (needs & trait) === 0;
  return {
    shapes: doesWithout(SQUARE_TILES) ? SHAPE_NAMES : ["blocks"],
    diagonals: DIAGONAL_RULES.slice(0, doesWithout(NO_DIAGONALS) ? (doesWithout(NO_CORNER_CUTTING) ? 4 : 2) : 1),
    costs: doesWithout(UNIFORM),
    severalGoals: doesWithout(ONE_GOAL),
    blocked: doesWithout(NO_OBSTACLES),
    partial: doesWithout(FULL_ROUTE),
    tilings: doesWithout(SQUARE_TILES) ? TILINGS : ["square"],
    oneWay: doesWithout(REVERSIBLE),
    links: doesWithout(NO_LINKS),
    turnCost: doesWithout(FREE_TURNS),
    escape: doesWithout(START_ON_FLOOR),
  };
}

export function solverInfo(name: SolverName): SolverInfo {
  const { description, shortest = "no", complete = true, needs } = solverEntry(name);
  return { name, description, guarantees: { shortest, complete }, supports: supportOf(needs) };
}

/** Every solver. All of them take masked mazes. */
export const solvers: readonly SolverInfo[] = /* @__PURE__ */ SOLVER_NAMES.map(solverInfo);
