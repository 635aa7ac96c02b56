import { type Game, jumpsFrom, nearestGoal, playerOf } from "@bearings/core/internal/game";
import { boardOf, floorOf, pointOf } from "@bearings/core/internal/maze";
import { wordGhostFloor, wordKeyNews, wordTarget } from "@bearings/messages/facts/game";
import { formatPoint, joinSentences } from "@bearings/messages/facts/terms";
import { gameText } from "@bearings/messages/game";
import { playScreenText } from "@bearings/messages/play-screens";
import { type GameSession, isBegun } from "@bearings/view-models/game";
import { keyMark } from "./figures.ts";

/** What a player most needs to know just now. */
export function statusLine(session: GameSession, showsExit: boolean): string {
  const { game, isRunning } = session;
  if (session.isTrapped) return joinSentences([gameText.trapped(), playScreenText.pressRestart()]);
  return joinSentences([
    wordKeyNews(game, keyMark),
    links(game),
    !showsExit && bearing(game),
    !isRunning && (isBegun(game) ? playScreenText.resume() : playScreenText.begin()),
    wordGhostFloor(session) ?? wordTarget(session),
  ]);
}

function links(game: Game): string | undefined {
  const board = boardOf(game.maze);
  const jumps = jumpsFrom(game);
  const ends = jumps.map((end) => formatPoint(pointOf(board.grid, end)));
  if (ends.length === 0) return undefined;
  if (ends.length > 1) {
    return playScreenText.onLinks({ links: ends.map((to, index) => playScreenText.link({ key: index + 1, to })) });
  }
  const [from, to] = [floorOf(board, playerOf(game)), floorOf(board, jumps[0])];
  if (from === to) return playScreenText.onLink({ to: ends[0] });
  return (to > from ? playScreenText.onStairsUp : playScreenText.onStairsDown)({ floor: to + 1 });
}

/** The floor of the nearest exit or, on that floor, the way to it in a straight line. */
function bearing(game: Game): string {
  const board = boardOf(game.maze);
  const [player, exit] = [playerOf(game), nearestGoal(game.maze, playerOf(game))];
  const floor = floorOf(board, exit);
  if (floor !== floorOf(board, player)) return playScreenText.exitOnFloor({ floor: floor + 1 });
  const [here, { x, y }] = [pointOf(board.grid, player), pointOf(board.grid, exit)];
  const leg = (offset: number, less: "left" | "up", more: "right" | "down"): string[] =>
    offset === 0 ? [] : [playScreenText[offset < 0 ? less : more]({ count: Math.abs(offset) })];
  return playScreenText.bearing({ legs: [...leg(x - here.x, "left", "right"), ...leg(y - here.y, "up", "down")] });
}
