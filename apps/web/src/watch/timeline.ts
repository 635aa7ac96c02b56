import { everyFrame, type FrameTask, stopFrames } from "../canvas/frames.ts";
import { Changing } from "../state/store.ts";

/** Something to play back: traces, measured in steps, or a recorded game, in milliseconds. */
export interface Track {
  readonly length: number;
  /** False while more is still to arrive. */
  readonly isComplete: boolean;
  /** Moves towards a time, stopping near `deadline`, and returns whether it got there. */
  seek(time: number, deadline: number): boolean;
  /** The time one step before or after a time. */
  stepFrom(time: number, direction: 1 | -1): number;
}

/** After a longer gap, as in a hidden tab, playback carries on where it was. */
const LONGEST_FRAME = 100;

/** At higher speeds nobody can follow the text frame by frame, so its time goes to the canvas. */
const FASTEST_READABLE = 1000;
const MILLISECONDS_BETWEEN_NEWS = 80;

/** Play, pause, step and scrub. The track follows `time` as fast as short frames allow. */
export class Timeline extends Changing {
  readonly track: Track;
  time = 0;
  isPlaying = true;
  /** Units of the track a second. */
  speed = 1;
  private toldAt = 0;
  private isShown = false;
  private lastFrame: number | undefined;

  constructor(track: Track) {
    super();
    this.track = track;
  }

  get isAtEnd(): boolean {
    return this.track.isComplete && this.time >= this.track.length;
  }

  /** Call when the track has changed. */
  wake(): void {
    if (this.isShown) everyFrame("advance", this.advance);
  }

  /** Runs until the returned function is called. */
  start(): () => void {
    this.isShown = true;
    this.wake();
    return () => {
      this.isShown = false;
      stopFrames(this.advance);
    };
  }

  toggle(): void {
    if (this.isAtEnd) this.time = 0;
    this.isPlaying = !this.isPlaying;
    this.wake();
    this.changed();
  }

  /** Infinity keeps to the end of a track that is still growing. */
  scrubTo(time: number): void {
    this.time = Math.max(time, 0);
    this.isPlaying = false;
    this.wake();
    this.changed();
  }

  step(direction: 1 | -1): void {
    const { track } = this;
    this.scrubTo(Math.min(track.stepFrom(Math.min(this.time, track.length), direction), track.length));
  }

  private readonly advance: FrameTask = (deadline, now) => {
    const { track } = this;
    const elapsed = Math.min(now - (this.lastFrame ?? now), LONGEST_FRAME);
    if (this.isPlaying) this.time = Math.min(this.time + (this.speed * elapsed) / 1000, track.length);
    const hasArrived = track.seek(Math.min(this.time, track.length), deadline);
    if (this.isAtEnd) this.isPlaying = false;
    this.lastFrame = this.isPlaying ? now : undefined;
    const isBusy = this.isPlaying || !hasArrived;
    if (!isBusy || this.speed <= FASTEST_READABLE || now - this.toldAt > MILLISECONDS_BETWEEN_NEWS) {
      this.toldAt = now;
      this.changed();
    }
    return isBusy;
  };
}
