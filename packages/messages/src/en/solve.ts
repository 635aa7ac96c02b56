import { catalogue } from "../catalogue.ts";

/** The solve command. Its counts come as text, without separators for a script, so `number` chooses their nouns. */
export const solveText = catalogue("solveText", {
  summary: "Find a route through a maze, and draw it",
  searchHeading: "Search",
  diagonals: "{choices} (default: never)",
  diagonalCost:
    "the length of a diagonal step, which multiplies the tile's cost: from 1 to 2 (default: the square root of 2)",
  turnCost: "the cost of each change of direction",
  escape: "if the start is inside a wall, leave through the fewest wall tiles",
  costNeedsDiagonals: "--diagonal-cost has no effect without --diagonals",
  holding: "the letters of the keys that are held at the start, such as A,B",
  partial: "if no goal can be reached, go as close as possible",
  within: "stop this close to a goal",
  maxCost: "ignore routes that cost more than this",
  tolerance: "allow a route that costs up to this share more than the cheapest, such as 0.05",
  smooth: "smooth the route into straight lines at any angle",
  searched: "also draw the positions that the solver expanded",
  json: "print the result as JSON: status, cost, moves, visited, path",
  formatNeedsFile: "--json was given, so --format {format} needs -o",
  noTextForm: "a {shape} maze has no text form; to see the route, use --format svg or pdf",
  drawingNeedsPng: "to see the route on the picture, use -o solved.png",
  anyGoal: "any goal",
  work: "{solver} visited {count} {shape, select, blocks {tile} other {cell}}{number, select, one {} other {s}}",
  moves: "{count} {number, select, one {move} other {moves}}",
  cost: "cost {cost}",
  smoothed: "smoothed to {count} {number, select, one {line} other {lines}} of total length {length}",
  route:
    "{kind, select, partial {Partial route} shortest {Shortest route} other {Route (maybe not the shortest)}} from {start} to {goal}: {measures}; {work}.",
  startBlocked: "No route: the start {start} is a wall.",
  goalBlocked: "No route: the goal {goal} is a wall.",
  goalsBlocked: "No route: every goal is a wall.",
  unreachable: "No route from {start} to {goal}: it is unreachable; {work}.",
  gaveUp: "No route found from {start} to {goal}: the search gave up; {work}.",
});
