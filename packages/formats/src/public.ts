// `bearings/formats`. A name here is a promise to users: names may be added, and never removed.

export type { Notice } from "./facts/fact.ts";
export type { Level, LevelUnitOptions } from "./readers/level/level.ts";
export type { LevelObject } from "./readers/level/level-data.ts";
export { type LevelOptions, readLevel } from "./readers/level/read-level.ts";
export type { WallRule } from "./readers/level/walls.ts";
export { readMaze } from "./readers/read-maze.ts";
export type { InputFormat, ReadOptions } from "./reading/options.ts";
export type { Reading } from "./reading/reader.ts";
export type { OutputFormat } from "./writers/formats.ts";
export { type WriteOptions, type Writing, writeMaze } from "./writers/write-maze.ts";
