import { formatClock, type Game, isWon, movesOf, reviewOf } from "@bearings/core/internal/game";
import { playText } from "@bearings/messages/play";
import { type GameSession, Replay } from "@bearings/view-models/game";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Camera } from "../canvas/camera.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import { useChanges } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { Player } from "../watch/player.ts";
import { Transport } from "../watch/transport.tsx";
import { GameView } from "./game-view.tsx";
import { showReplay } from "./games.ts";
import { ReviewCard } from "./review-card.tsx";

/** The speeds, as multiples of the game's own. */
const SPEEDS = [0.5, 1, 2, 4, 8, 16];

interface Props {
  /** To show another game, give the view a new React key. */
  readonly game: Game;
  /** The game on the same maze that waits behind the replay. */
  readonly session: GameSession;
  readonly camera: Camera;
}

/** A recorded game along its timeline. */
export function ReplayView({ game, session, camera }: Props): ReactNode {
  const [player] = useState(() => {
    const replay = new Replay(game);
    return new Player(replay, replay.timeline);
  });
  const { track: replay, timeline } = player;
  const [speed, setSpeed] = useState(timeline.speed);
  useChanges(player);
  useEffect(() => {
    timeline.speed = speed;
    return player.start();
  }, [player, timeline, speed]);

  const { move, isWon: isOver } = replay;
  const review = useMemo(() => (isOver ? reviewOf(game) : undefined), [isOver, game]);
  const leaveAfter = (act?: () => void) => (): void => {
    act?.();
    showReplay(undefined);
  };
  const waysOut = (
    <>
      <Button isPrimary onClick={leaveAfter(() => session.race(game))}>
        {playText.raceGhost()}
      </Button>
      {!isWon(game) && <Button onClick={leaveAfter(() => session.continueFrom(game))}>{playText.continue()}</Button>}
      <Button onClick={leaveAfter()}>{playText.closeReplay()}</Button>
    </>
  );
  return (
    <>
      <div className="toolbar">
        <p className="scoreboard">
          <b>{playText.replay()}</b> {playText.replayMove({ move, moves: movesOf(game) })}
        </p>
        <ZoomButtons camera={camera} />
      </div>
      <GameView game={game} move={move} camera={camera} review={review} label={playText.replayLabel()} />
      <div className="deck">
        {review ? (
          <ReviewCard game={game} review={review}>
            {waysOut}
          </ReviewCard>
        ) : (
          <div className="tools">{waysOut}</div>
        )}
        <Transport
          player={player}
          showTime={(time) => formatClock(replay.clockAt(time))}
          speeds={SPEEDS.map((times) => ({ value: 1000 * times, label: playText.speed({ times }) }))}
          speed={speed}
          onSpeed={setSpeed}
        />
      </div>
    </>
  );
}
