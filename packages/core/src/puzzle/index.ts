export { measuringDifficulty, startDifficulty } from "./difficulty.ts";
export { DIFFICULTY_LEVELS, startPuzzlePick } from "./generate-puzzle.ts";
