import { catalogue } from "../catalogue.ts";

/** The statement of a problem in a package. It goes into TeX and Markdown as it is, so it holds none of their signs. */
export const statementText = catalogue("statementText", {
  title: "Maze",
  task: "Find {anyRoute, select, true {a route} other {a shortest route}} through a maze, from {hasFreeEnds, select, true {its start to its goal} other {its top left tile to its bottom right one{hasBorder, select, true {, inside the wall that surrounds it} other {}}}}. A move goes up, down, left or right, to a tile that is not a wall.",
  sizes:
    "A maze has {leastRows} to {mostRows} rows and {leastColumns} to {mostColumns} columns. Rows and columns count from {base}.",
  inputFile: "Read the input from this file:",
  input: "The input has this form:",
  parts: "Its parts are:",
  part: "{part, select, h {the number of rows} w {the number of columns} n {the number of rows, and of columns} sr {the row of the start} sc {the column of the start} gr {the row of the goal} gc {the column of the goal} k {the number of walls} grid {a line for each row of tiles} other {a line with the row and the column of each wall}}",
  symbols: "The tiles are:",
  role: "{role, select, wall {a wall} floor {floor} start {the start} other {the goal}}",
  outputFile: "Write the answer in this file:",
  marker: "The answer must come last, after this text:",
  answer:
    "Print {answer, select, moves {the number of moves.} cells {the number of tiles on the route, both ends included.} path {the row and the column of each tile on the route, from the start to the goal.} letters {YES, the number of moves, and one of the letters L, R, U and D for each move.} grid {the tiles as they were given, with the route drawn in one new symbol, such as:} other {YES if there is a route.}}",
  alwaysRoute: "Every maze has a route.",
  none: "If there is no route, print only:",
});
