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
  editor: "Your code. Control+Enter runs it. To leave the editor, press Escape and then Tab.",
  stillMaze: "The maze that your code will get. Plus and minus zoom.",
  run: "Run",
  test: "Test",
  race: "Race",
  reset: "Start again from the original code",
  saveRun: "Save this run",
  opened: "The run of {name}",
  toEditor: "Write code",

  fromLink: "This code came with a link. Read it first: it runs only when you press Run, Test or Race.",
  notKept: "The browser could not store your code, so a reload will lose it. Share gives a link that holds it.",
  tooLarge: "Code runs on mazes of up to {most, number} positions. Choose a smaller one.",
  hasKeys: "Code cannot pick up keys. Choose a maze without keys and doors.",
  runFailed: "The code could not be run",
  cageFailed: "this browser did not start the background worker that runs it",
  noEntry: "Write a function called solve, estimate or generate.",
  unexpected: "Syntax error: {value} is not expected here.",
  endsEarly: "Syntax error: the code ends too early. Is a closing bracket missing?",
  badSyntax: "Syntax error: {value}",
  notCell: "expected a cell, whose row and column are whole numbers, but got {value}",
  notRoute: "solve must return an array of cells, or null for no route, but it returned {value}",
  notNumber: "estimate must return a number, but it returned {value}",
  circle: "the marks lead in a circle, through {value}. Was a cell marked twice?",

  failedCase: "A case that Test found",
  failureShown: "The smallest failing maze found is on the screen.",
  sameMaze: "Each run made the same maze. Does it use Math.random?",
  saves:
    "A* visits {visited, plural, one {# cell} other {# cells}} with your estimate, and {plainVisited, number} without it: {saved, number} {isWorse, select, true {more} other {fewer}}.",
  onThisMaze: "On this maze, {sentence}",
  overCases: "Over all the cases, {sentence}",
  over: "It overestimates at {at}: it says {estimate, number}, and the true cost is {cost, number}.",
  neverOver: "It never overestimates.",

  members: "What your code can call",
  aboutEnds: "The start and goal cells, and the size of the maze. A cell has a row and a column.",
  aboutNeighbours: "The open cells that are one move away. Each call is shown as a visit.",
  aboutIsGoal: "Whether this cell is a goal.",
  aboutMark:
    "Marks a cell as reached, and remembers the cell that it came from. A marked cell is shown in the frontier.",
  aboutRouteTo: "The route from the start to a marked cell, found by following the marks back.",
  aboutCost: "The cost of one move.",
  aboutCell: "The cell at a place, and whether it is a wall or off the map.",
  aboutCarve: "Turns a wall into floor. Only generate can call it.",
  aboutRest: "console.log gives the current step a caption. Ctrl+Enter runs the code.",
});

/** The comments in the starters. */
export const codeComments = catalogue("codeComments", {
  solve: "Return the route as an array of cells, or null.",
  oldest: "the oldest",
  estimate: "The moves to the goal if there were no walls.",
  tryOthers: "A* calls this. Try 0, or 2 * (down + across).",
  least: "Take the lowest f. In a tie, take the lowest h.",
  stale: "Skip a cell that was visited by a cheaper way.",
  deadEnd: "a dead end: go back",
  generate: "The maze begins as solid wall. Open its tiles.",
  between: "the wall between",
});
