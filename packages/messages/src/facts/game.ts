import { type Category, formatClock, type Game, isWon, levelOf } from "@bearings/core/internal/game";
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
    level === undefined ? `${width}x${height}` : gameText.level({ level }),
    shape !== "blocks" && termOf(shape),
    generator !== "backtracker" && termOf(generator),
    braided && gameText.braided(),
    woven && gameText.woven(),
    ends !== "corners" && termOf(ends),
    difficulty && termOf(difficulty),
  ];
  return traits.filter(Boolean).join(" ");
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
