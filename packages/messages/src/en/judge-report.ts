import { catalogue } from "../catalogue.ts";

/** What the judge tells a student or a teacher. The keys with a dash, and `wall`, `jump`, `outside` and `miscount`, are faults. */
export const judgeReport = catalogue("judgeReport", {
  verdict: "{verdict, select, other {{verdict}}}",
  headline:
    "{verdict}: {passed, number} of {cases, plural, one {# case} other {# cases}} passed{skipped, plural, =0 {} other {, and # not run after the timeout}}.",
  notCompiled: "{verdict}: the program was not built.",
  smallest:
    "{isMinimal, select, true {The smallest failing maze found} other {The smallest failing maze found in the time allowed}} has {height, plural, one {# row} other {# rows}} and {width, plural, one {# column} other {# columns}}:",
  moreLines: "[{count, number} more lines]",
  expected: "Expected: {answer}",
  got: "Got:      {answer}",
  shortestRoute: "A shortest route",
  noRoute: "There is no route",
  yourRoute: "Your route",
  yourRouteToFault: "Your route, with x where it goes wrong",
  partShown: "Rows {top} to {bottom} and columns {left} to {right} are shown.",
  output: "{isFile, select, true {It wrote in {file}} other {It printed}}:",
  markedOutput:
    "{isFile, select, true {It wrote in {file}} other {It printed}}, with the part that was read as the answer marked:",
  silent: "{isFile, select, true {It wrote nothing in {file}} other {It printed nothing}}.",
  errors: "Its standard error:",
  hint: "Hint: {hint}",
  toWatch: "To watch its steps:",
  saved: "The input is saved in {file}. To run it again:",

  signal:
    "The program was ended by {signal}{signal, select, SIGSEGV {: it used memory that is not its own, or its stack overflowed} SIGABRT {: an assertion, an exception or a check of memory failed} SIGFPE {: it divided by zero} other {}}.",
  status: "The program ended with status {status}, not 0.",
  timeLimit: "The program was still running after {seconds, number} s, even when it ran alone.",
  outputLimit: "The program printed more than {megabytes} MiB, and was stopped. It may be in an endless loop.",
  noAnswer: "No answer was found in the output{hasMarker, select, true { after ''{marker}''} other {}}.",
  nameThePlace: "If the answer is there, give the text that comes just before it with --answer-after.",
  wanted:
    "It should print {answer, select, moves {the number of moves} cells {the number of cells on the route, both ends included} path {the route, as pairs of row and column counted from {base}} letters {{hasCount, select, true {YES, the number of moves, and } other {}}one of L, R, U and D for each move} grid {the maze, with the route drawn in it in one new symbol} other {YES if there is a route}}.",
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
  undrawn: "The maze is printed, but no route is drawn in it.",
  "changed-tile": "The drawing is not the maze that was given: it differs at {at}.",
  "drawn-on-wall": "The route is drawn through the wall at {at}.",
  gap: "The drawn route breaks off at {at}.",
  stray: "The mark at {at} is not on the way from the start to the goal.",

  submission: "Submission",
  result: "Verdict",
  passed: "Passed",
  ordinary: "Ordinary",
  edge: "Edge",
  failedEdges: "Edge cases failed",
  smallestFailure: "Smallest failure",
  classTotal: "{passed, number} of {count, plural, one {# submission} other {# submissions}} passed every case.",
  skippedInClass: "After repeated timeouts, larger cases of the same kind were not run. They count as not passed.",
  unreadableInClass:
    "If a submission is unreadable, judge it alone to see what it printed. --answer-after says where an answer is.",
  notCompiledInClass: "{submission} was not built:",
});

