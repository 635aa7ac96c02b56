import { catalogue } from "../catalogue.ts";

/** What the judge tells a student or a teacher. The keys with a dash, and `wall`, `jump`, `outside` and `miscount`, are faults. */
export const judgeReport = catalogue("judgeReport", {
  verdict: "{verdict, select, other {{verdict}}}",
  headline:
    "{verdict}: {passed, number} of {cases, plural, one {# case} other {# cases}} passed{skipped, plural, =0 {} other {, and # not run after the timeout}}.",
  smallest:
    "{isMinimal, select, true {The smallest failing maze found} other {When the time for shrinking ran out, the smallest failing maze}} has {height, plural, one {# row} other {# rows}} and {width, plural, one {# column} other {# columns}}:",
  moreLines: "[{count, number} more lines]",
  expected: "Expected: {answer}",
  got: "Got:      {answer}",
  shortestRoute: "A shortest route",
  noRoute: "There is no route",
  yourRoute: "Your route",
  yourRouteToFault: "Your route, wrong at x",
  partShown: "Rows {top} to {bottom} and columns {left} to {right} are shown.",
  output: "Its output ends with:",
  errors: "Its standard error:",
  hint: "Hint: {hint}",
  saved: "The input is saved in {file}. To run it again:",

  signal:
    "The program was ended by {signal}{signal, select, SIGSEGV {: it used memory that is not its own, or its stack overflowed} SIGABRT {: an assertion, an exception or a check of memory failed} SIGFPE {: it divided by zero} other {}}.",
  status: "The program ended with status {status}, not 0.",
  timeLimit: "The program was still running after {seconds, number} s.",
  outputLimit: "The program printed more than {megabytes} MiB, and was stopped. It may be in an endless loop.",
  silent: "The program printed nothing.",
  noAnswer: "No answer was found in the program's output.",
  wanted:
    "It should print {answer, select, moves {the number of moves} cells {the number of cells on the route, both ends included} path {the route, as pairs of row and column counted from {base}} letters {{hasCount, select, true {YES, the number of moves, and } other {}}one of L, R, U and D for each move} other {YES if there is a route}}.",
  wantedWithoutRoute: "Without a route, it should print: {none}",

  place: "row {row}, column {column}",
  "missed-route": "The program says that there is no route, but there is one.",
  "false-route": "There is no route, but the program answers as if there were.",
  "too-many":
    "The count is too high: a shortest route has {expected} {answer, select, cells {{expected, plural, one {cell} other {cells}}} other {{expected, plural, one {move} other {moves}}}}, not {got}.",
  "too-few":
    "The count is too low: a shortest route has {expected} {answer, select, cells {{expected, plural, one {cell} other {cells}}} other {{expected, plural, one {move} other {moves}}}}, not {got}.",
  "not-shortest": "The route is valid, but takes {got} moves, and a shortest one takes {expected}.",
  miscount: "The number before the route is {got}, but the route has {expected, plural, one {# move} other {# moves}}.",
  "wrong-start": "The route begins at {at}, but the start is {start}.",
  outside: "Step {step} leaves the maze, from {from}.",
  jump: "Step {step} goes from {from} to {at}, which is not a neighbour.",
  wall: "Step {step} goes into the wall at {at}.",
  "wrong-end": "The route ends at {at}, but the goal is {goal}.",

  submission: "Submission",
  result: "Verdict",
  passed: "Passed",
  ordinary: "Ordinary",
  edge: "Edge",
  failedEdges: "Edge cases failed",
  smallestFailure: "Smallest failure",
  classTotal: "{passed, number} of {count, plural, one {# submission} other {# submissions}} passed every case.",
  skippedInClass: "After repeated timeouts, larger cases of the same kind were not run. They count as not passed.",
});

/** By kind of edge case. */
export const edgeText = catalogue("edgeText", {
  "one-tile": "1x1",
  "one-row": "one row",
  "one-column": "one column",
  "no-route": "no route",
  largest: "largest",
});

/** By hint: what the cases show, and what to look at. */
export const hintText = catalogue("hintText", {
  "cells-for-moves": "The count is always one too many. Are you counting cells, where moves are asked for?",
  "moves-for-cells":
    "The count is always one too few. Are you counting moves, where cells are asked for, both ends included?",
  "swapped-answer":
    "Every wrong route is right with rows and columns swapped. The row comes first, and U and D change the row.",
  backwards: "Every wrong route is right when read backwards. Reverse it after following the parents from the goal.",
  "other-base": "Every row and column is off by one. Check whether the exercise counts from 0 or from 1.",
  "missing-end": "Every wrong route lacks only its start or its goal. Print both.",
  "swapped-sides": "It passes square mazes, and fails only on others. Are rows and columns swapped?",
  "swapped-ends": "The counts are right for ends with row and column swapped. The input gives the row first.",
  "exit-status": "The answers are right, but the exit status is not 0. Does main return 0?",
  "no-route-only": "It fails only where there is no route. What does it do when the search runs out of cells?",
  "never-turns-back": "It fails only where the route must go up or to the left. Does it try all four directions?",
  "not-shortest":
    "It finds a way, but not always the shortest. Depth-first search stops at the first route; breadth-first search finds a shortest one.",
  "too-slow":
    "It is too slow only above a size. Is each cell marked as it enters the queue, so that it is visited once?",
  "too-large":
    "It fails only above a size. Look for an array or a queue that is too small, or recursion that goes too deep.",
});
