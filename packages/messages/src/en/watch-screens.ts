import { catalogue } from "../catalogue.ts";

/** The terminal's view of algorithms at work. */
export const watchScreenText = catalogue("watchScreenText", {
  carving: "Carving: {name}",
  searching: "Searching: {name}",
  race: "Race",
  seeds: "seed {seeds}",
  step: "Step {step, number}",
  visited: "Visited {count, number}",
  told: "{name}: {sentence}",

  current: "where the last step was taken",
  frontier: "the frontier: waiting in the queue, stack or heap",
  visitedMark: "visited",
  abandoned: "backed out of, or filled in",
  route: "the route found",

  skip: "skip",
  skipHelp: "skip the carving",
  nextLaneHelp: "tell the steps of the next algorithm",
  nextSolver: "next solver",
  nextSolverHelp: "the next solver on the same maze",
  new: "new",
  newHelp: "the same on a new maze",

  carved: "Carved {code} in {steps, plural, one {# step} other {# steps}}.",
  theMaze: "the maze",
  truncated: "Too long to show in full.",
  tiles: "{count, plural, one {# tile} other {# tiles}}",
  cells: "{count, plural, one {# cell} other {# cells}}",
  found:
    "Found {isShortest, select, true {a shortest} other {a}} route of {moves, plural, one {# move} other {# moves}}{hasCost, select, true { (cost {cost, number})} other {}} after visiting {visited}.",
  notFound: "No route ({status}) after visiting {visited}.",

  solver: "solver",
  unitsVisited: "{isTiled, select, true {tiles} other {cells}} visited",
  moves: "moves",
  cost: "cost",
  againstShortest: "against the shortest",
  none: "none",
  shortest: "shortest",
  excess: "{excess, number} more than {least, number} (+{share})",
  generator: "generator",
  steps: "steps",
  deadEnds: "dead ends",
  ofOpen: "of open {isTiled, select, true {tiles} other {cells}}",
  junctions: "junctions",
  longest: "longest",
  solution: "solution",
});
