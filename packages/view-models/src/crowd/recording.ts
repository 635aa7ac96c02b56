import type { Track } from "../time/timeline.ts";
import { type CrowdFrame, frameOf } from "./frame.ts";
import type { CrowdTrial } from "./trial.ts";

/** One `seek` plans at most this many unit steps, so that keys still respond while it skips to the end. */
const UNIT_STEPS_A_SEEK = 20_000;

/** The most unit steps that are kept, at five bytes each. */
const MOST_UNIT_STEPS = 2 ** 25;

/** A trial as a track, in steps. It is planned as it plays, and the planned steps can be replayed. */
export class CrowdRecording implements Track {
  /** Its length is not known at first, but has a bound. */
  readonly isComplete = true;
  readonly trial: CrowdTrial;
  /** The step that is being shown. */
  step = 0;
  private readonly frames: CrowdFrame[];
  private isOver: boolean;

  constructor(trial: CrowdTrial) {
    this.trial = trial;
    this.frames = [frameOf(trial.map, trial.crowd)];
    this.isOver = trial.isOver;
  }

  get length(): number {
    const { steps, maxSteps, trips } = this.trial;
    return this.isOver ? steps : Math.min(maxSteps, Math.ceil(MOST_UNIT_STEPS / trips.length));
  }

  get frame(): CrowdFrame {
    return this.frames[this.step];
  }

  seek(time: number): boolean {
    const { trial } = this;
    const wanted = (): number => Math.min(Math.floor(time), this.length);
    for (let left = UNIT_STEPS_A_SEEK; left > 0 && trial.steps < wanted(); left -= trial.trips.length) {
      trial.step();
      this.frames.push(frameOf(trial.map, trial.crowd));
      this.isOver = trial.isOver;
    }
    this.step = Math.min(wanted(), trial.steps);
    return this.step === wanted();
  }

  stepFrom(_time: number, direction: 1 | -1): number {
    return this.step + direction;
  }
}
