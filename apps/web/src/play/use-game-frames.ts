import { movesOf } from "@bearings/core/internal/game";
import type { GameSession } from "@bearings/view-models/game";
import { useEffect, useState } from "react";
import { everyFrame, type FrameTask, stopFrames } from "../canvas/frames.ts";

/** After a longer gap between frames, as when the computer has slept, the clock carries on where it was. */
const LONGEST_FRAME = 1000;
/** In each frame the bear covers this share of what is left of a run, and at least one move. */
const CATCH_UP = 1 / 12;

/**
 * Runs a game's clock for as long as the player can see the game. Returns the move to show, which lags behind the game
 * during a run, so that the bear is seen to take the bends.
 */
export function useGameFrames(session: GameSession): number {
  const [shownMove, setShownMove] = useState(movesOf(session.game));
  useEffect(() => {
    let move = movesOf(session.game);
    let lastFrame: number | undefined;
    const advance: FrameTask = (_deadline, now) => {
      const isCovered = document.querySelector("dialog[open]") !== null;
      if (!isCovered) session.tick(Math.min(now - (lastFrame ?? now), LONGEST_FRAME));
      lastFrame = session.isRunning ? now : undefined;
      move += Math.ceil((movesOf(session.game) - move) * CATCH_UP);
      setShownMove(move);
      return session.isRunning || move < movesOf(session.game);
    };
    const wake = (): void => everyFrame("advance", advance);
    const forgetFrame = (): void => {
      lastFrame = undefined;
    };
    const unsubscribe = session.subscribe(wake);
    document.addEventListener("visibilitychange", forgetFrame);
    wake();
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", forgetFrame);
      stopFrames(advance);
      session.pause();
    };
  }, [session]);
  return Math.min(shownMove, movesOf(session.game));
}
