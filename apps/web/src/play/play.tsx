import type { Maze } from "@bearings/core";
import { canBeWon, isWon, newGame } from "@bearings/core/internal/game";
import { boardOf, endsOf } from "@bearings/core/internal/maze";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Camera } from "../canvas/camera.ts";
import type { Shown } from "../state/current.ts";
import { useStore } from "../state/store.ts";
import { Button } from "../ui/button.tsx";
import { LiveGame } from "./live-game.tsx";
import { Match } from "./match.ts";
import { Replay } from "./replay.tsx";
import { isFoggy, keepWhileShown, sittingAt } from "./sitting.ts";

/** The game, or the replay of one. */
export default function Play({ maze, recording }: Shown): ReactNode {
  const [camera] = useState(() => new Camera());
  const isPlayable = useMemo(() => maze.code !== undefined || hasWayThrough(maze), [maze]);
  if (isPlayable) return <Sitting maze={maze} recording={recording} camera={camera} />;
  return (
    <p className="nothing">This maze has no way from the start to a goal. Open one in Edit, or make a new maze.</p>
  );
}

const hasWayThrough = (maze: Maze): boolean => boardOf(maze).isFloor(endsOf(maze).start) && canBeWon(newGame(maze));

function Sitting({ maze, recording, camera }: Shown & { camera: Camera }): ReactNode {
  const sitting = sittingAt(maze, recording);
  const { match, replay, ghost } = useStore(sitting);
  useEffect(() => keepWhileShown(sitting), [sitting]);
  if (replay === undefined) {
    return (
      <LiveGame
        key={match.id}
        match={match}
        camera={camera}
        ghost={ghost}
        onRestart={() => sitting.set({ match: Match.begin(maze, isFoggy.value), ghost })}
        onReplay={() => sitting.set({ match, replay: match.game })}
      />
    );
  }
  return (
    <Replay key={match.id} game={replay} camera={camera}>
      <Button isPrimary onClick={() => sitting.set({ match: Match.begin(maze, replay.hasFog), ghost: replay })}>
        Race this ghost
      </Button>
      {!isWon(replay) && <Button onClick={() => sitting.set({ match: new Match(replay) })}>Continue this game</Button>}
      <Button onClick={() => sitting.set({ match })}>Close replay</Button>
    </Replay>
  );
}
