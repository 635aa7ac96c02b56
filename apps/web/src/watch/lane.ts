import type { Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import type { Narration, Playback } from "@bearings/core/internal/run";
import { Damage } from "../canvas/scene.ts";
import { Trail } from "../canvas/trail.ts";
import type { Outcome, TraceChunk } from "../worker/search.ts";

const STEPS_BETWEEN_CLOCK_READS = 512;
/** A route is drawn from start to goal over this many frames, or more if it is very long. */
const ROUTE_FRAMES = 30;
const MOST_ROUTE_STEPS_A_FRAME = 10_000;

/** One algorithm's run as the page shows it: its trace so far, played up to some step, and at the end its route. */
export class Lane {
  readonly name: string;
  readonly maze: Maze;
  readonly playback: Playback;
  readonly narration: Narration;
  readonly damage = new Damage();
  readonly route: Trail;
  outcome: Outcome | undefined;
  isTruncated = false;
  private routeShown = 0;

  constructor(name: string, maze: Maze, playback: Playback, narration: Narration) {
    this.name = name;
    this.maze = maze;
    this.playback = playback;
    this.narration = narration;
    this.route = new Trail(boardOf(maze), this.damage);
    playback.onChange = this.damage.at;
  }

  /** The outcome, once playback has reached it. */
  get result(): Outcome | undefined {
    return this.playback.step === this.playback.stepCount ? this.outcome : undefined;
  }

  get visited(): number {
    return this.result?.visited ?? this.playback.visited;
  }

  receive({ events, isTruncated, outcome }: TraceChunk): void {
    this.playback.append(events);
    this.isTruncated = isTruncated;
    this.outcome ??= outcome;
  }

  /** Moves towards a step, stopping near `deadline`, and returns whether all of that step now shows. */
  seek(step: number, deadline: number): boolean {
    const { playback } = this;
    const target = Math.min(Math.floor(step), playback.stepCount);
    do {
      const gap = target - playback.step;
      playback.seek(playback.step + Math.sign(gap) * Math.min(Math.abs(gap), STEPS_BETWEEN_CLOCK_READS));
    } while (playback.step !== target && performance.now() < deadline);
    return this.showRoute() && playback.step === target;
  }

  private showRoute(): boolean {
    const route = this.outcome?.route ?? [];
    const first = this.routeShown;
    if (this.result === undefined) {
      this.route.erase(route, first);
      this.routeShown = 0;
      return true;
    }
    const share = Math.min(Math.ceil(route.length / ROUTE_FRAMES), MOST_ROUTE_STEPS_A_FRAME);
    this.routeShown = Math.min(first + share, route.length);
    this.route.draw(route, first, this.routeShown);
    return this.routeShown === route.length;
  }
}
