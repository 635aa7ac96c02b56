import { formatClock, formatEfficiency, type Game, type Review, scoreOf } from "@bearings/core/internal/game";
import { boardOf } from "@bearings/core/internal/maze";
import { count, number } from "@bearings/core/internal/run";
import type { ReactNode } from "react";
import { css, usePalette } from "../canvas/palette.ts";
import { DancingBear } from "./bear.tsx";

/** A won game against the best that was possible. Its swatches are the key to the lines on the maze. */
export function ReviewCard({ game, review, children }: { game: Game; review: Review; children: ReactNode }): ReactNode {
  const { points, stars } = scoreOf(game, review);
  const { moves, shortest, costliest } = review;
  const { grid } = boardOf(game.maze);
  const palette = usePalette();
  const fact = (colour: number, text: string): ReactNode => (
    <li className="fact">
      <span className="swatch" style={{ background: css(colour) }} />
      {text}
    </li>
  );
  const hints = game.hints.length === 0 ? "" : `, with ${count(game.hints.length, "hint")}`;
  return (
    <section className="review" aria-label="Review">
      <DancingBear />
      <div role="status">
        <h2>
          You made it! <span className="points">{points} points</span>
          <span className="stars" role="img" aria-label={`${stars} of 3 stars`}>
            {"★".repeat(stars).padEnd(3, "☆")}
          </span>
        </h2>
        <ul>
          {fact(palette.trail, `Your route: ${count(moves, "move")} in ${formatClock(game.time)}${hints}`)}
          {fact(
            palette.route,
            `Shortest: ${number(shortest.length - 1)}, so you were ${formatEfficiency(review)} efficient`,
          )}
          {costliest &&
            fact(
              palette.detour,
              `Costliest wrong turn: ${count(costliest.wasted, "move")}, at ${grid.xOf(costliest.position)},${grid.yOf(costliest.position)}`,
            )}
        </ul>
      </div>
      <div className="review-actions">{children}</div>
    </section>
  );
}
