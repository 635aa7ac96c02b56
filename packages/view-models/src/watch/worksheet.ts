import { BearingsError, type GenerateOptions, generate, type Maze } from "@bearings/core";
import { type Recipe, recipeFor } from "@bearings/core/internal/generate";
import { boardOf, createGrid, type Grid } from "@bearings/core/internal/maze";
import { notice } from "../sentences.ts";
import { Lesson } from "./lesson.ts";
import type { SearchLane } from "./search-lane.ts";

/** The solvers that a person can follow with a pencil and a few lines of rules. */
export const WORKSHEET_SOLVERS = ["bfs", "dfs", "dijkstra", "astar"] as const;

export type WorksheetSolver = (typeof WORKSHEET_SOLVERS)[number];

export const WORKSHEET_COUNT = 4;
const MOST_SIDE = 21;

export interface Visit {
  readonly position: number;
  readonly isOnRoute: boolean;
  /** The score by which a solver with a heap ordered it: g, or g + h. */
  readonly sum: string | undefined;
}

/** A maze on which to number the visits, with its key. */
export interface Problem {
  readonly maze: Maze;
  /** The visits, in order. */
  readonly visits: readonly Visit[];
}

/** The key is read from the lane that Learn would play, so the two cannot differ. */
export function problemOn(maze: Maze, solver: WorksheetSolver): Problem {
  const board = boardOf(maze);
  checkWorksheetGrid(board.grid);
  if (board.hasLinks || board.hasKeys || board.hasOneWayTiles || maze.wrap || maze.goals.length !== 1) throw unfit();
  const lane = new Lesson({ recipes: [], maze, solvers: [solver] }).stages[0].watch.lanes[0] as SearchLane;
  const { playback, outcome } = lane;
  const visits: Visit[] = [];
  for (let step = 1; step <= playback.stepCount; step++) {
    playback.seek(step);
    if (playback.visited === visits.length) continue;
    const position = playback.current;
    const { g = 0, h = 0 } = playback.arrival(position) ?? {};
    const sum = solver === "astar" ? `${rounded(g)}+${rounded(h)}` : solver === "dijkstra" ? rounded(g) : undefined;
    visits.push({ position, isOnRoute: outcome?.route.includes(position) === true, sum });
  }
  return { maze, visits };
}

const rounded = (cost: number): string => String(Number(cost.toFixed(2)));

/** Small mazes with loops, from consecutive seeds. Without loops, the solvers would have little to disagree on. */
export function worksheetMazes(options: GenerateOptions, count: number = WORKSHEET_COUNT): Maze[] {
  const { shape = "square", generator = "kruskal", braid = 0.5, width = shape === "blocks" ? 9 : 6 } = options;
  const recipe: Recipe = recipeFor({ ...options, shape, generator, braid, width, height: options.height ?? width });
  checkWorksheetGrid(createGrid(recipe.shape, recipe.width, recipe.height));
  return Array.from({ length: count }, (_, index) => generate({ ...recipe, seed: recipe.seed + index }));
}

function checkWorksheetGrid({ isSquare, width, height }: Grid): void {
  if (!isSquare || Math.max(width, height) > MOST_SIDE) throw unfit();
}

const unfit = (): BearingsError => new BearingsError("unsupported", notice("unfit-for-worksheet", { most: MOST_SIDE }));
