import { screenText } from "@bearings/messages/screens";
import type { Timeline } from "@bearings/view-models";
import type { Binding } from "./screen.ts";

const SLOWEST = 1 / 16;
const FASTEST = 1024;

/** Thirty frames a second. */
const FRAME_MS = 33;

/** The keys of a timeline. */
export class Transport {
  readonly timeline: Timeline;
  /** The speed, as a multiple of the usual one. */
  speed: number;

  constructor(timeline: Timeline, speed: number = 1) {
    this.timeline = timeline;
    this.speed = speed;
  }

  get label(): string {
    if (this.timeline.isAtEnd) return screenText.done();
    return this.timeline.isPlaying ? `${Number(this.speed.toPrecision(4))}x` : screenText.paused();
  }

  get frameDelay(): number | undefined {
    return this.timeline.isPlaying ? FRAME_MS : undefined;
  }

  /** `usualSpeed` is in units of the track a second. */
  tick(elapsed: number, usualSpeed: number): void {
    this.timeline.speed = this.speed * usualSpeed;
    this.timeline.tick(elapsed);
  }

  /** Jumps to a time. If the timeline had played to its end, it starts playing again from there. */
  jumpTo(time: number): void {
    if (this.timeline.isAtEnd) this.timeline.toggle();
    this.timeline.jumpTo(time);
  }

  pauseBinding(): Binding {
    const { timeline } = this;
    const brief = timeline.isPlaying ? screenText.pause() : screenText.play();
    return {
      keys: ["space", "p"],
      name: screenText.space(),
      help: screenText.pauseHelp(),
      brief,
      act: () => timeline.toggle(),
    };
  }

  speedBinding(): Binding {
    const faster = ["+", "=", "up"];
    const act = (key: string): void => {
      this.speed = Math.min(Math.max(this.speed * (faster.includes(key) ? 2 : 0.5), SLOWEST), FASTEST);
    };
    return {
      keys: [...faster, "-", "_", "down"],
      name: "+/-",
      help: screenText.speedHelp(),
      brief: screenText.speed(),
      act,
    };
  }

  stepBinding(): Binding {
    const forward = ["right", ".", "l"];
    return {
      keys: [...forward, "left", ",", "h"],
      name: screenText.leftRight(),
      help: screenText.stepHelp(),
      brief: screenText.step(),
      act: (key) => this.timeline.step(forward.includes(key) ? 1 : -1),
    };
  }

  /** The digit keys, for the part of the track that has this start and length. */
  seekBinding(start: number, length: number): Binding {
    const act = (key: string): void => this.jumpTo(start + Math.floor((length * Number(key)) / 10));
    return { keys: [..."0123456789"], name: "0-9", help: screenText.seekHelp(), brief: screenText.seek(), act };
  }

  endBinding(): Binding {
    const act = (): void => this.timeline.jumpTo(Infinity);
    return { keys: ["e", "end"], name: "e", brief: screenText.end(), help: screenText.endHelp(), act };
  }

  againBinding(): Binding {
    const act = (): void => this.jumpTo(0);
    return { keys: ["r", "home"], name: "r", brief: screenText.again(), help: screenText.againHelp(), act };
  }
}
