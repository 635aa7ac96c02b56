import type { DifficultyLevel, GenerateOptions, Maze, SolverName } from "@bearings/core";
import { startPuzzlePick } from "@bearings/core/internal/puzzle";
import { SOLVER_NAMES, solverFits } from "@bearings/core/internal/solve";
import { termOf } from "@bearings/messages/facts/terms";
import { progressText } from "@bearings/messages/progress";
import { Lesson, type LessonPlan } from "@bearings/view-models/watch";
import { drain } from "../../io/progress.ts";
import { randomSeed } from "../../options/generate-flags.ts";

export interface Plan extends LessonPlan {
  /** How the recipes were picked, and how those of a new maze will be. */
  readonly difficulty?: DifficultyLevel;
}

/** On a larger maze, running the algorithms again would be too slow for a key press. */
const MOST_POSITIONS_AGAIN = 2 ** 16;

const isSmall = ({ width, height }: Maze): boolean => width * height <= MOST_POSITIONS_AGAIN;

/** Runs every algorithm of a plan, so that the screen has only to move along their traces. */
export const lessonOf = (plan: Plan): Lesson =>
  new Lesson(plan, (name, run) => drain(progressText.running({ name: termOf(name) }), run));

/** A function that makes the same plan for a new maze, or undefined if that would be slow. */
export function onNewMaze(plan: Plan, lesson: Lesson): (() => Plan) | undefined {
  if (plan.maze !== undefined || !isSmall(lesson.stages[0].watch.lanes[0].maze)) return undefined;
  const { difficulty } = plan;
  return () => {
    const seed = randomSeed();
    const redraw = (recipe: GenerateOptions): GenerateOptions =>
      difficulty
        ? drain(progressText.choosing(), startPuzzlePick({ ...recipe, seed, difficulty }))
        : { ...recipe, seed };
    return { ...plan, recipes: plan.recipes.map(redraw) };
  };
}

/**
 * A function that makes the plan for the next solver that fits the same maze. It is undefined in a race, or if that
 * would be slow.
 */
export function withNextSolver(plan: Plan, { stages, diagonals }: Lesson): (() => Plan) | undefined {
  const { watch } = stages[stages.length - 1];
  if (watch.kind !== "search" || plan.run || watch.lanes.length > 1 || !isSmall(watch.lanes[0].maze)) return undefined;
  const { algorithm, maze } = watch.lanes[0];
  return () => {
    const able = SOLVER_NAMES.filter((solver) => solverFits(maze, solver, { diagonals }));
    return { ...plan, solvers: [able[(able.indexOf(algorithm as SolverName) + 1) % able.length]] };
  };
}
