export { fingerprintOf, isSameMaze } from "../game/fingerprint.ts";
export { Footprints, inSight } from "../game/footprints.ts";
export {
  carriesOn,
  type Game,
  type Hint,
  isWon,
  keysHeld,
  MAX_MOVES,
  movesOf,
  newGame,
  playerOf,
  runTo,
  stepTo,
  waitUntil,
  wayOnward,
  waysFrom,
} from "../game/game.ts";
export { canBeWon, hintShown, takeHint } from "../game/guide.ts";
export { dailyOptions, LEVELS, type Level, levelOf } from "../game/levels.ts";
export type { Category, GeneratedCategory, SavedGame, Win } from "../game/records.ts";
export { type CheckedRecording, checkRecording, moveAt, type Recording, recordingOf } from "../game/replay.ts";
export { formatEfficiency, type Review, reviewOf, type WrongTurn } from "../game/review.ts";
export { formatClock, HINT_PENALTY, type Score, scoreOf } from "../game/score.ts";
export {
  COMPASS,
  type CompassPoint,
  jumpsFrom,
  wayByCompass,
  wayByStairs,
  waysByCompass,
  wayTowards,
} from "../game/steer.ts";
export { keyJustFound, keyNeeded, nearestGoal } from "../game/surroundings.ts";
