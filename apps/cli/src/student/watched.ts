import { basename, resolve } from "node:path";
import { printable } from "@bearings/core/internal/errors";
import { SOLVER_NAMES } from "@bearings/core/internal/solve";
import type { Program } from "@bearings/judge";
import type { ProgramRun } from "@bearings/judge/steps";
import { studentText } from "@bearings/messages/student";
import { say } from "../io/failure.ts";
import { excerpt } from "../judge/excerpt.ts";
import { encodingOf, type ProgramFlags } from "../options/program-flags.ts";
import { CompileFailure } from "./build.ts";
import { languageOf } from "./languages.ts";
import { sourcesIn } from "./sources.ts";
import { checkProgram, studentOf } from "./student.ts";

/** The exit status when the command was used correctly and the program is at fault, as for `judge`. */
export const EXIT_PROGRAM_FAILED = 1;

const COMPILER_LINES = 24;

export interface Watched {
  readonly program: Program;
  readonly name: string;
}

/** Builds a program whose steps are to be read. If it does not build, it prints why and returns undefined. */
export async function watchedProgram(words: readonly string[], flags: ProgramFlags): Promise<Watched | undefined> {
  const { source } = flags;
  const name = nameFor(words, source);
  checkProgram(words, source === undefined ? [] : [source], flags);
  try {
    const encoding = flags.encoding && encodingOf(flags.encoding);
    const { program } = await studentOf(words, source, { ...flags, encoding, isWatched: true });
    return { program, name };
  } catch (error) {
    if (!(error instanceof CompileFailure)) throw error;
    for (const line of [studentText.notBuilt({ name }), ...excerpt(error.message, COMPILER_LINES)]) say(line);
    process.exitCode = EXIT_PROGRAM_FAILED;
    return undefined;
  }
}

/** The student's file, and not its interpreter. It must differ from the name of every solver beside it. */
function nameFor(words: readonly string[], source: string | undefined): string {
  const file = source ?? words.find(languageOf) ?? words.findLast((word) => /^[\p{L}.\\/]/u.test(word)) ?? words[0];
  const name = printable(basename(resolve(file ?? "program")));
  return SOLVER_NAMES.some((solver) => solver === name) ? `./${name}` : name;
}

const PRINT_LINES: Readonly<Record<string, (report: string) => string>> = {
  C: (report) => `printf("${report} %d %d\\n", row, column);`,
  "C++": (report) => `printf("${report} %d %d\\n", row, column);`,
  Java: (report) => `System.out.println("${report} " + row + " " + column);`,
  Python: (report) => `print("${report}", row, column)`,
  JavaScript: (report) => `console.log("${report}", row, column);`,
};

/** Tells how a program can report its steps, in its own language. */
export function sayNoSteps({ name, task }: Pick<ProgramRun, "name" | "task">, { source }: ProgramFlags): void {
  const language = source === undefined ? languageOf(name) : sourcesIn(source)?.language;
  say(studentText.noSteps({ name, task }));
  say(`  ${PRINT_LINES[language?.name ?? "C"](task === "solve" ? "@visit" : "@carve")}`);
}
