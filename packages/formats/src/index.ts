export * from "./documents/game/index.ts";
export * from "./documents/link/index.ts";
export { fromMazeDocument, type MazeDocument, toMazeDocument } from "./documents/maze-document.ts";
export { namesOwnFormat, parseDocument, parseJson } from "./documents/parse-document.ts";
export * from "./documents/recording/index.ts";
export { adviceIn, isFileRefusal, type Notice, notice } from "./facts/fact.ts";

export { hasBorder } from "./layouts/corners.ts";
export { EXERCISE_NAMES, EXERCISES, type Exercise, type ExerciseName } from "./layouts/exercises.ts";
export { frameFor } from "./layouts/frame.ts";
export { hasPart, type Layout, type LayoutOptions, layoutOf, namesLayout, statesEnds } from "./layouts/layout.ts";
export type { Level, LevelUnitOptions } from "./readers/level/level.ts";
export type { LevelObject } from "./readers/level/level-data.ts";
export { type LevelOptions, readLevel } from "./readers/level/read-level.ts";
export type { WallRule } from "./readers/level/walls.ts";
export * from "./readers/mask/index.ts";
export { readMovingAi } from "./readers/moving-ai.ts";
export { adviceForRoute, inspectorOf, readMaze } from "./readers/read-maze.ts";
export { readScenarios, SCENARIO_TOLERANCE, type Scenario } from "./readers/scenarios.ts";
export {
  type Advice,
  cropOfText,
  optionsOfAdvice,
  placeOfText,
  textOfCrop,
  textOfPoint,
  tileCostsOfText,
} from "./reading/advice.ts";
export { type Correctable, rolesFor, withRole } from "./reading/corrections.ts";
export { moveEnds, readingOfMaze } from "./reading/ends.ts";
export type { LegendEntry, Role } from "./reading/legend.ts";
export { MAX_FILE_BYTES } from "./reading/limits.ts";
export { type Crop, INPUT_FORMATS, type InputFormat, type Place, type ReadOptions } from "./reading/options.ts";
export { type Overview, overviewOf, pixelOfPlace, placeOfPixel } from "./reading/overview.ts";
export type { EndSource, Reading } from "./reading/reader.ts";
export { forUnitSize } from "./reading/unit-size.ts";
export {
  type Dimensions,
  type FileFormat,
  FORMATS,
  type FormatTraits,
  OUTPUT_FORMATS,
  type OutputFormat,
} from "./writers/formats.ts";
export { fittedTo, holdsEnds, layoutLines } from "./writers/layout.ts";
export { textLines } from "./writers/text.ts";
export {
  checkWritable,
  planWriting,
  type SaveOptions,
  saveMaze,
  type WriteOptions,
  type Writing,
  writeMaze,
} from "./writers/write-maze.ts";
