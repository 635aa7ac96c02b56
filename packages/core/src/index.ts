// Whatever is exported here must keep working in every later release. What only the workspace needs goes in internal/.

// errors
export { BearingsError, type ErrorCode } from "./errors/bearings-error.ts";
// making mazes
export { fromCode, generate } from "./generate/generate.ts";
export type { EndsRule, GenerateOptions } from "./generate/recipe.ts";
export { type GeneratorInfo, type GeneratorName, generators, type LevelGeneratorName } from "./generate/registry.ts";
export { type Room, roomsOf } from "./generate/rooms.ts";
// maps and edits
export { costAt, setCost, setWall } from "./maze/edit.ts";
export { floorsOf, type Rectangle } from "./maze/floors.ts";
export { fromCosts, fromMatrix, type MapOptions, type MatrixOptions, toMatrix } from "./maze/matrix.ts";
export type { Maze } from "./maze/maze.ts";
export { type PackedMaze, pack, unpack } from "./maze/pack.ts";
export type { Point, Wrap } from "./maze/shapes/grid.ts";
export type { ShapeName } from "./maze/shapes/registry.ts";
export type { Tiling } from "./maze/shapes/tilings.ts";
export type { TileCosts, TileId } from "./maze/tile-ids.ts";
// routes
export type { DiagonalRule } from "./movement/movement.ts";
// sight, regions and cuts
export { neighbours } from "./movement/neighbours.ts";
export type { Footprint, Obstacles } from "./movement/obstacles.ts";
export type { ExtraCost, MoveOptions } from "./movement/rules.ts";
// free movement
export type { Agent } from "./navigate/agents/agents.ts";
export type { AgentStatus } from "./navigate/agents/arrival.ts";
export type { AnyAngleResult } from "./navigate/any-angle/any-angle-route.ts";
// fields and crowds
export type { Crowd, Unit, UnitStatus } from "./navigate/crowd/crowd.ts";
export { type CutOptions, wouldCut } from "./navigate/cuts/would-cut.ts";
export { distanceField, type FieldOptions, startDistanceField } from "./navigate/distance-field.ts";
export type { DistanceField } from "./navigate/field.ts";
export { regions } from "./navigate/regions.ts";
export { fieldOfView, lineOfSight, type SightOptions } from "./navigate/sight/sight.ts";
export { type SmoothOptions, smoothPath } from "./navigate/smooth.ts";
// planners and frame budgets
export { type Planner, type PrepareOptions, prepare, startPrepare } from "./prepare/prepare.ts";
export { type Difficulty, difficultyOf } from "./puzzle/difficulty.ts";
export { type DifficultyLevel, generatePuzzle, type PuzzleOptions } from "./puzzle/generate-puzzle.ts";
export { createRandom, type Random } from "./random/create-random.ts";
export type { Seed } from "./random/seed.ts";
export type { Run } from "./run/run.ts";
export type { Area } from "./search/goals.ts";
export type { PathForm, QueryOptions } from "./search/query.ts";
export { connected } from "./solve/connected.ts";
export type { SolverName } from "./solve/registry.ts";
export type { Status } from "./solve/search.ts";
export {
  createSolveQueue,
  type QueuedOptions,
  type QueueOptions,
  type SolveQueue,
} from "./solve/sliced/solve-queue.ts";
export { startSolve } from "./solve/sliced/start-solve.ts";
export { type SolveOptions, type SolveResult, solve } from "./solve/solve.ts";
export { type SolverInfo, solvers } from "./solve/solver-info.ts";
export { type Agents, type AgentsOptions, createAgents } from "./units/create-agents.ts";
export { type CrowdOptions, createCrowd } from "./units/create-crowd.ts";
export { type AnyAngleOptions, solveAnyAngle } from "./units/solve-any-angle.ts";
export { addKey, type Key, type KeyOptions, keysOf } from "./world/add-key.ts";
export { createObstacles } from "./world/create-obstacles.ts";
export type { Opaque } from "./world/sight/opacity.ts";
export { addLink, type Direction, type Link, type LinkOptions, type OneWayOptions, setOneWay } from "./world/ways.ts";
export { createWorld, type UnitOptions, type World } from "./world/world.ts";
