import { boardOf } from "@bearings/core/internal/maze";
import { learnText } from "@bearings/messages/learn";
import type { Watch } from "@bearings/view-models/watch";
import { useEffect, useMemo, useState } from "react";
import { linked, linkedStep } from "../state/address.ts";
import { watched } from "../state/current.ts";
import { useStore } from "../state/store.ts";
import { useJob } from "../worker/use-job.ts";
import type { Player } from "./player.ts";
import type { StartWatch } from "./streams.ts";

/** Steps a second: 1, 2, 5, 10, 20, 50 and so on to two million. */
export const STEP_SPEEDS: readonly number[] = Array.from(
  { length: 20 },
  (_, n) => [1, 2, 5][n % 3] * 10 ** Math.floor(n / 3),
);

/** Unless told otherwise, a run over the whole maze plays in at most this long. */
const USUAL_SECONDS = 20;

export interface Watching<Kind extends Watch = Watch> {
  readonly player: Player<Kind>;
  readonly speed: number;
  readonly setSpeed: (speed: number) => void;
  readonly runAgain: () => void;
}

/** The watch that `start` gives. Until a new one begins, the one before stays. */
export function useWatch<Kind extends Watch>(start: StartWatch<Kind>): Watching<Kind> | undefined {
  const [player, setPlayer] = useState<Player<Kind>>();
  const [attempt, setAttempt] = useState(0);
  const [chosen, setChosen] = useState<{ speed: number; inPlaceOf: number }>();
  const show = (next: Player<Kind>): void => {
    const step = linkedStep();
    if (step !== undefined) next.timeline.scrubTo(step);
    setPlayer(next);
  };
  const link = useStore(linked);
  useJob(learnText.runFailed(), (controller: AbortController) => start(controller, show), [start, attempt, link]);
  useEffect(() => {
    watched.set(player?.timeline);
    return () => watched.set(undefined);
  }, [player]);

  const usual = useMemo(() => (player === undefined ? 1 : usualSpeed(player.track)), [player]);
  // A speed that was chosen for one size of maze would be wrong for another.
  const speed = chosen?.inPlaceOf === usual ? chosen.speed : usual;
  useEffect(() => {
    if (player !== undefined) player.timeline.speed = speed;
  }, [player, speed]);
  useEffect(() => player?.start(), [player]);

  const setSpeed = (next: number): void => setChosen({ speed: next, inPlaceOf: usual });
  return player && { player, speed, setSpeed, runAgain: () => setAttempt(attempt + 1) };
}

function usualSpeed({ lanes: [{ maze }] }: Watch): number {
  const steps = boardOf(maze).grid.size / (boardOf(maze).hasWallTiles ? 2 : 1);
  return STEP_SPEEDS.find((speed) => speed >= Math.max(steps / USUAL_SECONDS, 10)) ?? Math.max(...STEP_SPEEDS);
}
