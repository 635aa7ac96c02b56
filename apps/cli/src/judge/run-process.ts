import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import type { Readable } from "node:stream";
import type { Ending, Limits, Outcome } from "@bearings/judge";
import { onExit } from "signal-exit";

const IS_WINDOWS = process.platform === "win32";
const TICK_MS = 20;
/** How long a child that left the process group may keep the output open. */
const GRACE_MS = 200;
const KEPT_ERROR_BYTES = 2 ** 14;

/**
 * Runs a command without a shell, and ends it and its children at either limit, or when Bearings itself ends.
 * `stdin` is an open file. Rejects with the system's error if the command cannot start.
 */
export async function runProcess([file, ...args]: readonly string[], stdin: number, limits: Limits): Promise<Outcome> {
  // Detached, it leads a process group, which one signal ends whole.
  const child = spawn(file, args, { stdio: [stdin, "pipe", "pipe"], detached: !IS_WINDOWS, windowsHide: true });
  if (child.pid === undefined) throw (await once(child, "error"))[0];
  const forget = onExit(() => endFamily(child));
  const [stdout, stderr] = [child.stdout, child.stderr] as Readable[];

  let stopped: Ending | undefined;
  const stop = (kind: "time-limit" | "output-limit"): void => {
    stopped ??= { kind };
    endFamily(child);
  };
  const output = collect(stdout, limits.bytes, () => stop("output-limit"));
  const errors = collectEnds(stderr);
  const elapsed = stopwatch();
  const ticks = setInterval(() => elapsed() > limits.milliseconds && stop("time-limit"), TICK_MS);

  const closed = once(child, "close");
  const [status, signal] = await once(child, "exit");
  const milliseconds = elapsed();
  clearInterval(ticks);
  endFamily(child);
  forget();
  // Timers run before the pipes are read, so the last word waits one more turn.
  const grace = setTimeout(() => setImmediate(() => [stdout, stderr].map((stream) => stream.destroy())), GRACE_MS);
  await closed;
  clearTimeout(grace);
  const ending: Ending = stopped ?? (signal === null ? { kind: "exit", status } : { kind: "signal", signal });
  return { ending, stdout: output(), stderr: errors(), milliseconds };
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

/** Leaves out the stretches in which Bearings was busy, since a program may have spent them waiting to be read. */
function stopwatch(): () => number {
  let [total, last] = [0, performance.now()];
  return (): number => {
    const now = performance.now();
    total += Math.min(now - last, 3 * TICK_MS);
    last = now;
    return total;
  };
}

function collect(stream: Readable, mostBytes: number, onOverflow: () => void): () => string {
  const chunks: Buffer[] = [];
  let bytes = 0;
  stream.on("data", (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > mostBytes) onOverflow();
    else chunks.push(chunk);
  });
  return (): string => Buffer.concat(chunks).toString();
}

/** Keeps the beginning, where Java and the sanitizers name a fault, and the end, where Python does. */
function collectEnds(stream: Readable): () => string {
  let kept = Buffer.alloc(0);
  stream.on("data", (chunk: Buffer) => {
    kept = Buffer.concat([kept, chunk]);
    const half = KEPT_ERROR_BYTES / 2;
    if (kept.length > KEPT_ERROR_BYTES) kept = Buffer.concat([kept.subarray(0, half), kept.subarray(-half)]);
  });
  return (): string => kept.toString();
}
