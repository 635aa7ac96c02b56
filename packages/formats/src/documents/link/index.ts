export { compressMaze, compressText, decompressMaze, decompressText } from "./compressed-maze.ts";
export { compressRecipe, decompressRecipe } from "./compressed-recipe.ts";
export {
  checkPlaygroundSize,
  LINK_MODES,
  type Link,
  MAX_LINK_LENGTH,
  MAX_PLAYGROUND_POSITIONS,
  RACE_SIZE,
  readLink,
  writeLink,
} from "./link.ts";
