export { trimmedSilhouette } from "../maze/silhouette.ts";
export { startDifficulty } from "./difficulty.ts";
export { DIFFICULTY_LEVELS, startPuzzlePick } from "./generate-puzzle.ts";
export * from "./puzzle-set.ts";
export { sizeForMask } from "./sizes.ts";
