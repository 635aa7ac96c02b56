import { catalogue } from "../catalogue.ts";

/** What a student's program did, in either app. */
export const programText = catalogue("programText", {
  visit: "Visit {at}{added, plural, =0 {} one {; add # cell} other {; add # cells}}.",
  add: "Add {at}{added, plural, =0 {} other { and # more}} to the frontier.",
  leave: "Back out of {at}.",
  carve: "Open {at}.",
  build: "Wall up {at}.",

  does: "{kind, select, visit {It visits} add {It adds} leave {It backs out of} carve {It opens} other {It walls up}} {at}",
  outside: "{does}, which is off the map.",
  wall: "{does}, which is a wall.",
  stray: "{does}, which is not next to any cell that it has reached.",
  again: "{does} again. Is each cell marked when it is first reached?",
  loop: "{does}, which makes a loop: the two sides were connected already.",
  "out-of-order":
    "It leaves breadth-first order: {at} is {moves, plural, one {# move} other {# moves}} from where it began, but {skipped} is only {skippedMoves}, and is not visited yet.",
  swapped: "With row and column swapped, every step would be right.",
  atStep: "Step {step, number}: {sentence}",
  atEnd: "At the end: {sentence}",
  inRoute: "Its route is wrong.",

  timeLimit:
    "It ran too long, and was stopped.{app, select, terminal { If it is only slow, raise --timeout.} other {}}",
  outputLimit: "It made too many steps or printed too much, and was stopped. It may be in an endless loop.",
  atLine: "Line {line}: {sentence}",
  truncated: "Only its first {count, number} steps are shown.",
  answered:
    "{isRoute, select, true {Its route takes} other {Its answer is}} {moves, plural, one {# move} other {# moves}}{hasCost, select, true {, at a cost of {cost, number}} other {}}.",
  shortest: "That is the shortest.",
  longer: "The shortest {hasCost, select, true {costs} other {takes}} {least, number}.",
  rightlyNone: "It says that there is no route, which is right.",
  noAnswer:
    "It has ended. {hasRoute, select, true {A shortest route takes {least, plural, one {# move} other {# moves}}} other {The maze has no route}}.",
  made: "Its maze passes every check.",
  ended: "It has ended.",
  brief:
    "{kind, select, outside {off the map} wall {into a wall} stray {not a neighbour} again {visited again} loop {makes a loop} outOfOrder {out of order} crash {crashed} stopped {stopped} wrong {wrong} other {no route given}}",
  anyProgram: "Your program",
  printed: "It printed",
});
