import { boardOf } from "@bearings/core/internal/maze";
import { useEffect, useMemo, useState } from "react";
import { useJob } from "../worker/use-job.ts";
import type { StartWatch, Watch } from "./watch.ts";

/** Steps a second: 1, 2, 5, 10, 20, 50 and so on to two million. */
export const STEP_SPEEDS: readonly number[] = Array.from(
  { length: 20 },
  (_, n) => [1, 2, 5][n % 3] * 10 ** Math.floor(n / 3),
);

/** Unless told otherwise, a run over the whole maze plays in at most this long. */
const USUAL_SECONDS = 20;

export interface Watching {
  readonly watch: Watch;
  readonly speed: number;
  readonly setSpeed: (speed: number) => void;
  readonly runAgain: () => void;
}

/** The watch that `start` gives. Until a new one begins, the one before stays. */
export function useWatch(start: StartWatch): Watching | undefined {
  const [watch, setWatch] = useState<Watch>();
  const [attempt, setAttempt] = useState(0);
  const [chosen, setChosen] = useState<{ speed: number; inPlaceOf: number }>();
  useJob("The run failed", (controller: AbortController) => start(controller, setWatch), [start, attempt]);

  const usual = useMemo(() => (watch === undefined ? 1 : usualSpeed(watch)), [watch]);
  // A speed that was chosen for one size of maze would be wrong for another.
  const speed = chosen?.inPlaceOf === usual ? chosen.speed : usual;
  useEffect(() => {
    if (watch !== undefined) watch.timeline.speed = speed;
  }, [watch, speed]);
  useEffect(() => watch?.timeline.start(), [watch]);

  const setSpeed = (next: number): void => setChosen({ speed: next, inPlaceOf: usual });
  return watch && { watch, speed, setSpeed, runAgain: () => setAttempt(attempt + 1) };
}

function usualSpeed({ lanes: [{ maze }] }: Watch): number {
  const steps = boardOf(maze).grid.size / (maze.shape === "blocks" ? 2 : 1);
  return STEP_SPEEDS.find((speed) => speed >= Math.max(steps / USUAL_SECONDS, 10)) ?? Math.max(...STEP_SPEEDS);
}
