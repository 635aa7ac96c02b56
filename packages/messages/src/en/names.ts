import { catalogue } from "../catalogue.ts";

/** What people call the names in core's registries. A name that is both a solver's and a generator's has one title. */
export const nameText = catalogue("nameText", {
  blocks: "Blocks",
  square: "Square",
  hex: "Hex",
  triangle: "Triangle",
  circle: "Circle",
  staggered: "Staggered",

  backtracker: "Backtracker",
  prim: "Prim",
  kruskal: "Kruskal",
  wilson: "Wilson",
  "aldous-broder": "Aldous–Broder",
  "hunt-and-kill": "Hunt and kill",
  "growing-tree": "Growing tree",
  eller: "Eller",
  sidewinder: "Sidewinder",
  "binary-tree": "Binary tree",
  division: "Division",

  bfs: "Breadth-first",
  dfs: "Depth-first",
  dijkstra: "Dijkstra",
  astar: "A*",
  greedy: "Greedy",
  bidirectional: "Bidirectional",
  jps: "Jump point search",
  "row-jump": "Row jump",
  "wall-follower": "Wall follower",
  tremaux: "Trémaux",
  "dead-end-fill": "Dead-end fill",

  corners: "Corners",
  farthest: "Farthest",

  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  rising: "Rising",

  never: "Never",
  "no-corners": "Without cutting corners",
  "one-corner": "Past one corner",
  always: "Always",
  caves: "Caves",
  dungeon: "Dungeon",
});
