import type { Maze } from "@bearings/core";
import { Footprints, type Game, hintShown, keysHeld, movesOf, nearestGoal } from "@bearings/core/internal/game";
import { boardOf, LinkSigns } from "@bearings/core/internal/maze";
import { playScreenText } from "@bearings/messages/play-screens";
import { endsOverlay, type MarkStyle, type Overlay } from "@bearings/render-ascii";
import { floorsAndKeysLegend } from "../floors-and-keys-legend.ts";
import type { MazeScene } from "../maze-view.ts";
import type { Legend } from "../screen.ts";

export function gameLegend(maze: Maze): Legend {
  const board = boardOf(maze);
  const hasLetteredLinks = board.hasLinks && LinkSigns.of(board).links.length > 0;
  return {
    player: playScreenText.you(),
    exit: playScreenText.exit(),
    visited: playScreenText.yourTrail(),
    route: playScreenText.aHint(),
    ghost: playScreenText.ghost(),
    fog: playScreenText.fog(),
    ...((hasLetteredLinks || board.hasOneWayTiles) && { sign: playScreenText.signs() }),
    ...floorsAndKeysLegend(maze),
  };
}

export interface Moment {
  /** Default: the last. */
  readonly move?: number;
  /** Where the ghost stands. */
  readonly ghost?: number;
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
    const hint = new Set(hintShown(game, move));
    const overlay = (position: number): MarkStyle | undefined => {
      if (position === player) return "player";
      const end = ends(position);
      if (end === "exit") return end;
      if (position === ghost) return "ghost";
      if (hint.has(position)) return "route";
      return end ?? (hasTrail && footprints.isWalked(position, move) ? "visited" : undefined);
    };
    const isSeen = game.hasFog ? (position: number): boolean => footprints.isSeen(position, move) : undefined;
    const exit = nearestGoal(game.maze, player);
    return { maze: game.maze, focus: player, overlay, isSeen, held: keysHeld(game, move), showsOneFloor: true, exit };
  }
}
