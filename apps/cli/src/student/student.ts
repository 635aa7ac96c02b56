import { existsSync } from "node:fs";
import { extname } from "node:path";
import type { Program } from "@bearings/judge";
import { studentText } from "@bearings/messages/student";
import { usage } from "../io/failure.ts";
import { protectInput } from "../io/inputs.ts";
import type { ProgramFlags, StudentFlags } from "../options/program-flags.ts";
import { type Built, build, toolFor, unknownLanguage } from "./build.ts";
import { filesIn } from "./files-in.ts";
import { languageOf } from "./languages.ts";
import { findProgram } from "./launch.ts";
import { filledIn, mentions } from "./marks.ts";
import { programOf } from "./program-of.ts";
import { sourcesIn } from "./sources.ts";

/** A student's program, ready to run. */
export interface Student {
  readonly program: Program;
  /** Whether its runs leave other programs' files alone. */
  readonly hasOwnFolder: boolean;
  readonly byHand: Built["byHand"];
}

/** Whether the program is the one that Bearings builds, and not one that the command names. */
const runsBuilt = (command: readonly string[]): boolean => command.length === 0 || mentions(command, "program");

/**
 * Refuses a call that cannot work, before anything is built or written, and stops this command from writing over any of
 * the student's files. `sources` are what `--source` or `--each` names.
 */
export function checkProgram(command: readonly string[], sources: readonly string[], flags: ProgramFlags): void {
  const marks = { program: "{program}", file: "{file}", source: "{source}" };
  if (flags.source !== undefined) {
    if (!existsSync(flags.source)) throw usage(studentText.noSource({ file: flags.source }));
    if (flags.build === undefined && !runsBuilt(command))
      throw usage(studentText.sourceAndCommand({ program: marks.program, file: marks.file }));
    if (flags.build === undefined && !sourcesIn(flags.source)) throw usage(unknownLanguage(flags.source));
  }
  if (flags.build !== undefined && runsBuilt(command) && !mentions([flags.build], "program")) {
    throw usage(studentText.buildNeedsMark({ program: marks.program, source: marks.source }));
  }
  const needsSource = flags.build === undefined ? runsBuilt(command) : mentions([flags.build], "source");
  if (needsSource && sources.length === 0) throw usage(studentText.needsSource());
  if (flags.build === undefined && runsBuilt(command)) {
    for (const language of new Set(sources.map((source) => sourcesIn(source)?.language)))
      if (language) toolFor(language);
  }

  const commands = [command, ...sources.map((each) => command.map((word) => filledIn(word, { each })))];
  const words = [...commands.flat(), flags.build ?? ""].flatMap((word) => [word, ...word.split(/[\s"'<>=;:&|]+/)]);
  for (const path of [...sources.flatMap(filesIn), ...new Set(words), findProgram(command[0] ?? "")]) {
    if (path !== undefined && path !== "-") protectInput(path);
  }
}

/** A file of source code is someone's program, even if the command names only what was built from it. */
export function protectIfSource(path: string): void {
  if (languageOf(path) !== undefined || /^\.(h|hpp|class|jar)$/i.test(extname(path))) protectInput(path);
}

/**
 * Builds the program if it needs that. `source` also stands for `{each}` in the command. Throws a CompileFailure if it
 * does not build, and a StartFailure if the command names no program.
 */
export async function studentOf(
  command: readonly string[],
  source: string | undefined,
  flags: StudentFlags,
): Promise<Student> {
  const path = source === undefined ? undefined : asPath(source, command[0]?.startsWith("{each}") ?? false);
  const built = runsBuilt(command) || flags.build !== undefined ? await build(path, flags) : undefined;
  const wordsWith = (start: readonly string[] = []): string[] =>
    command.length === 0
      ? [...start]
      : command.flatMap((word) =>
          word === "{program}" ? start : filledIn(word, { each: path, program: start.at(-1) }),
        );
  const hasOwnFolder = runsBuilt(command) || (flags.inputFile ?? flags.outputFile) !== undefined;
  const hasNoStatus = built?.hasNoStatus ?? false;
  return {
    program: programOf(wordsWith(built?.command), { ...flags, hasOwnFolder, hasNoStatus }),
    hasOwnFolder,
    byHand: { build: built?.byHand.build ?? [], command: wordsWith(built?.byHand.command) },
  };
}

/** Adds `./` where a name could be mistaken for a flag, a file of flags, or a program on the PATH. */
const asPath = (name: string, isProgram: boolean): string =>
  /^[-@]/.test(name) || (isProgram && !/[\\/]/.test(name)) ? `./${name}` : name;
