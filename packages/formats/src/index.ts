export { fromMazeDocument, type MazeDocument, toMazeDocument } from "./json/maze-document.ts";
export { parseDocument, parseJson } from "./json/parse-document.ts";
export * from "./link/index.ts";
export * from "./mask/index.ts";
export { readMovingAi } from "./movingai/read-moving-ai.ts";
export { isPng } from "./png/chunks.ts";
export { decodePng, type Pixels } from "./png/decode-png.ts";
export { moveEnds } from "./read/ends.ts";
export { INPUT_FORMATS, type InputFormat, MAX_FILE_BYTES, type ReadOptions } from "./read/options.ts";
export { type ReadChoice, ReadError } from "./read/read-error.ts";
export { type Reading, readMaze } from "./read/read-maze.ts";
export * from "./recording/index.ts";
export { readScenarios, SCENARIO_TOLERANCE, type Scenario } from "./scenario/read-scenarios.ts";
export { EXTENSIONS, OUTPUT_FORMATS, type OutputFormat } from "./write/formats.ts";
export {
  checkWritable,
  OUTPUT_FORMATS,
  type OutputFormat,
  type WriteOptions,
  type WriteOptions,
  type Writing,
  type Writing,
  writeMaze,
  writeMaze,
} from "./write/write-maze.ts";
