import {
  type Category,
  formatClock,
  type Game,
  isWon,
  keyJustFound,
  keyNeeded,
  type Level,
  levelOf,
  playerOf,
} from "@bearings/core/internal/game";
import { boardOf, floorOf } from "@bearings/core/internal/maze";
import { gameText } from "../en/game.ts";
import { formatNumber } from "../numbers.ts";
import { termOf } from "./terms.ts";

/** A generated maze goes by its level or size, and by each trait that is not the default. */
export function wordCategory(category: Category): string {
  if (category.kind === "daily") return gameText.daily({ date: category.date });
  if (category.kind === "file") return category.name;
  const { width, height } = category;
  if (category.kind === "unnamed") return gameText.unnamed({ width, height });
  const { shape, generator, braided, woven, ends, difficulty } = category;
  const level = levelOf(category);
  const traits = [
    level === undefined ? wordSize(category) : gameText.level({ level }),
    shape !== "blocks" && termOf(shape),
    generator !== "backtracker" && termOf(generator),
    braided && gameText.braided(),
    woven && gameText.woven(),
    ends !== "corners" && termOf(ends),
    difficulty && termOf(difficulty),
  ];
  return traits.filter(Boolean).join(" ");
}

/** As in "21x21 2 floors 2 keys". */
export function wordSize({ width, height, floors, keys }: Level): string {
  const parts = [
    `${width}x${height}`,
    floors && gameText.floors({ count: floors }),
    keys && gameText.keys({ count: keys }),
  ];
  return parts.filter(Boolean).join(" ");
}

export function wordTable({ category, fog }: { readonly category: Category; readonly fog: boolean }): string {
  return fog ? gameText.inFog({ category: wordCategory(category) }) : wordCategory(category);
}

export function wordStanding(standing: { place: number; wins: number; bestOther: number | undefined }): string {
  const { place, wins, bestOther: points } = standing;
  if (points === undefined) return gameText.firstWin();
  return place === 1 ? gameText.newBest({ points }) : gameText.ranked({ place, wins, points });
}

export function wordRace({ winner, margin }: { winner: "player" | "ghost" | "neither"; margin: number }): string {
  if (winner === "neither") return gameText.tiedWithGhost();
  return (winner === "player" ? gameText.beatGhost : gameText.lostToGhost)({ seconds: formatNumber(margin / 1000, 1) });
}

/** What a player has to beat: the ghost's time, or else the best score. */
export function wordTarget({ game, ghost, best }: { game: Game; ghost?: Game; best?: number }): string | undefined {
  if (ghost === undefined || !isWon(ghost)) return best === undefined ? undefined : gameText.best({ points: best });
  return (game.time < ghost.time ? gameText.ghostWillFinish : gameText.ghostFinished)({
    time: formatClock(ghost.time),
  });
}

/** The key that was just picked up, or else the one that a door beside the player needs. `name` words a key's letter. */
export function wordKeyNews(game: Game, name: (letter: string) => string = String): string | undefined {
  const [found, needed] = [keyJustFound(game), keyNeeded(game)];
  if (found !== undefined) return gameText.keyFound({ key: name(found.letter) });
  return needed && gameText.doorLocked({ door: needed.letter, key: name(needed.letter) });
}

/** Where the ghost is, if that is not on the player's floor. */
export function wordGhostFloor({ game, ghostPosition }: { game: Game; ghostPosition?: number }): string | undefined {
  const [own, ghosts] = [playerOf(game), ghostPosition ?? playerOf(game)].map((at) => floorOf(boardOf(game.maze), at));
  return own === ghosts ? undefined : gameText.ghostOnFloor({ floor: ghosts + 1 });
}

/** The day of a moment in the player's own time zone, as in 2026-03-14. `date` is in ISO 8601. */
export function wordDay(date: string): string {
  const moment = new Date(date);
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}
