import {
  type DiagonalRule,
  type GenerateOptions,
  type Maze,
  type Run,
  type SolverName,
  startSolve,
} from "@bearings/core";
import { blankMaze, recipeFor } from "@bearings/core/internal/generate";
import { boardOf } from "@bearings/core/internal/maze";
import type { Track } from "../time/timeline.ts";
import { CarvingLane } from "./carving-lane.ts";
import type { Lane } from "./lane.ts";
import { outcomeOf, SearchLane } from "./search-lane.ts";
import { type TracedRun, traceCarving, traceSearch } from "./traced-run.ts";
import { CarvingWatch, SearchWatch, type Watch } from "./watch.ts";

/** What to watch: at least one maze to carve, or one that exists. */
export interface LessonPlan {
  /** One is carved and then searched. Several race, and are not searched. */
  readonly recipes: readonly GenerateOptions[];
  /** The maze to search, if it is not simply the one carved. */
  readonly maze?: Maze;
  /** Default: the plainest that finds a shortest route. Several race. */
  readonly solvers?: readonly SolverName[];
  readonly diagonals?: DiagonalRule;
}

/** Takes the run of a named algorithm to its end, perhaps showing progress. */
export type Drain = <Result>(name: string, run: Pick<Run<Result>, "advance">) => Result;

export interface Stage {
  readonly watch: Watch;
  /** The time of the lesson at which its step 0 shows. */
  readonly start: number;
}

const atOnce: Drain = (_name, run) => run.advance(Infinity) as NonNullable<ReturnType<typeof run.advance>>;

/** A carving and then a search, or a race of either, on one track. Making it runs every algorithm, in this thread. */
export class Lesson implements Track {
  readonly stages: readonly Stage[];
  readonly length: number;
  readonly isComplete = true;
  readonly diagonals: DiagonalRule;

  constructor(plan: LessonPlan, drain: Drain = atOnce) {
    const { recipes, diagonals = "never" } = plan;
    const carving = recipes.length > 0 ? carve(recipes, drain) : undefined;
    const maze = plan.maze ?? (carving?.lanes[0].product as Maze);
    const { solvers = [plainestSolver(maze, diagonals)] } = plan;

    const watches: Watch[] = [];
    // A race of solvers starts at once, on the finished maze.
    if (carving !== undefined && solvers.length === 1) watches.push(carving);
    if (recipes.length <= 1) watches.push(search(maze, solvers, diagonals, drain));
    let end = 0;
    this.stages = watches.map((watch) => {
      watch.status = "finished";
      end += watch.length + 1;
      return { watch, start: end - watch.length - 1 };
    });
    this.length = end - 1;
    this.diagonals = diagonals;
  }

  stageAt(time: number): Stage {
    return this.stages.findLast(({ start }) => start <= time) ?? this.stages[0];
  }

  seek(time: number, shouldStop: () => boolean): boolean {
    const { watch, start } = this.stageAt(time);
    return watch.seek(time - start, shouldStop);
  }

  stepFrom(time: number, direction: 1 | -1): number {
    return Math.floor(time) + direction;
  }
}

function plainestSolver(maze: Maze, diagonals: DiagonalRule): SolverName {
  const { isUniform, hasLinks } = boardOf(maze);
  return isUniform && !hasLinks && diagonals === "never" ? "bfs" : "astar";
}

function drainInto<Result>(lane: Lane, run: TracedRun<Result>, drain: Drain): Result {
  return drain(lane.name, {
    advance(budget: number): Result | undefined {
      const result = run.advance(budget);
      lane.receive(run.takeChunk());
      return result;
    },
  });
}

function carve(recipes: readonly GenerateOptions[], drain: Drain): CarvingWatch {
  const lanes = recipes.map((options) => {
    const lane = new CarvingLane(recipeFor(options).generator, blankMaze(options));
    lane.product = drainInto(lane, traceCarving(options, recipes.length), drain);
    return lane;
  });
  return new CarvingWatch(lanes);
}

function search(maze: Maze, solvers: readonly SolverName[], diagonals: DiagonalRule, drain: Drain): SearchWatch {
  const lanes = solvers.map((solver) => {
    const lane = new SearchLane(solver, maze, true);
    lane.outcome = outcomeOf(maze, drainInto(lane, traceSearch(maze, solver, diagonals, solvers.length), drain));
    return lane;
  });
  const watch = new SearchWatch(lanes);
  const exact = lanes.find(({ outcome }) => outcome?.shortest)?.outcome;
  watch.leastCost = (exact ?? drain("astar", startSolve(maze, { diagonals, path: "none" }))).cost;
  return watch;
}
