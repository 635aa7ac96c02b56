import type { Point } from "@bearings/core";
import { type Game, jumpsFrom, playerOf } from "@bearings/core/internal/game";
import { boardOf, pointOf } from "@bearings/core/internal/maze";
import { wordTarget } from "@bearings/messages/facts/game";
import { formatPoint, joinSentences } from "@bearings/messages/facts/terms";
import { gameText } from "@bearings/messages/game";
import { playScreenText } from "@bearings/messages/play-screens";
import { type GameSession, isBegun } from "@bearings/view-models/game";

/** What a player most needs to know just now. */
export function statusLine(session: GameSession, showsExit: boolean): string {
  const { game, isRunning } = session;
  if (session.isTrapped) return joinSentences([gameText.trapped(), playScreenText.pressRestart()]);
  return joinSentences([
    links(game),
    !showsExit && bearing(game),
    !isRunning && (isBegun(game) ? playScreenText.resume() : playScreenText.begin()),
    wordTarget(session),
  ]);
}

function links(game: Game): string | undefined {
  const ends = jumpsFrom(game).map((end) => formatPoint(pointOf(boardOf(game.maze).grid, end)));
  if (ends.length <= 1) return ends[0] && playScreenText.onLink({ to: ends[0] });
  return playScreenText.onLinks({ links: ends.map((to, index) => playScreenText.link({ key: index + 1, to })) });
}

/** The way to the nearest exit as the crow flies. */
function bearing(game: Game): string {
  const here = pointOf(boardOf(game.maze).grid, playerOf(game));
  const distanceTo = (goal: Point): number => Math.hypot(goal.x - here.x, goal.y - here.y);
  const { x, y } = game.maze.goals.reduce((best, goal) => (distanceTo(goal) < distanceTo(best) ? goal : best));
  const leg = (offset: number, less: "left" | "up", more: "right" | "down"): string[] =>
    offset === 0 ? [] : [playScreenText[offset < 0 ? less : more]({ count: Math.abs(offset) })];
  return playScreenText.bearing({ legs: [...leg(x - here.x, "left", "right"), ...leg(y - here.y, "up", "down")] });
}
