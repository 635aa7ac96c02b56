import { HINT_PENALTY, jumpsFrom, movesOf } from "@bearings/core/internal/game";
import { boardOf, pointOf } from "@bearings/core/internal/maze";
import { wordTarget } from "@bearings/messages/facts/game";
import { formatPoint, joinSentences } from "@bearings/messages/facts/terms";
import { gameText } from "@bearings/messages/game";
import { playText } from "@bearings/messages/play";
import { type GameSession, hasSlants, isBegun } from "@bearings/view-models/game";
import type { ReactNode } from "react";
import { useChanges } from "../state/store.ts";
import { archive, awaitsName } from "./games.ts";

/** What a player most needs to know just now, and any way on that no arrow gives. */
export function GameStatus({ session }: { readonly session: GameSession }): ReactNode {
  const { game, maze, earlierGame } = session;
  const offer = (label: string, act: () => void): ReactNode => (
    <button key={label} type="button" className="text-button" onClick={act}>
      {label}
    </button>
  );
  const links = jumpsFrom(game).map((end) =>
    offer(playText.takeLink({ to: formatPoint(pointOf(boardOf(maze).grid, end)) }), () => session.move(end, "step")),
  );
  const aim = joinSentences([playText.aim(), wordTarget(session)]);
  return (
    <div className="game-status">
      <p>
        {links.length > 0 ? links : <span>{session.isTrapped ? gameText.trapped() : aim}</span>}
        {earlierGame &&
          !isBegun(game) &&
          offer(playText.goBack({ moves: movesOf(earlierGame) }), () => session.goBack())}
      </p>
      <p className="hint for-touch">{playText.touchHint()}</p>
      <p className="hint for-keyboard">
        {playText.keyboardHint({ hasSlants: hasSlants(maze), penalty: HINT_PENALTY })}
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
