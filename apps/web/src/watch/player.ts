import { Observable, Timeline, type Track } from "@bearings/view-models";
import { everyFrame, type FrameTask, stopFrames } from "../canvas/frames.ts";

/** After a longer gap, as in a hidden tab, playback carries on where it was. */
const LONGEST_FRAME = 100;

/**
 * At higher speeds nobody can read the text in every frame, so it is updated less often and the canvas gets the time.
 */
const FASTEST_READABLE = 1000;
const MILLISECONDS_BETWEEN_NEWS = 80;

/** Runs a timeline on the browser's frames, as fast as short frames allow, and says when there is something new to show. */
export class Player<Played extends Track = Track> extends Observable {
  readonly track: Played;
  readonly timeline: Timeline;
  /** Whether it is playing, or the track has yet to reach the time that was asked for. */
  isMoving = true;
  private toldAt = 0;
  private lastFrame: number | undefined;

  constructor(track: Played, timeline: Timeline = new Timeline(track)) {
    super();
    this.track = track;
    this.timeline = timeline;
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    const wake = (): void => everyFrame("advance", this.advance);
    const unsubscribe = this.timeline.subscribe(wake);
    wake();
    return () => {
      unsubscribe();
      stopFrames(this.advance);
    };
  }

  private readonly advance: FrameTask = (deadline, now) => {
    const { timeline } = this;
    const elapsed = Math.min(now - (this.lastFrame ?? now), LONGEST_FRAME);
    this.isMoving = timeline.tick(elapsed, () => performance.now() >= deadline);
    this.lastFrame = timeline.isPlaying ? now : undefined;
    if (!this.isMoving || timeline.speed <= FASTEST_READABLE || now - this.toldAt > MILLISECONDS_BETWEEN_NEWS) {
      this.toldAt = now;
      this.changed();
    }
    return this.isMoving;
  };
}
