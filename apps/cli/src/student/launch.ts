import { accessSync, constants, existsSync } from "node:fs";
import { basename, resolve } from "node:path";
import { BearingsError } from "@bearings/core";
import { ioText } from "@bearings/messages/io";
import { studentText } from "@bearings/messages/student";
import which from "which";
import { causeOf } from "../io/failure.ts";

export const IS_WINDOWS = process.platform === "win32";

/** A command that the system would not run at all. */
export class StartFailure extends BearingsError {}

/** The whole path of a program, which is a path or a name on the PATH. On Windows it may leave out `.exe` or `.bat`. */
export function findProgram(name: string): string | undefined {
  const found = which.sync(name, { nothrow: true });
  return found === null ? undefined : resolve(found);
}

export function cannotStart(program: string, error: unknown = whyNotRunnable(program)): StartFailure {
  const problem = studentText.cannotStart({ program, cause: causeOf(error) });
  const isThere = existsSync(program);
  const failure = (message: string): StartFailure => new StartFailure("bad-argument", message);
  if (isThere && /\.(c|cc|cpp|cxx|java|py|[cm]?js)$/i.test(program))
    return failure(studentText.isSource({ problem, program }));
  if (isThere && !/[\\/]/.test(program)) return failure(studentText.needsFolder({ problem, program }));
  return failure(!isThere && /\s/.test(program) ? studentText.noShell({ problem }) : problem);
}

function whyNotRunnable(program: string): unknown {
  try {
    accessSync(program, constants.X_OK);
    return new Error(findProgram(resolve(program)) === undefined ? ioText.isDirectory() : studentText.notOnPath());
  } catch (error) {
    return error;
  }
}

/** The stack size, as on most online judges. It is enough for a recursive search of a million tiles. */
export const STACK_BYTES = 256 * 2 ** 20;

/**
 * Java's stack size is enough for the same search. With more, Java takes longer than the time limit to report an
 * endless recursion.
 */
const JAVA_STACK_BYTES = STACK_BYTES / 2;

/** macOS allows at most 64 MiB. Node must be told less than it has, and on Windows it cannot be given more. */
const NODE_STACK_KILOBYTES = { linux: 240_000, darwin: 60_000 } as Partial<Record<NodeJS.Platform, number>>;

/**
 * A process cannot set its child's stack size, so a shell sets it and then runs the program with `exec`. The shell does
 * not parse the arguments.
 */
const WITH_STACK = `ulimit -s ${STACK_BYTES / 1024} 2>/dev/null || ulimit -s "$(ulimit -H -s)"; exec "$@"`;

/**
 * Wraps a command to give it a large stack. Java and Node take an option for that, and Java also gets its output
 * encoding. On Linux, stdbuf makes a watched C program write each line at once.
 */
export function tuned([file, ...args]: readonly string[], encoding: string, isWatched: boolean = false): string[] {
  const kilobytes = NODE_STACK_KILOBYTES[process.platform];
  const name = basename(file)
    .toLowerCase()
    .replace(/\.exe$/, "");
  const options = [
    ...(name === "java"
      ? [`-Xss${JAVA_STACK_BYTES}`, ...["file", "stdout", "stderr"].map((it) => `-D${it}.encoding=${encoding}`)]
      : []),
    ...(/^node(js)?$/.test(name) && kilobytes !== undefined ? [`--stack-size=${kilobytes}`] : []),
  ];
  const stdbuf = isWatched && process.platform === "linux" ? findProgram("stdbuf") : undefined;
  return [
    ...(IS_WINDOWS ? [] : ["/bin/sh", "-c", WITH_STACK, "sh"]),
    ...(stdbuf ? [stdbuf, "-oL"] : []),
    file,
    ...options,
    ...args,
  ];
}

/** Tells Python which encoding to print in, and to leave no cache files beside the source. */
export const environmentFor = (encoding: string): NodeJS.ProcessEnv => ({
  ...process.env,
  PYTHONIOENCODING: `${encoding}:replace`,
  PYTHONDONTWRITEBYTECODE: "1",
});
