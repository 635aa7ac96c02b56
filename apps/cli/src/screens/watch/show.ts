import type { DiagonalRule, DifficultyLevel, GenerateOptions, Maze, SolverName } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { startPuzzlePick } from "@bearings/core/internal/puzzle";
import { drain } from "../../io/progress.ts";
import { randomSeed } from "../../options/generate-flags.ts";
import type { Act } from "./act.ts";
import { CarvingAct } from "./carving-act.ts";
import { SearchAct } from "./search-act.ts";

/** What to watch: at least one maze to carve, or one that exists. */
export interface Plan {
  /** One is carved and then searched. Several race, and are not searched. */
  readonly recipes: readonly GenerateOptions[];
  /** How the recipes were picked, and how those of a new maze will be. */
  readonly difficulty?: DifficultyLevel;
  /** The maze to search, if it is not simply the one carved. */
  readonly maze?: Maze;
  /** Default: the plainest that finds a shortest route. Several race. */
  readonly solvers?: readonly SolverName[];
  readonly diagonals?: DiagonalRule;
}

export interface Show {
  readonly acts: readonly Act[];
  /** Stages the same show on a new maze, where that is quick. */
  readonly again?: () => Show;
}

const MOST_POSITIONS_AGAIN = 2 ** 16;

/** Runs every algorithm of a plan, so that the screen has only to move along their traces. */
export function stage(plan: Plan): Show {
  const { recipes, difficulty, diagonals = "never" } = plan;
  const carving = recipes.length > 0 ? new CarvingAct(recipes) : undefined;
  const maze = plan.maze ?? (carving as CarvingAct).lanes[0].maze;
  const { solvers = [boardOf(maze).hasCosts || diagonals !== "never" ? "astar" : "bfs"] } = plan;

  const acts: Act[] = [];
  // A race of solvers starts at once, on the finished maze.
  if (carving !== undefined && solvers.length === 1) acts.push(carving);
  if (recipes.length <= 1) acts.push(new SearchAct(maze, solvers, diagonals));
  if (plan.maze !== undefined || maze.width * maze.height > MOST_POSITIONS_AGAIN) return { acts };
  const again = (): Show => {
    const seed = randomSeed();
    const redraw = (recipe: GenerateOptions): GenerateOptions =>
      difficulty ? drain("Choosing", startPuzzlePick({ ...recipe, seed, difficulty })) : { ...recipe, seed };
    return stage({ ...plan, recipes: recipes.map(redraw) });
  };
  return { acts, again };
}
