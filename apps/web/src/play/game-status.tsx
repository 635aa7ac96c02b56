import { HINT_PENALTY, jumpsFrom, movesOf, playerOf } from "@bearings/core/internal/game";
import { boardOf, floorOf, pointOf } from "@bearings/core/internal/maze";
import { wordGhostFloor, wordKeyNews, wordTarget } from "@bearings/messages/facts/game";
import { formatPoint, joinSentences } from "@bearings/messages/facts/terms";
import { gameText } from "@bearings/messages/game";
import { playText } from "@bearings/messages/play";
import { type GameSession, hasSlants, isBegun } from "@bearings/view-models/game";
import type { ReactNode } from "react";
import { useChanges } from "../state/store.ts";
import { archive, awaitsName } from "./games.ts";

/** What a player most needs to know just now, and any way on that no arrow gives. */
export function GameStatus({ session }: { readonly session: GameSession }): ReactNode {
  const { game, maze, putAside } = session;
  const offer = (label: string, act: () => void): ReactNode => (
    <button key={label} type="button" className="text-button" onClick={act}>
      {label}
    </button>
  );
  const board = boardOf(maze);
  const wordJump = (end: number): string => {
    const [from, to] = [floorOf(board, playerOf(game)), floorOf(board, end)];
    if (from === to) return playText.takeLink({ to: formatPoint(pointOf(board.grid, end)) });
    return (to > from ? playText.stairsUp : playText.stairsDown)({ floor: to + 1 });
  };
  const links = jumpsFrom(game).map((end) => offer(wordJump(end), () => session.move(end, "step")));
  const aim = wordKeyNews(game) ?? joinSentences([wordGhostFloor(session) ?? playText.aim(), wordTarget(session)]);
  return (
    <div className="game-status">
      <p>
        {links.length > 0 ? links : <span>{session.isTrapped ? gameText.trapped() : aim}</span>}
        {putAside &&
          !isBegun(game) &&
          offer(playText.goBack({ moves: movesOf(putAside.save.game) }), () => session.goBack())}
      </p>
      <p className="hint for-touch">{playText.touchHint()}</p>
      <p className="hint for-keyboard">
        {joinSentences([
          playText.keyboardHint({ hasSlants: hasSlants(maze), penalty: HINT_PENALTY }),
          board.floors !== null && playText.stairsHint(),
        ])}
      </p>
    </div>
  );
}

/** Shown for as long as some game is unwritten. */
export function StorageProblem({ session }: { readonly session: GameSession }): ReactNode {
  useChanges(archive);
  const { problem } = archive;
  if (problem === undefined || awaitsName(session.maze)) return null;
  return (
    <p className="problem hint" role="alert">
      {gameText.notSaved({ problem })}
    </p>
  );
}
