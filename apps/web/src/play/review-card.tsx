import { formatClock, formatEfficiency, type Game, type Review, scoreOf } from "@bearings/core/internal/game";
import { boardOf, pointOf } from "@bearings/core/internal/maze";
import { wordRace, wordStanding } from "@bearings/messages/facts/game";
import { formatPoint, joinSentences } from "@bearings/messages/facts/terms";
import { gameText } from "@bearings/messages/game";
import { playText } from "@bearings/messages/play";
import type { GameResult } from "@bearings/view-models/game";
import type { ReactNode } from "react";
import { css, usePalette } from "../canvas/palette.ts";
import { DancingBear } from "./bear.tsx";

interface Props {
  readonly game: Game;
  readonly review: Review;
  /** For the player's own game, which is ranked. */
  readonly result?: GameResult;
  /** The buttons for what to do next. */
  readonly children: ReactNode;
}

/** Compares a won game with the best possible one. Its swatches are the key to the lines on the maze. */
export function ReviewCard({ game, review, result, children }: Props): ReactNode {
  const { points, stars } = scoreOf(game, review);
  const { moves, shortest, costliest } = review;
  const palette = usePalette();
  const fact = (colour: number, text: string): ReactNode => (
    <li className="fact">
      <span className="swatch" style={{ background: css(colour) }} />
      {text}
    </li>
  );
  const turnAt = costliest && formatPoint(pointOf(boardOf(game.maze).grid, costliest.position));
  return (
    <section className="review" aria-label={playText.review()}>
      <DancingBear />
      <div role="status">
        <h2>
          {playText.youWin()} <span className="points">{gameText.points({ count: points })}</span>
          <span className="stars" role="img" aria-label={playText.stars({ stars })}>
            {"★".repeat(stars).padEnd(3, "☆")}
          </span>
        </h2>
        {result && (
          <p className="standing">
            {joinSentences([result.race && wordRace(result.race), wordStanding(result.standing)])}
          </p>
        )}
        <ul>
          {fact(palette.trail, playText.yourRoute({ moves, time: formatClock(game.time), hints: game.hints.length }))}
          {fact(palette.route, playText.shortest({ moves: shortest.length - 1, efficiency: formatEfficiency(review) }))}
          {turnAt && fact(palette.detour, playText.costliestTurn({ moves: costliest.wasted, at: turnAt }))}
        </ul>
        {result?.unranked && <p className="problem hint">{gameText.unranked({ problem: result.unranked })}</p>}
      </div>
      <div className="review-actions">{children}</div>
    </section>
  );
}
