import { formatClock, type Game, HINT_PENALTY, moveAt, movesOf, reviewOf } from "@bearings/core/internal/game";
import { count } from "@bearings/core/internal/run";
import { type ReactNode, useEffect, useMemo } from "react";
import type { Camera } from "../canvas/camera.ts";
import { ARROW_HEADINGS } from "../canvas/keys.ts";
import { ZoomButtons } from "../canvas/zoom-buttons.tsx";
import { saveRecording } from "../files/download.ts";
import { changeSettings } from "../state/playground.ts";
import { randomSeed } from "../state/settings.ts";
import { useChanges } from "../state/store.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { useKeys } from "../ui/use-keys.ts";
import { GameView } from "./game-view.tsx";
import { lastInput } from "./last-input.ts";
import type { Match } from "./match.ts";
import { ReviewCard } from "./review-card.tsx";
import { hasSlants, headingOfKey, steerByPointer } from "./steering.ts";

interface Props {
  readonly match: Match;
  readonly camera: Camera;
  /** A recorded game to race against. */
  readonly ghost?: Game;
  readonly onRestart: () => void;
  readonly onReplay: () => void;
}

const focusMaze = (): void => document.querySelector<HTMLElement>(".maze-view")?.focus({ preventScroll: true });

export function LiveGame({ match, camera, ghost, onRestart, onReplay }: Props): ReactNode {
  useChanges(match);
  useEffect(() => () => match.pause(), [match]);
  // After a click on a setting, the arrow keys should move the bear and not that setting.
  useEffect(() => {
    if (lastInput.wasPointer && document.activeElement?.matches("select, input[type=radio]")) focusMaze();
  }, []);
  const { game, isOver } = match;
  const review = useMemo(() => (isOver ? reviewOf(game) : undefined), [isOver, game]);

  const shortcuts: Record<string, (() => void) | undefined> = {
    " ": () => match.runOnward(),
    t: () => match.hint(),
    r: onRestart,
  };
  useKeys(({ key, shiftKey, ctrlKey, metaKey }) => {
    const heading = headingOfKey(key, match);
    const steer = heading && (() => match.steer(heading, shiftKey ? "run" : "step"));
    const action = ctrlKey || metaKey ? undefined : (steer ?? shortcuts[key.toLowerCase()]);
    // Steering takes the keyboard to the maze, so that Space runs on and does not press the last button again.
    if (steer && action) focusMaze();
    action?.();
    return action !== undefined;
  });

  const save = (
    <Button icon="save" onClick={() => saveRecording(match.snapshot)}>
      Save recording
    </Button>
  );
  return (
    <>
      <div className="toolbar">
        <p className="scoreboard">
          <b role="timer">{formatClock(match.time)}</b>
          <span>{count(movesOf(game), "move")}</span>
          {game.hints.length > 0 && <span>{count(game.hints.length, "hint")}</span>}
        </p>
        <ZoomButtons camera={camera} />
      </div>
      <GameView
        game={game}
        move={match.shownMove}
        camera={camera}
        review={review}
        ghost={ghost?.path[movesOf(game) === 0 ? 0 : moveAt(ghost, match.time)]}
        label="The game. Arrow keys move the bear, and with Shift it runs to the next junction."
        onPress={(at) => steerByPointer(match, camera, at)}
      />
      <div className="deck">
        {review ? (
          <ReviewCard game={game} review={review}>
            <Button icon="dice" isPrimary onClick={() => changeSettings({ seed: randomSeed() })}>
              Next maze
            </Button>
            <Button icon="again" onClick={onRestart}>
              Try again
            </Button>
            <Button icon="play" onClick={onReplay}>
              Watch replay
            </Button>
            {save}
          </ReviewCard>
        ) : (
          <>
            <div className="tools">
              <ArrowPad match={match} />
              <Button icon="hint" onClick={() => match.hint()}>
                Hint
              </Button>
              <Button icon="again" onClick={onRestart}>
                Restart
              </Button>
              {save}
            </div>
            <Instructions isSlanted={hasSlants(match)} />
          </>
        )}
      </div>
    </>
  );
}

function ArrowPad({ match }: { match: Match }): ReactNode {
  const ways = [
    ["left", ARROW_HEADINGS.ArrowLeft],
    ["up", ARROW_HEADINGS.ArrowUp],
    ["down", ARROW_HEADINGS.ArrowDown],
    ["right", ARROW_HEADINGS.ArrowRight],
  ] as const;
  return (
    <div className="arrow-pad for-touch">
      {ways.map(([way, heading]) => (
        <IconButton
          key={way}
          icon={way}
          label={`Move ${way}`}
          onClick={() => heading && match.steer(heading, "step")}
        />
      ))}
    </div>
  );
}

function Instructions({ isSlanted }: { isSlanted: boolean }): ReactNode {
  return (
    <p className="hint instructions">
      Take the bear to the star.{" "}
      <span className="for-touch">Swipe to run to the next junction, or tap to take a step.</span>
      <span className="for-keyboard">
        Arrows, <kbd>WASD</kbd> or <kbd>HJKL</kbd> move
        {isSlanted && (
          <>
            , and <kbd>QEZC</kbd> on the slant
          </>
        )}
        . <kbd>Shift</kbd> or <kbd>Space</kbd> runs to the next junction. <kbd>T</kbd> gives a hint for {HINT_PENALTY}{" "}
        points.
      </span>
    </p>
  );
}
