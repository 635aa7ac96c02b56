import type { SolverName } from "@bearings/core";
import { solverLines as text } from "../en/solver-lines.ts";
import type { Line, Listing } from "./listing.ts";

type Text = Line[1];

/** Most searches differ only in where cells wait, which of them is taken, and which are added. */
const search = (start: Text, loop: Text, take: Text, add: Text): Listing => [
  [0, start, "start"],
  [0, loop],
  [1, take, "take"],
  [1, text.stopAtGoal, "goal"],
  [1, add, "take-added"],
  [0, text.followParents, "found"],
];

const bestFirst = (take: Text, add: Text = text.addImproved): Listing =>
  search(text.startHeap, text.whileHeap, take, add);

const onFoot = (...moves: Listing): Listing => [
  [0, text.stand, "start"],
  [0, text.untilGoal],
  ...moves,
  [0, text.cutDetours, "found"],
];

const bfs = search(text.startQueue, text.whileQueue, text.takeOldest, text.addUnseen);
const jumping = bestFirst(text.takeLeastF, text.addJumps);

export const SOLVER_LISTINGS: Readonly<Record<SolverName, Listing>> = {
  bfs,
  dfs: search(text.startStack, text.whileStack, text.takeNewest, text.addUnvisited),
  dijkstra: bestFirst(text.takeLeastG),
  astar: bestFirst(text.takeLeastF),
  greedy: bestFirst(text.takeLeastH),
  bidirectional: [
    [0, text.startBoth, "start-both-ends"],
    [0, text.whileBetter],
    [1, text.takeLeastG, "take"],
    [1, text.addImproved, "take-added"],
    [0, text.joinHalves, "found"],
  ],
  jps: jumping,
  "row-jump": jumping,
  "wall-follower": onFoot([1, text.leftmost, "step-onto", "walk"]),
  tremaux: onFoot([1, text.unmarked, "step-onto"], [1, text.turnRound, "walk"], [1, text.goBack, "back"]),
  "dead-end-fill": [[0, text.whileDeadEnd], [1, text.fill, "fill"], ...bfs],
};
