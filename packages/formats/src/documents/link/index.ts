export { compressMaze, decompressMaze } from "./compressed-maze.ts";
export {
  checkPlaygroundSize,
  LINK_MODES,
  type Link,
  MAX_PLAYGROUND_POSITIONS,
  RACE_SIZE,
  readLink,
  writeLink,
} from "./link.ts";
