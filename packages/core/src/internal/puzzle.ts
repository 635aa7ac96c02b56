export { trimmedSilhouette } from "../maze/silhouette.ts";
export { startDifficulty } from "../puzzle/difficulty.ts";
export { DIFFICULTY_LEVELS, startPuzzlePick } from "../puzzle/generate-puzzle.ts";
export { optionsLike, outlineOf } from "../puzzle/options-like.ts";
export { hasSize } from "../puzzle/puzzle-kind.ts";
export * from "../puzzle/puzzle-set.ts";
export { sizeForMask } from "../puzzle/sizes.ts";
