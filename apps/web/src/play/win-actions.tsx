import { playText } from "@bearings/messages/play";
import { type GameSession, optionsAbove, optionsLike } from "@bearings/view-models/game";
import { type ReactNode, useEffect, useState } from "react";
import { saveRecording } from "../files/download.ts";
import { changeSettings, chooseView } from "../state/playground.ts";
import { randomSeed } from "../state/settings.ts";
import { Button } from "../ui/button.tsx";
import { playNew, showReplay } from "./games.ts";

/** The buttons appear where the arrow pad was, so for this long they ignore a tap that was meant for it. */
const STRAY_TAP_MILLISECONDS = 800;

/** Where a winner can go next. */
export function WinActions({ session }: { readonly session: GameSession }): ReactNode {
  const { game } = session;
  const [above, like] = [optionsAbove(session), optionsLike(session)];
  const [isReady, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), STRAY_TAP_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);

  const actions: [label: string, act: (() => void) | undefined][] = [
    [playText.nextLevel(), above && (() => playNew(above))],
    [playText.nextMaze(), () => (like ? playNew(like) : changeSettings({ seed: randomSeed() }))],
    [playText.tryAgain(), () => session.restart()],
    [playText.raceYourself(), () => session.race(game)],
    [playText.watchReplay(), () => showReplay(game)],
    [playText.watchSearch(), () => chooseView({ mode: "learn", stage: "search" })],
    [playText.saveRecording(), () => saveRecording(game)],
  ];
  return actions
    .flatMap(([label, act]) => (act ? { label, act } : []))
    .map(({ label, act }, index) => (
      <Button key={label} isPrimary={index === 0} isIdle={!isReady} onClick={act}>
        {label}
      </Button>
    ));
}
