import { catalogue } from "../catalogue.ts";

/** Material for a lesson: the GIF of `watch`, and the worksheets of `print`. */
export const lessonText = catalogue("lessonText", {
  gifHeading: "As a file",
  output: "write the animation to this GIF file, or a program's run to this JSON file, instead of showing it",
  stage: "only this part: carve or search",
  pixels: "the largest width in pixels, if the maze fits (default: 960)",
  needsGif: "is for a GIF, so it needs -o FILE.gif",
  onlyGif: "watch writes a GIF, so name a file that ends in .gif, not {file}; a program's run can also be a .json",
  noStage:
    "{stage, select, carve {there is no carving to show in a race of solvers, or of a maze without a code} other {a race of generators has no search}}",
  truncated: "The run was too long to keep, so the GIF jumps from its beginning to its end.",
  wrote: "Wrote {file}",
  caption:
    "{state, select, carving {Step {work, number}} searching {{work, number} visited} found {{work, number} visited, {hasCost, select, true {cost {cost, number}} other {{moves, plural, one {# move} other {# moves}}}}} gaveUp {{work, number} visited, gave up} other {{work, number} visited, no route}}",

  worksheet: "instead of puzzles, print {count} small mazes on which students number the visits of {choices}",
  notForWorksheet: "cannot be used with --worksheet",
  onlyOne: "a worksheet takes one {option}",
  heading:
    "{solver, select, bfs {Breadth-first search} dfs {Depth-first search} dijkstra {Dijkstra’s algorithm} other {A* search}}",
  task: "Number the squares in the order in which they are visited. S is 1. Stop at G, and then draw the route.",
  bfs: "Put S in a queue. Visit the oldest square in the queue: take it out and number it. Then add each of its neighbours that has never been in the queue.",
  dfs: "Put S on a stack. Visit the newest square on the stack: take it off and number it, or skip it if it has a number. Then add each of its neighbours that has no number, even one that is on the stack already.",
  dijkstra:
    "Put S in a list, with g = 0. Visit the square in the list with the least g: take it out and number it. Then add each of its neighbours that is new, or that this way reaches with a lower g than before.",
  astar:
    "Put S in a list, with g = 0. Visit the square in the list with the least g + h: take it out and number it. Then add each of its neighbours that is new, or that this way reaches with a lower g than before.",
  costs:
    "g is {hasCosts, select, true {the cost from S: a step costs the small number in the square that it enters, or else 1} other {the number of steps from S}}.{solver, select, astar { h is the columns plus the rows between the square and G, ignoring walls{hasCosts, select, true {, times the least cost in the maze} other {}}.} other {}}",
  ties: "Ties: add neighbours in the order up, right, down, left.{solver, select, dfs { So left is tried first.} dijkstra { Among equals, visit the one that was added last.} astar { Among equals, visit the one with the least h, and among those the one that was added last.} other {}}",
  keyHeading: "Answers",
  keyNote:
    "The route is in bold. {solver, select, dijkstra {Under each number is g. } astar {Under each number is g + h. } other {}}To follow the steps, open a maze’s code in the playground’s Learn, or give it to bearings watch --solver {solver}.",
});
