import type { IntList } from "../collections/int-list.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import type { Grid } from "../maze/shapes/grid.ts";
import { MoveGraph } from "../movement/move-graph.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import { queryFor } from "../search/query.ts";
import { breadthFirst } from "../solve/algorithms/breadth-first.ts";
import { Search } from "../solve/search.ts";
import { stopsTheEye } from "./glances.ts";
import { type WrongTurn, wrongTurnsOff } from "./wrong-turns.ts";

/**
 * A model of how long a maze keeps a person busy. It counts glances: the eye runs down a straight corridor at once,
 * and stops at each bend, fork and dead end. Costs and diagonals play no part.
 */
export interface Difficulty {
  /** The glances that solving can be expected to take: `solutionGlances` + `wastedGlances`. */
  readonly score: number;
  /** The glances along a shortest route. */
  readonly solutionGlances: number;
  /** The places on that route where one can go wrong. */
  readonly decisions: number;
  /** The mean glances behind a wrong turn, to one decimal place. 0 if there is none. */
  readonly wrongTurnCost: number;
  /** The glances behind each wrong turn times the chance of taking it, added up and rounded. */
  readonly wastedGlances: number;
}

/** Measures how hard a maze is for a person, in linear time. Returns null if no goal can be reached. */
export function difficultyOf(maze: Maze): Difficulty | null {
  return finish((budget) => measuringDifficulty(maze, budget));
}

export function startDifficulty(maze: Maze): Run<Difficulty | null> {
  return new StepRun((budget) => measuringDifficulty(maze, budget));
}

export function* measuringDifficulty(maze: Maze, budget: Budget): Steps<Difficulty | null> {
  const board = boardOf(maze);
  const route = yield* fewestMoves(maze, budget);
  if (route === null) return null;

  let solutionGlances = 0;
  for (let step = 1; step < route.length; step++) {
    if (step === route.length - 1 || stopsTheEye(board, route.get(step))) solutionGlances++;
  }

  let [decisions, turns, behind, wasted, lastStep] = [0, 0, 0, 0, -1];
  for (const turn of yield* wrongTurnsOff(board, route, budget)) {
    if (turn.step !== lastStep) decisions++;
    lastStep = turn.step;
    turns++;
    behind += turn.glances;
    wasted += turn.glances * chanceOfTaking(turn, route, board.grid);
  }
  const wastedGlances = Math.round(wasted);
  const wrongTurnCost = turns === 0 ? 0 : Math.round((10 * behind) / turns) / 10;
  return { score: solutionGlances + wastedGlances, solutionGlances, decisions, wrongTurnCost, wastedGlances };
}

function* fewestMoves(maze: Maze, budget: Budget): Steps<IntList | null> {
  const query = queryFor(maze, {}, []);
  if (!query.board.isFloor(query.start)) return null;
  const search = new Search(query, new MoveGraph(query.board, query, query.start), budget);
  try {
    return (yield* breadthFirst(search)).route;
  } finally {
    search.release();
  }
}

/** Far above rounding error, so that every JavaScript engine sees the same ties. */
const TIE = 1e-6;

/** People head for the goal: a wrong turn tempts when it starts nearer to it, as the crow flies, than the right way. */
function chanceOfTaking({ step, mouth }: WrongTurn, route: IntList, grid: Grid): number {
  const goal = grid.centre(route.last());
  const toGoal = (position: number): number => {
    const { x, y } = grid.centre(position);
    return Math.hypot(x - goal.x, y - goal.y);
  };
  const lead = toGoal(route.get(step + 1)) - toGoal(mouth);
  return lead > TIE ? 0.75 : lead < -TIE ? 0.25 : 0.5;
}
