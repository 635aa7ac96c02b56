import type { IntList } from "../collections/int-list.ts";
import type { Board } from "../maze/board.ts";
import { floorOf } from "../maze/floors.ts";
import { heldAfter, NO_KEYS } from "../maze/keys.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import { fewestMoves } from "../solve/fewest-moves.ts";
import { stopsTheEye } from "./glances.ts";
import { type WrongTurn, wrongTurnsOff } from "./wrong-turns.ts";

/**
 * A model of how long a maze keeps a person busy. It counts glances: the eye runs down a straight corridor at once,
 * and stops at each bend, fork and dead end. Costs and diagonals play no part.
 */
export interface Difficulty {
  /** The glances that solving can be expected to take: `solutionGlances` + `wastedGlances`. */
  readonly score: number;
  /** The glances along a shortest route, which includes the ways to its keys and back. */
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
  const aims = stepsToAims(board, route);
  for (const turn of yield* wrongTurnsOff(board, route, budget)) {
    if (turn.step !== lastStep) decisions++;
    lastStep = turn.step;
    turns++;
    behind += turn.glances;
    wasted += turn.glances * chanceOfTaking(turn, route, aims, board);
  }
  const wastedGlances = Math.round(wasted);
  const wrongTurnCost = turns === 0 ? 0 : Math.round((10 * behind) / turns) / 10;
  return { score: solutionGlances + wastedGlances, solutionGlances, decisions, wrongTurnCost, wastedGlances };
}

/** The indexes in a route at which it finds a key, and then that of the goal. */
function stepsToAims(board: Board, route: IntList): number[] {
  const steps: number[] = [];
  for (let [step, held] = [0, NO_KEYS]; board.hasKeys && step < route.length; step++) {
    const before = held;
    held = heldAfter(board, held, route.get(step));
    if (held !== before) steps.push(step);
  }
  return [...steps, route.length - 1];
}

/** Far above rounding error, so that every JavaScript engine sees the same ties. */
const TIE = 1e-6;

/**
 * People head for the next key, or else the goal: a wrong turn tempts when it starts nearer to that, as the crow flies,
 * than the right way. If that is on another floor, they can only guess.
 */
function chanceOfTaking({ step, mouth }: WrongTurn, route: IntList, aims: readonly number[], board: Board): number {
  const { grid } = board;
  const aim = route.get(aims.find((later) => later > step) as number);
  if (floorOf(board, aim) !== floorOf(board, route.get(step))) return 0.5;
  const goal = grid.centre(aim);
  const toGoal = (position: number): number => {
    const { x, y } = grid.centre(position);
    return Math.hypot(x - goal.x, y - goal.y);
  };
  const lead = toGoal(route.get(step + 1)) - toGoal(mouth);
  return lead > TIE ? 0.75 : lead < -TIE ? 0.25 : 0.5;
}
