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
import type { ProgramRun, SavedRun } from "@bearings/judge/steps";
import type { Track } from "../time/timeline.ts";
import { CarvingLane } from "./carving-lane.ts";
import type { Lane } from "./lane.ts";
import { generatorLane, solverLane } from "./program-lanes.ts";
import { outcomeOf, SearchLane } from "./search-lane.ts";
import { type TracedRun, traceCarving, traceSearch } from "./traced-run.ts";
import { CarvingWatch, SearchWatch, type Watch } from "./watch.ts";

/** What to watch: at least one maze to carve, or one that exists. */
export interface LessonPlan {
  /** One is carved and then searched. Several race, and are not searched. */
  readonly recipes: readonly GenerateOptions[];
  /** The maze to search, if it is not simply the one carved. */
  readonly maze?: Maze;
  /** Default: the simplest that finds a shortest route. Several solvers race. */
  readonly solvers?: readonly SolverName[];
  readonly diagonals?: DiagonalRule;
  /**
   * What a student's program did on `maze`. A solver races the `solvers`, if there are any, and is checked against the
   * first. A generator races the `recipes`.
   */
  readonly run?: ProgramRun;
  /** Whether a route grows over further steps after its search. Default: true. */
  readonly drawsRoute?: boolean;
}

/** A program's run beside its rivals. A generator among them makes a maze of the same size, from the first seed. */
export function runPlan({ run, maze, solvers, generators = [] }: SavedRun): LessonPlan {
  const { width, height } = maze;
  const recipes = run.task === "generate" ? generators.map((generator) => ({ generator, width, height, seed: 1 })) : [];
  return { run, maze, solvers, recipes };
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
  readonly stops: readonly number[];

  constructor(plan: LessonPlan, drain: Drain = atOnce) {
    const { run, diagonals = run?.diagonals ?? "never" } = plan;
    const watches = run ? [programWatch(run, plan, diagonals, drain)] : ownWatches(plan, diagonals, drain);
    let end = 0;
    this.stages = watches.map((watch) => {
      watch.status = "finished";
      end += watch.length + 1;
      return { watch, start: end - watch.length - 1 };
    });
    this.length = end - 1;
    this.diagonals = diagonals;
    this.stops = watches[0].stops;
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

function ownWatches(plan: LessonPlan, diagonals: DiagonalRule, drain: Drain): Watch[] {
  const { recipes } = plan;
  const carvers = carvingLanes(recipes, drain);
  if (recipes.length > 1) return [new CarvingWatch(carvers)];
  const maze = plan.maze ?? (carvers[0].product as Maze);
  const { solvers = [plainestSolver(maze, diagonals)] } = plan;
  const search = searchWatch(searchLanes({ ...plan, maze, solvers, diagonals }, drain), diagonals, drain);
  // A race of solvers starts at once, on the finished maze.
  return carvers.length > 0 && solvers.length === 1 ? [new CarvingWatch(carvers), search] : [search];
}

function programWatch(run: ProgramRun, plan: LessonPlan, diagonals: DiagonalRule, drain: Drain): Watch {
  const { recipes, solvers = [], drawsRoute = true } = plan;
  const maze = plan.maze as Maze;
  if (run.task === "generate") return new CarvingWatch([generatorLane(run, maze), ...carvingLanes(recipes, drain)]);
  const rivals = searchLanes({ maze, solvers, diagonals, drawsRoute }, drain);
  return searchWatch([solverLane(run, maze, solvers[0], drawsRoute), ...rivals], diagonals, drain);
}

function plainestSolver(maze: Maze, diagonals: DiagonalRule): SolverName {
  const { isUniform, links } = boardOf(maze);
  return isUniform && !links?.costlyCount && diagonals === "never" ? "bfs" : "astar";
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

function carvingLanes(recipes: readonly GenerateOptions[], drain: Drain): CarvingLane[] {
  return recipes.map((options) => {
    const lane = new CarvingLane(recipeFor(options).generator, blankMaze(options));
    lane.product = drainInto(lane, traceCarving(options, recipes.length), drain);
    return lane;
  });
}

type SearchPlan = Required<Pick<LessonPlan, "maze" | "solvers" | "diagonals">> & Pick<LessonPlan, "drawsRoute">;

function searchLanes({ maze, solvers, diagonals, drawsRoute = true }: SearchPlan, drain: Drain): SearchLane[] {
  return solvers.map((solver) => {
    const lane = new SearchLane(solver, maze, drawsRoute);
    lane.outcome = outcomeOf(maze, drainInto(lane, traceSearch(maze, solver, diagonals, solvers.length), drain));
    return lane;
  });
}

function searchWatch(lanes: readonly SearchLane[], diagonals: DiagonalRule, drain: Drain): SearchWatch {
  const watch = new SearchWatch(lanes);
  const exact = lanes.find(({ outcome }) => outcome?.shortest)?.outcome;
  watch.leastCost = (exact ?? drain("astar", startSolve(lanes[0].maze, { diagonals, path: "none" }))).cost;
  return watch;
}
