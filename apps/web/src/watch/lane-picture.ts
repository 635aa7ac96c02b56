import { boardOf } from "@bearings/core/internal/maze";
import type { Lane } from "@bearings/view-models/watch";
import { Damage } from "../canvas/damage.ts";
import { everyFrame, type FrameTask, stopFrames } from "../canvas/frames.ts";
import { Trail } from "../canvas/trail.ts";

/** A route is drawn from start to goal over this many frames, or more if it is very long. */
const ROUTE_FRAMES = 30;
const MOST_ROUTE_STEPS_A_FRAME = 10_000;

/** What a canvas needs besides a lane: which positions have changed, and the route as a line. */
export class LanePicture {
  readonly damage = new Damage();
  readonly route: Trail;

  constructor(lane: Lane) {
    this.route = new Trail(boardOf(lane.maze), this.damage);
  }

  /** Draws a route, and returns a function that erases it. */
  drawRoute(positions: Int32Array): () => void {
    const share = Math.min(Math.ceil(positions.length / ROUTE_FRAMES), MOST_ROUTE_STEPS_A_FRAME);
    let drawn = 0;
    const grow: FrameTask = () => {
      const first = drawn;
      drawn = Math.min(first + share, positions.length);
      this.route.draw(positions, first, drawn);
      return drawn < positions.length;
    };
    everyFrame("advance", grow);
    return () => {
      stopFrames(grow);
      this.route.erase(positions, drawn);
    };
  }
}
