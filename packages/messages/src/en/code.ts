import { catalogue } from "../catalogue.ts";

/** The playground's Code mode. */
export const codeText = catalogue("codeText", {
  yourCode: "Your code",
  program: "Program",
  bfs: "Breadth-first search",
  astar: "A*",
  estimate: "A*’s estimate alone",
  dfs: "Backtracking search",
  backtracker: "Backtracker (makes a maze)",
  linked: "From a link ({number})",
  rival: "Race against",
  anyRoute: "Test accepts a longer route",
  editor: "Your code. Control and Enter runs it; Escape and then Tab leaves it.",
  stillMaze: "The maze that your code will get. Plus and minus zoom.",
  run: "Run",
  test: "Test",
  race: "Race",
  reset: "Start again from the original code",
  saveRun: "Save this run",
  opened: "The run of {name}",
  toEditor: "Write code",

  fromLink: "This code came with a link. Read it first: it runs only when you press Run, Test or Race.",
  notKept: "The browser would not store your code, so a reload will lose it. Share gives a link that holds it.",
  tooLarge: "Code runs on mazes of up to {most, number} positions. Choose a smaller one.",
  runFailed: "The code could not be run",
  cageFailed: "this browser did not start the worker that it runs in",
  noEntry: "Write a function called solve, estimate or generate.",
  notCell: "expected a cell, with a whole row and column, but got {value}",
  notRoute: "solve must return an array of cells, or null for no route, but it returned {value}",
  notNumber: "estimate must return a number, but it returned {value}",
  circle: "the marks lead in a circle, through {value}. Was a cell marked twice?",

  failedCase: "A case that Test found",
  failureShown: "The smallest failing maze found is on the screen.",
  sameMaze: "Each run made the same maze. Does it use Math.random?",
  saves:
    "A* visits {visited, number} with your estimate, and {plainVisited, number} with none: {saved, number} {isWorse, select, true {more} other {fewer}}.",
  onThisMaze: "On this maze, {sentence}",
  overCases: "Over all the cases, {sentence}",
  over: "It overestimates at {at}: it says {estimate, number}, and the true cost is {cost, number}.",
  neverOver: "It overestimates nowhere.",

  members: "What the maze has",
  aboutEnds: "Two cells, and the size. A cell has a row and a column.",
  aboutNeighbours: "The cells one move away. This shows as a visit.",
  aboutIsGoal: "Whether the search is over.",
  aboutMark: "Marks a cell, and where it was reached from. This shows as joining the frontier.",
  aboutRouteTo: "Follows the marks back, and gives the route from the start.",
  aboutCost: "The cost of one move.",
  aboutCell: "The cell at a place, and whether it is a wall or off the map.",
  aboutCarve: "In generate, opens a tile.",
  aboutRest: "console.log gives the current step a caption. Ctrl+Enter runs the code.",
});

/** The comments in the starters. */
export const codeComments = catalogue("codeComments", {
  solve: "Return the route as an array of cells, or null.",
  oldest: "the oldest",
  estimate: "The moves to the goal if there were no walls.",
  tryOthers: "A* calls this. Try 0, or 2 * (down + across).",
  least: "Take the least f; among equals, the least h.",
  stale: "A cheaper way to it was taken already.",
  deadEnd: "a dead end: go back",
  generate: "The maze begins as solid wall. Open its tiles.",
  between: "the wall between",
});
