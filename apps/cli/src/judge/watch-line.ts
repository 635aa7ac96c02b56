import type { Size } from "@bearings/core/internal/maze";
import type { JudgeFlags } from "../options/judge-flags.ts";
import { commandLine } from "../student/rerun-lines.ts";
import { flagOf } from "../terminal/language.ts";

/** The flags of `judge` that say what a program is, what it reads and what it prints. `watch` takes them too. */
const SHARED = [
  ...["task", "exercise", "layout", "tiles", "base", "answer", "answerAfter", "none", "border", "loops"],
  ...["source", "build", "inputFile", "outputFile", "stdin", "encoding"],
] as (keyof JudgeFlags)[];

/** The command that shows a program's steps on the maze that it failed, or a generator's at that size. */
export function watchLine(command: readonly string[], flags: JudgeFlags, file: string, size: Size): string {
  const given = SHARED.flatMap((name) => {
    const [flag, value] = [flagOf(name), flags[name]];
    return value === undefined ? [] : value === true ? [flag] : [flag, String(value).replaceAll("\n", "\\n")];
  });
  const maze = flags.task === "generate" ? ["--size", `${size.width}x${size.height}`] : [file.replace(/^-/, "./-")];
  const timeout = flags.timeout === undefined ? [] : ["--timeout", String(flags.timeout / 1000)];
  return commandLine([
    "bearings",
    "watch",
    ...maze,
    ...given,
    ...timeout,
    ...(command.length > 0 ? ["--"] : []),
    ...command,
  ]);
}
