import { Footprints, type Game, hintShown, moveAt, movesOf } from "@bearings/core/internal/game";
import { endsOverlay, type MarkStyle, type Overlay } from "@bearings/render-ascii";
import type { MazeScene } from "../maze-view.ts";
import type { Legend } from "../screen.ts";

export const GAME_LEGEND: Legend = {
  player: "you",
  exit: "the exit",
  visited: "your trail",
  route: "a hint",
  ghost: "the ghost: a recorded game, at the same time on its clock",
  fog: "fog",
};

export interface Moment {
  /** Default: the last. */
  readonly move?: number;
  readonly ghost?: Game;
  readonly hasTrail?: boolean;
}

/** Turns any moment of one game into what a MazeView draws. */
export class GameScene {
  private readonly footprints: Footprints = new Footprints();
  private ends: Overlay | undefined = undefined;

  at(game: Game, { move = movesOf(game), ghost, hasTrail = true }: Moment): MazeScene {
    const footprints = this.footprints.follow(game);
    this.ends ??= endsOverlay(game.maze);
    const { ends } = this;
    const player = game.path[move];
    const rival = ghost?.path[moveAt(ghost, game.time)];
    const hint = new Set(hintShown(game, move));
    const overlay = (position: number): MarkStyle | undefined => {
      if (position === player) return "player";
      const end = ends(position);
      if (end === "exit") return end;
      if (position === rival) return "ghost";
      if (hint.has(position)) return "route";
      return end ?? (hasTrail && footprints.isWalked(position, move) ? "visited" : undefined);
    };
    const isSeen = game.hasFog ? (position: number): boolean => footprints.isSeen(position, move) : undefined;
    return { maze: game.maze, focus: player, overlay, isSeen };
  }
}
