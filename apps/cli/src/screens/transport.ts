import type { Binding } from "./screen.ts";

const SLOWEST = 1 / 16;
const FASTEST = 1024;

/** Thirty frames a second. */
export const FRAME_MS = 33;

/** Pause and speed, for whatever plays along a timeline. */
export class Transport {
  isPaused = false;
  private speed: number;

  constructor(speed: number = 1) {
    this.speed = speed;
  }

  /** How far the timeline moves in some real time. */
  scale(elapsed: number): number {
    return this.isPaused ? 0 : elapsed * this.speed;
  }

  get label(): string {
    return this.isPaused ? "paused" : `${Number(this.speed.toPrecision(4))}x`;
  }

  pauseBinding(): Binding {
    const act = (): void => {
      this.isPaused = !this.isPaused;
    };
    return {
      keys: ["space", "p"],
      name: "space",
      help: "pause, or play on",
      brief: this.isPaused ? "play" : "pause",
      act,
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
      help: "faster or slower (also up, down)",
      brief: "speed",
      act,
    };
  }

  /** Stepping pauses, and then calls `step` with 1 or -1. */
  stepBinding(unit: string, step: (change: number) => void): Binding {
    const forward = ["right", ".", "l"];
    const act = (key: string): void => {
      this.isPaused = true;
      step(forward.includes(key) ? 1 : -1);
    };
    const help = `one ${unit} back or forward (also , and .)`;
    return { keys: [...forward, "left", ",", "h"], name: "left/right", help, brief: "step", act };
  }
}

/** The digit keys, which call `seek` with a share of the whole from 0 to 0.9. */
export function seekBinding(seek: (share: number) => void): Binding {
  const help = "jump to that tenth of the way";
  return { keys: [..."0123456789"], name: "0-9", help, brief: "seek", act: (key) => seek(Number(key) / 10) };
}
