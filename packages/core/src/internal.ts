// Machinery that the other packages of this workspace need. It carries no promise: any release may change it.

export { IntList } from "./collections/int-list.ts";
export * from "./errors/checks.ts";
export { looksLikeCode, recipeOfCode } from "./generate/code.ts";
export { blankMaze, startGenerate } from "./generate/generate.ts";
export { ENDS_RULES, type Recipe, recipeFor } from "./generate/recipe.ts";
export { GENERATOR_NAMES, generatorInfo, generatorNarration } from "./generate/registry.ts";
export { Board, FLOOR, MASKED, WALL } from "./maze/board.ts";
export * from "./maze/directions.ts";
export { isCost } from "./maze/edit.ts";
export * from "./maze/limits.ts";
export { linkTiles } from "./maze/link-tiles.ts";
export type { Mask } from "./maze/mask.ts";
export * from "./maze/maze.ts";
export { DIAGONAL_RULES, passages } from "./maze/movement.ts";
export * from "./maze/outline.ts";
export { unpackTrusted } from "./maze/pack.ts";
export type { Edge, Grid, Size } from "./maze/shapes/grid.ts";
export { createGrid, SHAPE_NAMES, shapes } from "./maze/shapes/registry.ts";
export { tileOfCell, toBlocks } from "./maze/widen.ts";
export { SOLVER_NAMES, solverInfo, solverNarration } from "./solve/registry.ts";
export { solverFor, startTracedSolve } from "./solve/solve.ts";
export { CarvingPlayback } from "./trace/carving-playback.ts";
export type { TraceEvent } from "./trace/event-log.ts";
export * from "./trace/narrate.ts";
export * from "./trace/playback.ts";
export { DEFAULT_TRACE_LIMIT, Trace } from "./trace/trace.ts";
