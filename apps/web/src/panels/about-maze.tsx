import type { Difficulty, Maze } from "@bearings/core";
import { count, number } from "@bearings/core/internal/run";
import { type ReactNode, useState } from "react";
import type { Shown } from "../state/current.ts";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { useJob } from "../worker/use-job.ts";

/** Nobody solves a larger maze by hand, so its difficulty is not worth a worker's time. */
const LARGEST_RATED = 250_000;

/** What the maze on screen is: its size, its code or where it came from, and how hard it is. */
export function AboutMaze({ maze, origin }: Shown): ReactNode {
  const [rated, setRated] = useState<{ maze: Maze; difficulty: Difficulty | null }>();
  useJob(
    "The difficulty could not be measured",
    async ({ signal }: AbortController) => {
      if (maze.width * maze.height > LARGEST_RATED) return;
      setRated({ maze, difficulty: await inWorker(signal, (jobs) => jobs.rate(sendable(maze))) });
    },
    [maze],
  );
  const difficulty = rated?.maze === maze ? rated.difficulty : null;
  const size = maze.shape === "circle" ? count(maze.height, "ring") : `${maze.width} × ${maze.height}`;
  return (
    <dl className="panel about">
      <dt>On screen</dt>
      <dd>{origin === undefined ? size : `${origin}, ${size}`}</dd>
      <dt>Code</dt>
      <dd>{maze.code === undefined ? "none" : <code>{maze.code}</code>}</dd>
      <dt>Difficulty</dt>
      <dd>
        {difficulty ? `${number(Math.round(difficulty.score))}, with ${count(difficulty.decisions, "decision")}` : "–"}
      </dd>
    </dl>
  );
}
