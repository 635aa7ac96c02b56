// `bearings/formats`. A name here is a promise to users: names may be added, and never removed.

export { type Reading, readMaze, type WriteOptions, writeMaze } from "./checked.ts";
export type { Notice } from "./facts/fact.ts";
export type { Level, LevelUnitOptions } from "./readers/level/level.ts";
export type { LevelObject } from "./readers/level/level-data.ts";
export { type LevelOptions, readLevel } from "./readers/level/read-level.ts";
export type { WallRule } from "./readers/level/walls.ts";
export type { LegendEntry, Role } from "./reading/legend.ts";
export type { OpenFile } from "./reading/named-file.ts";
export type { InputFormat, ReadOptions } from "./reading/options.ts";
export type { OutputFormat } from "./writers/formats.ts";
export type { Writing } from "./writers/write-maze.ts";
