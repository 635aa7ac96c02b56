import type { DiagonalRule, Maze, SolverName } from "@bearings/core";
import type { Recipe } from "@bearings/core/internal/generate";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { progressText } from "@bearings/messages/progress";
import { CarvingLane, CarvingWatch, SearchLane, SearchWatch, type Watch } from "@bearings/view-models/watch";
import { withProgressBar } from "../state/activity.ts";
import { inWorker, listener } from "../worker/pool.ts";
import type { TraceUpdate } from "../worker/search.ts";
import { sendable } from "../worker/sendable.ts";
import type { Listener } from "../worker/slices.ts";
import { Player } from "./player.ts";

/** Starts a watch, hands its player to `show`, and streams into it from a worker until `controller` aborts. */
export type StartWatch<Kind extends Watch> = (
  controller: AbortController,
  show: (player: Player<Kind>) => void,
) => Promise<void>;

export function searching(
  maze: Maze,
  solvers: readonly SolverName[],
  diagonals: DiagonalRule,
): StartWatch<SearchWatch> {
  return (controller, show) => {
    const player = new Player(new SearchWatch(solvers.map((solver) => new SearchLane(solver, maze))));
    show(player);
    return stream(player, progressText.solving(), controller, async (feed) => {
      player.track.leastCost = await inWorker(controller.signal, (jobs) =>
        jobs.search(sendable(maze), solvers, diagonals, feed),
      );
    });
  };
}

export function carving(recipe: Recipe, product: Maze): StartWatch<CarvingWatch> {
  return async (controller, show) => {
    const { signal } = controller;
    const lane = new CarvingLane(recipe.generator, unpackTrusted(await inWorker(signal, (jobs) => jobs.blank(recipe))));
    const player = new Player(new CarvingWatch([lane]));
    show(player);
    await stream(player, progressText.carving(), controller, async (feed) => {
      await inWorker(signal, (jobs) => jobs.carve(recipe, feed));
      lane.product = product;
    });
  };
}

/** Feeds a watch's lanes from a job, under a progress bar. */
async function stream(
  { track: watch, timeline }: Player<Watch>,
  label: string,
  controller: AbortController,
  job: (feed: Listener<TraceUpdate>) => Promise<void>,
): Promise<void> {
  // Cancel also pauses the picture, which frees the main thread for whatever comes next.
  const pause = (): void => timeline.scrubTo(timeline.time);
  controller.signal.addEventListener("abort", pause);
  try {
    await withProgressBar(label, controller, (report) =>
      job(
        listener(controller.signal, ({ chunks, progress }) => {
          for (const [index, lane] of watch.lanes.entries()) {
            lane.receive(chunks[index]);
            if (lane instanceof SearchLane) lane.outcome ??= chunks[index].outcome;
          }
          report(progress);
          timeline.trackChanged();
        }),
      ),
    );
    watch.status = "finished";
  } finally {
    controller.signal.removeEventListener("abort", pause);
    if (watch.status === "running") watch.status = "stopped";
    timeline.trackChanged();
  }
}