/** What the judge says of a generator. The keys with a dash, and `uncarved` and `loop`, are faults. */
export const madeMazeText = catalogue("madeMazeText", {
  asked:
    "{isRepeat, select, true {It was asked several times} other {The smallest failure found came when it was asked}} for {height, plural, one {# row} other {# rows}} and {width, plural, one {# column} other {# columns}}:",
  size: "{height, plural, one {# row} other {# rows}} and {width, plural, one {# column} other {# columns}}",
  yourMaze: "Your maze{isThin, select, true {, with its walls as tiles} other {}}",
  noMaze:
    "No maze was found in the output. It should print one in tiles, with a wall around it, or with thin walls such as +--+ or |_|. If the maze is there, give the text that comes just before it with --answer-after.",
  "wrong-size": "The maze has {got} of {isThin, select, true {cells} other {tiles}}, not {expected}.",
  "open-wall": "The outer wall has {count} openings, marked x. It may have two: an entrance and an exit.",
  "cut-off":
    "The {count, plural, one {tile marked x} other {# tiles marked x}} cannot be reached from the rest of the maze.",
  uncarved: "The {count, plural, one {cell marked x is} other {# cells marked x are}} still solid wall.",
  loop: "The {count} tiles marked x make a loop.",
  "same-maze": "Each run made the same maze, even seconds apart.",
});

/** By kind of edge case. */
export const edgeText = catalogue("edgeText", {
  "one-tile": "1x1",
  "one-row": "one row",
  "one-column": "one column",
  "no-route": "no route",
  largest: "largest",
  repeat: "two runs",
});

/** By hint: what the cases show, and what to look at. */
export const hintText = catalogue("hintText", {
  "other-encoding": "Its output is in a different encoding. Name the right one, as in --encoding gbk.",
  "waits-for-input":
    "It asks for more input than it was given. If it has a menu, put the choices in --layout or --stdin, including the choice that quits.",
  "ignores-input":
    "It prints the same for every maze. If it reads or writes a file of a fixed name, give that with --input-file or --output-file.",
  "cells-for-moves": "The count is always one too many. Are you counting cells? The exercise asks for moves.",
  "moves-for-cells":
    "The count is always one too few. Are you counting moves? The exercise asks for cells, including the start and the goal.",
  "swapped-answer":
    "Every wrong route is right with rows and columns swapped. The row comes first, and U and D change the row.",
  backwards: "Every wrong route is right when read backwards. Reverse it after following the parents from the goal.",
  "other-base": "Every row and column is off by one. Check whether the exercise counts from 0 or from 1.",
  "missing-end": "Every wrong route lacks only its start or its goal. Print both.",
  "swapped-sides": "It passes square mazes, and fails only on others. Are rows and columns swapped?",
  "swapped-ends":
    "The counts are right if the row and column of the start and the goal are swapped. The input gives the row first.",
  "exit-status": "The answers are right, but the exit status is not 0. Does main return 0?",
  "no-route-only": "It fails only where there is no route. What does it do when the search runs out of cells?",
  "never-turns-back": "It fails only where the route must go up or to the left. Does it try all four directions?",
  "not-shortest":
    "It finds a way, but not always the shortest. Depth-first search stops at the first route; breadth-first search finds a shortest one.",
  unseeded:
    "Are its random numbers seeded? In C and C++, rand gives the same numbers in every run unless srand(time(NULL)) is called first.",
  "swapped-size": "Its rows and columns are always swapped. If it reads the width first, say so with --layout.",
  "fixed-size": "Its maze always has one size. If it is meant to, give that size with --size.",
  "only-loops":
    "Its only fault is loops, which come from opening a wall between two cells that are joined already. If they are wanted, add --loops.",
  "deep-recursion":
    "Its recursion overflows the stack on large mazes. Keep the cells on a stack of your own, or in Python raise sys.setrecursionlimit.",
  "too-slow":
    "It is too slow only on large mazes. Is each cell marked as it enters the queue, so that it is visited once?",
  "too-large":
    "It fails only on large mazes. Look for an array or a queue that is too small, or recursion that goes too deep.",
});
