import type { ReadStream } from "node:tty";
import { onExit } from "signal-exit";
import { say } from "../io/failure.ts";
import { DataFolder } from "../store/data-folder.ts";
import type { Recorder } from "../store/recorder.ts";
import { type CharsetChoice, resolveCharset } from "../terminal/charset.ts";
import { Display } from "../terminal/display.ts";
import { type Key, listenForKeys } from "../terminal/keys.ts";
import type { Host, Screen } from "./screen.ts";
import { ScreenStack } from "./screen-stack.ts";

/** A longer gap between frames means that the process was stopped or the machine slept, and is not time played. */
const LONGEST_TICK_MS = 1000;

/** Runs the app until its last screen closes. However it ends, games are saved and the terminal is put back. */
export function runScreens(
  keyboard: ReadStream,
  charset: CharsetChoice,
  first: (host: Host) => Screen,
  recorder?: Recorder,
): Promise<void> {
  const display = new Display(process.stdout);
  const stack = new ScreenStack(resolveCharset(charset), new DataFolder(), display.room, recorder);
  stack.open(first(stack));
  return new Promise((resolve) => new TerminalLoop(keyboard, display, stack, resolve).start());
}

class TerminalLoop {
  private readonly keyboard: ReadStream;
  private readonly display: Display;
  private readonly stack: ScreenStack;
  private readonly onEnd: () => void;
  private lastTick: number = performance.now();
  private timer: NodeJS.Timeout | undefined = undefined;
  private isOver = false;

  constructor(keyboard: ReadStream, display: Display, stack: ScreenStack, onEnd: () => void) {
    this.keyboard = keyboard;
    this.display = display;
    this.stack = stack;
    this.onEnd = onEnd;
  }

  start(): void {
    // This covers signals, a closed terminal and a crash, whose stack trace then shows on the normal screen.
    onExit(() => this.end());
    // Ignore the signal, so that a file size limit gives an error, like a full disk, instead of ending the process.
    process.on("SIGXFSZ", () => {});
    this.keyboard.on("end", () => this.end()).on("error", () => this.end());
    process.stdout.on("resize", () => this.redrawAll());
    process.on("SIGCONT", () => this.takeTerminal());
    listenForKeys(this.keyboard, (key) => this.press(key));
    this.takeTerminal();
  }

  private press(key: Key): void {
    if (this.isOver) return;
    this.tick();
    if (key === "ctrl-z" && process.platform !== "win32") this.suspend();
    else if (key === "ctrl-l") this.display.forget();
    else this.stack.press(key);
    if (this.stack.front === undefined) this.end();
    else this.drawIn(0);
  }

  private tick(): void {
    const now = performance.now();
    this.stack.front?.tick?.(Math.min(now - this.lastTick, LONGEST_TICK_MS));
    this.lastTick = now;
  }

  /** Draws on a timer, so that all the keys of one read share one frame. */
  private drawIn(delay: number | undefined): void {
    clearTimeout(this.timer);
    if (delay !== undefined && !this.isOver) this.timer = setTimeout(() => this.draw(), delay);
  }

  private draw(): void {
    this.tick();
    this.stack.room = this.display.room;
    this.display.show(this.stack.draw());
    const delay = this.stack.front?.frameDelay?.();
    this.drawIn(delay && Math.max(delay - (performance.now() - this.lastTick), 1));
  }

  private redrawAll(): void {
    this.display.forget();
    this.drawIn(0);
  }

  private takeTerminal(): void {
    if (this.isOver) return;
    // The shell resets the mode of a job that was stopped, and Node skips a change to the mode that it last set.
    this.keyboard.setRawMode(false).setRawMode(true);
    this.display.enter();
    this.lastTick = performance.now();
    this.redrawAll();
  }

  private releaseTerminal(): void {
    this.display.leave();
    this.keyboard.setRawMode(false);
  }

  /** Raw mode turns Ctrl-Z into a key, so stop the job as the terminal would have. The call returns after `fg`. */
  private suspend(): void {
    this.stack.front?.suspend?.();
    this.releaseTerminal();
    process.kill(0, "SIGTSTP");
    this.takeTerminal();
  }

  private end(): void {
    if (this.isOver) return;
    this.isOver = true;
    clearTimeout(this.timer);
    try {
      this.stack.abandon();
    } finally {
      this.releaseTerminal();
      this.keyboard.destroy();
    }
    for (const line of this.stack.farewells()) say(line);
    this.onEnd();
  }
}
