import { formatClock, HINT_PENALTY, jumpsFrom, movesOf } from "@bearings/core/internal/game";
import { NONE } from "@bearings/core/internal/maze";
import { wordCategory } from "@bearings/messages/facts/game";
import { gameText } from "@bearings/messages/game";
import { playText } from "@bearings/messages/play";
import type { GameSession } from "@bearings/view-models/game";
import { type ReactNode, useEffect } from "react";
import type { Camera } from "../canvas/camera.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import { saveRecording } from "../files/download.ts";
import { Button } from "../ui/button.tsx";
import { focusMaze, isTabbing } from "../ui/focus.ts";
import { useKeys } from "../ui/use-keys.ts";
import { ArrowPad } from "./arrow-pad.tsx";
import { GameStatus, StorageProblem } from "./game-status.tsx";
import { GameView } from "./game-view.tsx";
import { ReviewCard } from "./review-card.tsx";
import { pointOfKey, steerByPointer } from "./steering.ts";
import { useGameFrames } from "./use-game-frames.ts";
import { WinActions } from "./win-actions.tsx";

/** One try at a maze, and then its result. For another try, give it a new key. */
export function LiveGame({ session, camera }: { readonly session: GameSession; readonly camera: Camera }): ReactNode {
  const { game } = session;
  const move = useGameFrames(session);
  const result = move === movesOf(game) ? session.result : undefined;
  // After a click on a setting, the arrow keys should move the bear and not that setting.
  useEffect(() => {
    if (!isTabbing() && document.activeElement?.matches("select, input[type=radio]")) focusMaze();
  }, []);

  const shortcuts: Record<string, (() => void) | undefined> = {
    " ": () => session.runOnward(),
    enter: () => session.move(jumpsFrom(session.game)[0] ?? NONE, "step"),
    "<": () => session.climb(1),
    ">": () => session.climb(-1),
    t: () => session.hint(),
    r: () => session.restart(),
    u: () => session.goBack(),
  };
  useKeys(({ key, shiftKey, ctrlKey, metaKey }) => {
    const point = pointOfKey(key, session);
    const steer = point && (() => session.steer(point, shiftKey ? "run" : "step"));
    const action = ctrlKey || metaKey ? undefined : (steer ?? shortcuts[key.toLowerCase()]);
    // Steering takes the keyboard to the maze, away from any button that Tab had reached.
    if (steer && action) focusMaze();
    action?.();
    return action !== undefined;
  });

  return (
    <>
      <div className="toolbar">
        <p className="scoreboard">
          <b role="timer">{formatClock(game.time)}</b>
          <span>{gameText.moves({ count: movesOf(game) })}</span>
          {game.hints.length > 0 && <span>{gameText.hints({ count: game.hints.length })}</span>}
        </p>
        <p className="category">{wordCategory(session.category)}</p>
        <ZoomButtons camera={camera} />
      </div>
      <GameView
        game={game}
        move={move}
        camera={camera}
        review={result?.review}
        ghost={session.ghostPosition}
        label={playText.label()}
        onPress={(at) => steerByPointer(session, camera, at)}
      />
      <div className="deck">
        {result ? (
          <ReviewCard game={game} review={result.review} result={result}>
            <WinActions session={session} />
          </ReviewCard>
        ) : (
          <>
            <div className="game-controls">
              <ArrowPad session={session} />
              <div className="game-tools">
                <Button icon="hint" onClick={() => session.hint()}>
                  {playText.hint({ penalty: HINT_PENALTY })}
                </Button>
                <Button icon="again" onClick={() => session.restart()}>
                  {playText.restart()}
                </Button>
                <Button icon="save" onClick={() => saveRecording(session.game)}>
                  {playText.saveRecording()}
                </Button>
              </div>
            </div>
            <GameStatus session={session} />
          </>
        )}
        <StorageProblem session={session} />
      </div>
    </>
  );
}
