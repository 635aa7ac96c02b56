import { Observable } from "../observable.ts";

/** Something to play back: traces, measured in steps, or a recorded game, in milliseconds. */
export interface Track {
  readonly length: number;
  /** False while more is still to arrive. */
  readonly isComplete: boolean;
  /** The times at which playing pauses by itself, in order. */
  readonly stops?: readonly number[];
  /** Moves towards a time until `shouldStop` says so, and returns whether it got there. */
  seek(time: number, shouldStop: () => boolean): boolean;
  /** The time one step before or after a time. */
  stepFrom(time: number, direction: 1 | -1): number;
}

const never = (): boolean => false;

/** Play, pause, step and scrub. These set `time`, and the track follows at the next `tick`. */
export class Timeline extends Observable {
  readonly track: Track;
  isPlaying = true;
  /** The speed, in units of the track a second. */
  speed: number;
  /** The time that is wanted. Infinity follows the end of a track that is still growing. */
  private wanted = 0;

  constructor(track: Track, speed: number = 1) {
    super();
    this.track = track;
    this.speed = speed;
  }

  get time(): number {
    return Math.min(this.wanted, this.track.length);
  }

  get isAtEnd(): boolean {
    return this.track.isComplete && this.wanted >= this.track.length;
  }

  /**
   * Lets some milliseconds pass. Returns whether there is more to do: it is playing, or the track has not reached the
   * wanted time yet.
   */
  tick(elapsed: number, shouldStop: () => boolean = never): boolean {
    if (this.isPlaying) this.play(elapsed);
    const hasArrived = this.track.seek(this.time, shouldStop);
    if (this.isAtEnd) this.isPlaying = false;
    return this.isPlaying || !hasArrived;
  }

  /** Plays or pauses. At the end, it plays again from the beginning. */
  toggle(): void {
    const isRewound = this.isAtEnd;
    if (isRewound) this.wanted = 0;
    this.isPlaying = isRewound || !this.isPlaying;
    this.changed();
  }

  /** Goes to a time, and plays on from there if it was playing. */
  jumpTo(time: number): void {
    this.wanted = Math.max(time, 0);
    this.changed();
  }

  /** Goes to a time, and pauses. */
  scrubTo(time: number): void {
    this.isPlaying = false;
    this.jumpTo(time);
  }

  step(direction: 1 | -1): void {
    this.scrubTo(Math.min(this.track.stepFrom(this.time, direction), this.track.length));
  }

  /** Call when the track has grown or ended. */
  trackChanged(): void {
    this.changed();
  }

  private play(elapsed: number): void {
    const { length, stops } = this.track;
    const reached = Math.min(this.wanted + (this.speed * elapsed) / 1000, length);
    const stop = stops?.find((time) => time > this.wanted && time <= reached);
    this.wanted = stop ?? reached;
    this.isPlaying = stop === undefined;
  }
}
