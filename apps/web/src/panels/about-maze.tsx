import type { Difficulty, Maze } from "@bearings/core";
import { fieldText } from "@bearings/messages/fields";
import { panelText } from "@bearings/messages/panels";
import { type ReactNode, useState } from "react";
import type { Shown } from "../state/current.ts";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";

/** Nobody solves a larger maze by hand, so its difficulty is not worth a worker's time. */
const LARGEST_RATED = 250_000;

/** What the maze on screen is: its size, its code or where it came from, and how hard it is. */
export function AboutMaze({ maze, provenance, origin = provenance && panelText[provenance]() }: Shown): ReactNode {
  const [rated, setRated] = useState<{ maze: Maze; difficulty: Difficulty | null }>();
  useJob(
    panelText.ratingFailed(),
    async ({ signal }: AbortController) => {
      if (maze.width * maze.height > LARGEST_RATED) return;
      setRated({ maze, difficulty: await inWorker(signal, (jobs) => jobs.rate(sendable(maze))) });
    },
    [maze],
  );
  const difficulty = rated?.maze === maze ? rated.difficulty : null;
  const size =
    maze.shape === "circle"
      ? panelText.rings({ count: maze.height })
      : panelText.size({ width: maze.width, height: maze.height });
  return (
    <dl className="panel about">
      <dt>{panelText.onScreen()}</dt>
      <dd>{origin === undefined ? size : panelText.sizeAndOrigin({ origin, size })}</dd>
      <dt>{panelText.code()}</dt>
      <dd>{maze.code === undefined ? panelText.noCode() : <code>{maze.code}</code>}</dd>
      <dt>{fieldText.difficulty()}</dt>
      <dd>
        {difficulty ? panelText.rating({ score: Math.round(difficulty.score), decisions: difficulty.decisions }) : "–"}
      </dd>
    </dl>
  );
}
