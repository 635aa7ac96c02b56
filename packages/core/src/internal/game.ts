export { Footprints, inSight } from "../game/footprints.ts";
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
  wayOnward,
  waysFrom,
} from "../game/game.ts";
export { canBeWon, hintShown, takeHint } from "../game/guide.ts";
export { dailyOptions, LEVEL_SIDES, levelOf, levelSize } from "../game/levels.ts";
export type { Category, GeneratedCategory, SavedGame, Win } from "../game/records.ts";
export { type CheckedRecording, checkRecording, moveAt, type Recording, recordingOf } from "../game/replay.ts";
export { formatEfficiency, type Review, reviewOf, type WrongTurn } from "../game/review.ts";
export { formatClock, HINT_PENALTY, type Score, scoreOf } from "../game/score.ts";
export { COMPASS, type CompassPoint, jumpsFrom, wayByCompass, waysByCompass, wayTowards } from "../game/steer.ts";
