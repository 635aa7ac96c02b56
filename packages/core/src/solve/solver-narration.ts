import type { Narration } from "../run/narrate.ts";
import type { SolverName } from "./registry.ts";

/** These are not in the registry, because a program that only solves would then have to bundle them. */
const NARRATIONS: Readonly<Record<SolverName, Narration>> = {
  bfs: { frontier: "queue" },
  dfs: { frontier: "stack" },
  dijkstra: { frontier: "heap", priority: "g" },
  astar: { frontier: "heap", priority: "f" },
  greedy: { frontier: "heap", priority: "h" },
  bidirectional: { frontier: "heap", priority: "g" },
  jps: { frontier: "heap", priority: "f" },
  "row-jump": { frontier: "heap", priority: "f" },
  "wall-follower": { frontier: "none" },
  tremaux: { frontier: "none" },
  "dead-end-fill": { frontier: "queue" },
};

export const solverNarration = (name: SolverName): Narration => NARRATIONS[name];
