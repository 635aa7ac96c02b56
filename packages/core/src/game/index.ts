export { Footprints, inSight } from "./footprints.ts";
export {
  type Game,
  type Hint,
  isWon,
  MAX_MOVES,
  movesOf,
  newGame,
  playerOf,
  runTo,
  stepTo,
  waitUntil,
  wayInDirection,
  wayOnward,
  waysFrom,
} from "./game.ts";
export { canBeWon, hintShown, takeHint } from "./guide.ts";
export { dailyOptions, LEVEL_SIDES } from "./levels.ts";
export { type CheckedRecording, checkRecording, moveAt, type Recording, recordingOf } from "./replay.ts";
export { formatEfficiency, type Review, reviewOf, type WrongTurn } from "./review.ts";
export { formatClock, HINT_PENALTY, type Score, scoreOf } from "./score.ts";
export { wayTowards } from "./steer.ts";
