// Whatever is exported here must keep working in every later release. Workspace machinery goes in internal/.

export { BearingsError, type ErrorCode } from "./errors/bearings-error.ts";
export { fromCode, generate } from "./generate/generate.ts";
export type { EndsRule, GenerateOptions } from "./generate/recipe.ts";
export { type GeneratorInfo, type GeneratorName, generators } from "./generate/registry.ts";
export { costAt, setCost, setWall } from "./maze/edit.ts";
export { fromCosts, fromMatrix, type MapOptions, type MatrixOptions, toMatrix } from "./maze/matrix.ts";
export type { Maze } from "./maze/maze.ts";
export { type PackedMaze, pack, unpack } from "./maze/pack.ts";
export type { Point } from "./maze/shapes/grid.ts";
export type { ShapeName } from "./maze/shapes/registry.ts";
export type { DiagonalRule } from "./movement/movement.ts";
export { createObstacles, type Obstacles } from "./movement/obstacles.ts";
export { type DistanceField, distanceField, type FieldOptions } from "./navigate/distance-field.ts";
export { smoothPath } from "./navigate/smooth.ts";
export { type Difficulty, difficultyOf } from "./puzzle/difficulty.ts";
export { type DifficultyLevel, generatePuzzle, type PuzzleOptions } from "./puzzle/generate-puzzle.ts";
export { createRandom, type Random } from "./random/create-random.ts";
export type { Seed } from "./random/seed.ts";
export type { Run } from "./run/run.ts";
export type { Status } from "./solve/engine/search.ts";
export { type Planner, type PrepareOptions, prepare } from "./solve/prepare/prepare.ts";
export type { PathForm, QueryOptions } from "./solve/query.ts";
export { type SolverInfo, type SolverName, solvers } from "./solve/registry.ts";
export { type SolveOptions, type SolveResult, solve, startSolve } from "./solve/solve.ts";
export { createSolveQueue, type QueueOptions, type SolveQueue } from "./solve/solve-queue.ts";
