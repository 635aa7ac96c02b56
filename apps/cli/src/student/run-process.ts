import { type ChildProcess, type SpawnOptions, spawnSync } from "node:child_process";
import { once } from "node:events";
import { fstatSync } from "node:fs";
import type { Ending, Limits, Outcome } from "@bearings/judge";
import spawn from "cross-spawn";
import { onExit } from "signal-exit";
import { KeptEnds } from "./kept-ends.ts";
import { IS_WINDOWS } from "./launch.ts";

const TICK_MS = 20;
/** How long a child that left the process group may keep the output open. */
const GRACE_MS = 200;

export interface ProcessOptions extends Pick<SpawnOptions, "cwd" | "env" | "shell"> {
  /** An open file. Default: no input. */
  readonly stdin?: number;
  /** An open file that takes both streams, which keeps their order. The outcome's own texts are then empty. */
  readonly log?: number;
  /** The encoding of the process's output. Default: UTF-8. */
  readonly encoding?: string;
}

/**
 * Runs a command, and ends it and its children at either limit, or when Bearings itself ends. Rejects with the system's
 * error if the command cannot start. cross-spawn starts a `.bat` or a `.cmd`, which Node alone refuses.
 */
export async function runProcess(
  [file, ...args]: readonly string[],
  limits: Limits,
  { stdin, log, encoding, ...options }: ProcessOptions,
): Promise<Outcome> {
  // A detached child leads a process group, so one signal ends it and all its children.
  const child = spawn(file, args, {
    ...options,
    stdio: [stdin ?? "ignore", log ?? "pipe", log ?? "pipe"],
    detached: !IS_WINDOWS,
    windowsHide: true,
  });
  if (child.pid === undefined) throw (await once(child, "error"))[0];
  const forget = onExit(() => endFamily(child));
  const { stdout, stderr } = child;

  let stopped: Ending | undefined;
  const stop = (kind: "time-limit" | "output-limit"): void => {
    stopped ??= { kind };
    endFamily(child);
  };
  const [output, errors] = [new KeptEnds(limits.keptBytes), new KeptEnds(limits.keptBytes)];
  stdout?.on("data", (chunk: Buffer) => (output.bytes > limits.bytes ? stop("output-limit") : output.add(chunk)));
  stderr?.on("data", (chunk: Buffer) => errors.add(chunk));
  const elapsed = stopwatch();
  let lastPrinted = { bytes: 0, time: 0 };
  const checkLimits = (): void => {
    const [bytes, time] = [log === undefined ? output.bytes : fstatSync(log).size, elapsed()];
    if (bytes > lastPrinted.bytes) lastPrinted = { bytes, time };
    if (bytes > limits.bytes) stop("output-limit");
    if (time > Math.min(limits.milliseconds, lastPrinted.time + (limits.quietMilliseconds ?? Infinity)))
      stop("time-limit");
  };
  const ticks = setInterval(checkLimits, TICK_MS);

  const closed = new Promise((resolve) => child.once("close", resolve));
  const [status, signal] = await once(child, "exit").finally(() => clearInterval(ticks));
  const milliseconds = elapsed();
  endFamily(child);
  forget();
  // Timers run before pipes are read, so wait one more turn of the event loop for the last output.
  const grace = setTimeout(() => setImmediate(() => [stdout, stderr].map((stream) => stream?.destroy())), GRACE_MS);
  await closed;
  clearTimeout(grace);
  const ending: Ending = stopped ?? (signal === null ? { kind: "exit", status } : { kind: "signal", signal });
  return { ending, stdout: output.text(encoding), stderr: errors.text(encoding), milliseconds };
}

function endFamily({ pid, exitCode }: ChildProcess): void {
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"]);
    return;
  }
  try {
    process.kill(-Number(pid), "SIGKILL");
  } catch {
    // The group has no members left.
  }
}

/**
 * A stopwatch that skips the times when Bearings was busy, since the program may have been waiting for its output to be
 * read.
 */
function stopwatch(): () => number {
  let [total, last] = [0, performance.now()];
  return (): number => {
    const now = performance.now();
    total += Math.min(now - last, 3 * TICK_MS);
    last = now;
    return total;
  };
}
