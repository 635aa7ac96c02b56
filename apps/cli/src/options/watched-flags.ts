import { existsSync } from "node:fs";
import { looksLikeCode } from "@bearings/core/internal/generate";
import { studentText } from "@bearings/messages/student";
import { type Command, Option } from "commander";
import { refuseFlags } from "./given-flags.ts";
import { type JudgeFlags, milliseconds, taskFlags } from "./judge-flags.ts";
import { type ProgramFlags, programFlags } from "./program-flags.ts";

export type WatchedFlags = ProgramFlags &
  Pick<JudgeFlags, "answer" | "answerAfter" | "none" | "border" | "timeout" | "task" | "loops">;

/** The flags of a program whose steps are read. `--encoding` is among those for reading a maze, which come with them. */
export function watchedFlags(): Record<string, Option> {
  const { encoding: _encoding, ...program } = programFlags();
  const { answer, answerAfter } = taskFlags();
  return {
    ...{ ...program, answer, answerAfter },
    none: new Option("--none <text>", studentText.watchedNone()),
    border: new Option("--border", studentText.watchedBorder()),
    timeout: new Option("--timeout <seconds>", studentText.watchedTimeout()).argParser(milliseconds),
  };
}

export function generatorTaskFlags(): Record<string, Option> {
  const { task, loops } = taskFlags();
  return { task, loops };
}

export interface Operands {
  readonly mazes: readonly string[];
  /** The command that runs the program, if the flags alone do not say. */
  readonly words: readonly string[];
  readonly hasProgram: boolean;
}

/**
 * Separates the mazes from the command after them. That begins at `{program}`, after `--`, or after `mostMazes` of them,
 * since PowerShell swallows the dashes. Refuses the flags of a program if there is none.
 */
export async function operandsOf({ args }: Command, flags: WatchedFlags, mostMazes: number): Promise<Operands> {
  const dashes = process.argv.indexOf("--");
  const afterDashes = dashes === -1 ? args.length : args.length - (process.argv.length - dashes - 1);
  const isCommand = afterDashes < args.length && !(await isMaze(args[afterDashes]));
  const marked = args.includes("{program}") ? args.indexOf("{program}") : args.length;
  const count = Math.min(isCommand ? afterDashes : args.length, marked, mostMazes);
  const hasProgram = count < args.length || (flags.source ?? flags.build) !== undefined;
  if (!hasProgram) refuseFlags(flags, { ...watchedFlags(), ...generatorTaskFlags() }, studentText.needsProgram());
  return { mazes: args.slice(0, count), words: args.slice(count), hasProgram };
}

/** Two dashes may also stand before a maze, as they must if its name begins with one. */
async function isMaze(word: string): Promise<boolean> {
  const [{ findProgram }, { languageOf }] = await Promise.all([
    import("../student/launch.ts"),
    import("../student/languages.ts"),
  ]);
  const isFile = existsSync(word) && findProgram(word) === undefined && languageOf(word) === undefined;
  return isFile || word === "-" || looksLikeCode(word);
}
