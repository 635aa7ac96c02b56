import "./play.css";
import { playText } from "@bearings/messages/play";
import type { GameSession } from "@bearings/view-models/game";
import { type ReactNode, useState } from "react";
import { Camera } from "../canvas/camera.ts";
import { useChanges, useStore } from "../state/store.ts";
import { playState } from "./games.ts";
import { LiveGame } from "./live-game.tsx";
import { ReplayView } from "./replay.tsx";

const keys = new WeakMap<object, number>();
let keyCount = 0;

/** A React key that identifies an object. */
function keyOf(object: object): number {
  const key = keys.get(object) ?? keyCount++;
  keys.set(object, key);
  return key;
}

/** The game, or the replay of one. */
export default function Play(): ReactNode {
  const { session, replay, obstacle = "no-route" } = useStore(playState);
  const [camera] = useState(() => new Camera());
  if (session === undefined) return <p className="nothing">{playText[obstacle]()}</p>;
  if (replay === undefined) return <LatestTry session={session} camera={camera} />;
  return <ReplayView key={keyOf(replay)} game={replay} session={session} camera={camera} />;
}

function LatestTry({ session, camera }: { session: GameSession; camera: Camera }): ReactNode {
  useChanges(session);
  return <LiveGame key={keyOf(session.attemptKey)} session={session} camera={camera} />;
}
