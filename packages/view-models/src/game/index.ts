export { type FoundGame, GameArchive, type GameRecorder, type GameStorage, newId, type Stored } from "./archive.ts";
export { type Course, type CourseOptions, courseOf, dateOf, optionsAbove, optionsLike } from "./course.ts";
export { byRank, type ScoreTable, scoreTables, tableKey, winsIn } from "./ranking.ts";
export { Replay } from "./replay.ts";
export type { GameResult, RaceResult, Standing } from "./result.ts";
export { type Gait, GameSession, hasSlants, isBegun, obstacleToPlay, type SessionOptions } from "./session.ts";
export { GameSwitcher, type TabGames, type TabMemory } from "./switcher.ts";
