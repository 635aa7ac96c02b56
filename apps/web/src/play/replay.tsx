import { formatClock, type Game, isWon, moveAt, movesOf, reviewOf } from "@bearings/core/internal/game";
import { number } from "@bearings/core/internal/run";
import type { Track } from "@bearings/view-models";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import type { Camera } from "../canvas/camera.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import { useChanges } from "../state/store.ts";
import { Player } from "../watch/player.ts";
import { Transport } from "../watch/transport.tsx";
import { GameView } from "./game-view.tsx";
import { ReviewCard } from "./review-card.tsx";

const SPEEDS = [0.5, 1, 2, 4, 8, 16].map((times) => ({ value: 1000 * times, label: `${times}× speed` }));

/** A game's clock as a track. The moves of one run share a time, and so are one step. */
function trackOf(game: Game): Track {
  const { times, time: length } = game;
  return {
    length,
    isComplete: true,
    seek: () => true,
    stepFrom: (time, direction) =>
      direction === 1 ? (times[moveAt(game, time) + 1] ?? length) : times[moveAt(game, Math.ceil(time) - 1)],
  };
}

/** A recorded game along its timeline. `children` are the ways out. */
export function Replay({ game, camera, children }: { game: Game; camera: Camera; children: ReactNode }): ReactNode {
  const [player] = useState(() => new Player(trackOf(game)));
  const { timeline } = player;
  const [speed, setSpeed] = useState(1000);
  useChanges(player);
  useEffect(() => {
    timeline.speed = speed;
    return player.start();
  }, [player, timeline, speed]);

  // The clock starts with the first move, so at time 0 that move is held back.
  const move = timeline.time === 0 && game.time > 0 ? 0 : moveAt(game, timeline.time);
  const isOver = isWon(game) && move === movesOf(game);
  const review = useMemo(() => (isOver ? reviewOf(game) : undefined), [isOver, game]);
  return (
    <>
      <div className="toolbar">
        <p className="scoreboard">
          <b>Replay</b> move {number(move)} of {number(movesOf(game))}
        </p>
        <ZoomButtons camera={camera} />
      </div>
      <GameView game={game} move={move} camera={camera} review={review} label="A recorded game" />
      <div className="deck">
        {review ? (
          <ReviewCard game={game} review={review}>
            {children}
          </ReviewCard>
        ) : (
          <div className="tools">{children}</div>
        )}
        <Transport player={player} showTime={formatClock} speeds={SPEEDS} speed={speed} onSpeed={setSpeed} />
      </div>
    </>
  );
}
