import { catalogue } from "../catalogue.ts";

/** The `compare` command. */
export const compareText = catalogue("compareText", {
  compare: "Measure generators or solvers over many mazes",
  generators: "Dead ends, junctions, route lengths, difficulty and time",
  solvers: "Positions visited, route lengths and time",
  mazesHeading: "Mazes",
  solversHeading: "Solvers",
  field: "which to compare (default: all)",
  runs: "how many mazes, each with the next seed (default: {runs})",
  seed: "the first seed (default: 1)",
  json: "print count, mean, sd, min and max as JSON",
  csv: "print mean and sd as CSV",
  mazes: "files or codes to solve, in place of new mazes",
  runsNeedsNewMazes: "counts new mazes, so it cannot go with a maze file or code",
  leftOut: "Left out: {solver} does not take {mazes} under these options",
  theseMazes: "these mazes",

  rings: "{count} rings",
  newMazes:
    "{runs, number} {isMasked, select, true {masked } other {}}{isBraided, select, true {braided } other {}}{shape} {runs, plural, one {maze} other {mazes}} of {size} from seed {seed}",
  byEach: "{mazes}, by each generator.",
  by: "{mazes}, by {generator}.",
  given: "{runs, plural, one {# maze} other {# mazes}} as given.",
  legend: "Each figure is a mean with its standard deviation.",
  none: "none",
  sameForAll: "{title}: {figure} for all",

  units: "{units, select, tiles {tiles} cells {cells} other {tiles or cells}}",
  deadEnds: "Dead ends, % of open {units}",
  junctions: "Junctions, % of open {units}",
  solution: "Solution, moves",
  longestPath: "Longest path, moves{isBound, select, true { (a lower bound)} other {}}",
  difficulty: "Difficulty, glances",
  timeToGenerate: "Time to generate, ms",
  visited: "Visited, {units}",
  route: "Route, moves",
  excess: "Extra cost, % of the shortest route's",
  found: "Routes found, % of mazes",
  timeToSolve: "Time to solve, ms",
});
