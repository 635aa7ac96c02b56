import type { DiagonalRule, Maze, SolverName } from "@bearings/core";
import { generatorNarration, type Recipe } from "@bearings/core/internal/generate";
import { boardOf, unpackTrusted } from "@bearings/core/internal/maze";
import { CarvingPlayback, Playback } from "@bearings/core/internal/run";
import { solverNarration } from "@bearings/core/internal/solve";
import { withProgressBar } from "../state/activity.ts";
import { inWorker, listener } from "../worker/pool.ts";
import type { TraceUpdate } from "../worker/search.ts";
import { sendable } from "../worker/sendable.ts";
import type { Listener } from "../worker/slices.ts";
import { Lane } from "./lane.ts";
import { Timeline, type Track } from "./timeline.ts";

/** One or more lanes on one timeline, while their traces stream in and afterwards. */
export class Watch implements Track {
  readonly lanes: readonly Lane[];
  /** For a generator at work, the maze that it ends in. */
  readonly product: Maze | undefined;
  readonly timeline: Timeline = new Timeline(this);
  /** `stopped`: cancelled or failed, with whatever had arrived by then. */
  status: "running" | "finished" | "stopped" = "running";
  /** The cost of a cheapest route, once a search has finished. */
  leastCost: number | undefined;

  constructor(lanes: readonly Lane[], product?: Maze) {
    this.product = product;
    this.lanes = lanes;
  }

  get length(): number {
    return Math.max(...this.lanes.map(({ playback }) => playback.stepCount));
  }

  get isComplete(): boolean {
    return this.status !== "running";
  }

  /** The product, once playback has reached it. */
  get finishedMaze(): Maze | undefined {
    const [{ playback }] = this.lanes;
    return this.status === "finished" && playback.step === playback.stepCount ? this.product : undefined;
  }

  seek(step: number, deadline: number): boolean {
    const now = performance.now();
    const share = (deadline - now) / this.lanes.length;
    return !this.lanes.map((lane, index) => lane.seek(step, now + (index + 1) * share)).includes(false);
  }

  stepFrom(time: number, direction: 1 | -1): number {
    return Math.floor(time) + direction;
  }

  /** Feeds the lanes from a job, under a progress bar. */
  async stream(
    label: string,
    controller: AbortController,
    job: (feed: Listener<TraceUpdate>) => Promise<void>,
  ): Promise<void> {
    // Cancel stills the picture too, which also frees the main thread for whatever comes next.
    const pause = (): void => this.timeline.scrubTo(this.timeline.time);
    controller.signal.addEventListener("abort", pause);
    try {
      await withProgressBar(label, controller, (report) =>
        job(
          listener(controller.signal, ({ chunks, progress }) => {
            for (const [index, chunk] of chunks.entries()) this.lanes[index].receive(chunk);
            report(progress);
            this.timeline.wake();
          }),
        ),
      );
      this.status = "finished";
    } finally {
      controller.signal.removeEventListener("abort", pause);
      if (this.status === "running") this.status = "stopped";
      this.timeline.wake();
    }
  }
}

/** Starts a watch, hands it to `show`, and streams into it until `controller` aborts. */
export type StartWatch = (controller: AbortController, show: (watch: Watch) => void) => Promise<void>;

export function searching(maze: Maze, solvers: readonly SolverName[], diagonals: DiagonalRule): StartWatch {
  return (controller, show) => {
    const { size } = boardOf(maze).grid;
    const lanes = solvers.map((name) => new Lane(name, maze, new Playback(size), solverNarration(name)));
    const watch = new Watch(lanes);
    show(watch);
    return watch.stream("Solving", controller, async (feed) => {
      watch.leastCost = await inWorker(controller.signal, (jobs) =>
        jobs.search(sendable(maze), solvers, diagonals, feed),
      );
    });
  };
}

export function carving(recipe: Recipe, product: Maze): StartWatch {
  return async (controller, show) => {
    const { signal } = controller;
    const blank = unpackTrusted(await inWorker(signal, (jobs) => jobs.blank(recipe)));
    const lane = new Lane(recipe.generator, blank, new CarvingPlayback(blank), generatorNarration(recipe.generator));
    const watch = new Watch([lane], product);
    show(watch);
    await watch.stream("Carving", controller, (feed) => inWorker(signal, (jobs) => jobs.carve(recipe, feed)));
  };
}
