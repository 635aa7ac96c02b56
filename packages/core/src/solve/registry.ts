import { SHAPE_NAMES, type ShapeName } from "../maze/shapes/registry.ts";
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
import { rowJump } from "./jump/row-jump.ts";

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
}

export interface SolverGuarantees {
  /** When its route is the cheapest. `equal-steps`: without costs and diagonals. */
  readonly shortest: "always" | "equal-steps" | "no";
  /** Whether it finds a route whenever there is one. */
  readonly complete: boolean;
}

interface Entry extends Narration, Partial<SolverGuarantees> {
  readonly run: Solver;
  readonly description: string;
  /** Where it differs from USUAL_SUPPORT. */
  readonly supports?: Partial<SolverSupport>;
}

const USUAL_SUPPORT: SolverSupport = {
  shapes: SHAPE_NAMES,
  diagonals: DIAGONAL_RULES,
  costs: true,
  severalGoals: true,
  blocked: true,
  partial: false,
};

const ENTRIES = {
  bfs: {
    run: breadthFirst,
    frontier: "queue",
    shortest: "equal-steps",
    description: "Breadth-first search: spreads like a wave and finds the fewest moves",
  },
  dfs: {
    run: depthFirst,
    frontier: "stack",
    description: "Depth-first search: follows one corridor to its end before trying another",
  },
  dijkstra: {
    run: dijkstra,
    frontier: "heap",
    priority: "g",
    shortest: "always",
    supports: { partial: true },
    description: "Always expands the position that is cheapest to reach",
  },
  astar: {
    run: aStar,
    frontier: "heap",
    priority: "f",
    shortest: "always",
    supports: { partial: true },
    description: "A*: Dijkstra steered by an estimate of the distance still to go",
  },
  greedy: {
    run: greedy,
    frontier: "heap",
    priority: "h",
    description: "Heads for whatever looks closest to the goal: quick, but easily misled",
  },
  bidirectional: {
    run: bidirectional,
    frontier: "heap",
    priority: "g",
    shortest: "always",
    description: "Dijkstra from both ends at once, until no better meeting is possible",
  },
  jps: {
    run: jumpPoint,
    frontier: "heap",
    priority: "f",
    shortest: "always",
    supports: {
      shapes: ["blocks"],
      diagonals: ["never", "no-corners"],
      costs: false,
      severalGoals: false,
      blocked: false,
    },
    description: "Jump point search: A* that leaps across open ground and stops only where walls end",
  },
  "row-jump": {
    run: rowJump,
    frontier: "heap",
    priority: "f",
    shortest: "always",
    supports: { shapes: ["blocks"], diagonals: ["never"] },
    description: "A* that runs along rows and stops only where walls or costs change",
  },
  "wall-follower": {
    run: wallFollower,
    frontier: "none",
    complete: false,
    supports: { diagonals: ["never"] },
    description: "Keeps the left hand on the wall: solves any maze without loops",
  },
  tremaux: {
    run: tremaux,
    frontier: "none",
    supports: { diagonals: ["never"] },
    description: "Chalks each passage, and walks none more than twice",
  },
  "dead-end-fill": {
    run: deadEndFill,
    frontier: "queue",
    shortest: "equal-steps",
    supports: { diagonals: ["never"] },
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

/** Every solver. All of them take masked mazes. */
export const solvers: readonly SolverInfo[] = SOLVER_NAMES.map((name) => {
  const { description, shortest = "no", complete = true, supports } = solverEntry(name);
  return { name, description, guarantees: { shortest, complete }, supports: { ...USUAL_SUPPORT, ...supports } };
});

export const solverInfo = (name: SolverName): SolverInfo => solvers[SOLVER_NAMES.indexOf(name)];
