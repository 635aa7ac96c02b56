import { mkdirSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import type { Limits, Outcome } from "@bearings/judge";
import { studentText } from "@bearings/messages/student";
import { usage } from "../io/failure.ts";
import type { StudentFlags } from "../options/program-flags.ts";
import { shellWord } from "../terminal/shell-word.ts";
import { textOf } from "./files-in.ts";
import { namedForItsClass } from "./java-names.ts";
import { C, CPP, JAVA, LANGUAGES, type Language } from "./languages.ts";
import { environmentFor, findProgram, IS_WINDOWS } from "./launch.ts";
import { runProcess } from "./run-process.ts";
import { newFolder } from "./scratch.ts";
import { type Sources, sourcesIn } from "./sources.ts";
import { inTurn } from "./turns.ts";
import { unbufferingSource } from "./unbuffered.ts";

/** A source that did not build. The message is the compiler's. */
export class CompileFailure extends Error {}

/** A build step: a shell command line, or a list of arguments. */
export type Step = string | readonly string[];

export interface Built {
  /** The command that starts the program from any folder. */
  readonly command: readonly string[];
  /** Whether the exit status is meaningless, as with C's `void main`, which returns whatever was in a register. */
  readonly hasNoStatus: boolean;
  /** How a person would build and start it, in the current folder. */
  readonly byHand: { readonly build: readonly Step[]; readonly command: readonly string[] };
}

/** The output name in the build commands shown to the user. No student's file has this name. */
const BY_HAND = "bearings-program";
const LIMITS: Limits = { milliseconds: 60_000, bytes: 2 ** 26, keptBytes: 2 ** 13 };
/**
 * The shell's message for a command that is not on the PATH. A missing path, with a slash, is the submission's fault
 * instead.
 */
const NOT_INSTALLED = /^\/bin\/sh: (?:(?:line )?\d+: )?[^\s/:]+: (command )?not found$/m;

export const unknownLanguage = (file: string): string =>
  studentText.unknownLanguage({ file, extensions: LANGUAGES.flatMap(({ extensions }) => extensions) });

/** The name by which a language's compiler or interpreter is installed. Without one, no submission in it can be judged. */
export function toolFor({ name, tools }: Language): string {
  const tool = tools.find(findProgram);
  if (tool === undefined) throw usage(studentText.noCompiler({ language: name, tools }));
  return tool;
}

/** Builds a file or a folder by its language, or by `--build`. Throws a CompileFailure if the source is at fault. */
export async function build(source: string | undefined, flags: StudentFlags): Promise<Built> {
  const { build: line } = flags;
  const sources = source === undefined ? undefined : sourcesIn(source);
  if (line !== undefined) {
    const { program, kept } = targetsFor(sources);
    await compile(lineFor(line, source, program));
    return builtFrom(sources, program, kept, [lineFor(line, source, kept)]);
  }
  if (sources === undefined) throw new CompileFailure(unknownLanguage(source ?? ""));
  return buildByLanguage(sources, flags).catch((error: unknown) => {
    // Data structure textbooks use C++ references in what they call C, so try again as C++.
    if (!(error instanceof CompileFailure) || sources.language !== C || !CPP.tools.some(findProgram)) throw error;
    return buildByLanguage({ ...sources, language: CPP }, flags).catch(() => Promise.reject(error));
  });
}

async function buildByLanguage(sources: Sources, { encoding = "utf-8", isWatched }: StudentFlags): Promise<Built> {
  const { language, files } = sources;
  const { program, kept } = targetsFor(sources);
  const tool = toolFor(language);
  const named = language === JAVA && files.length === 1 ? [namedForItsClass(files[0], dirname(program))] : files;
  const added = isWatched && [C, CPP].includes(language) ? [unbufferingSource(files, dirname(program))] : [];
  await compile([tool, ...language.build({ files: [...named, ...added], program, encoding })]).catch(
    (error: unknown) => {
      throw error instanceof CompileFailure ? new CompileFailure(error.message.replaceAll(named[0], files[0])) : error;
    },
  );
  if (language.isScript) return builtFrom(sources, resolve(files[0]), files[0], []);
  const built = builtFrom({ language, files: named }, program, kept, [
    [tool, ...language.build({ files, program: kept, encoding })],
  ]);
  // By hand, java runs one file of any name from its source.
  return named[0] === files[0] ? built : { ...built, byHand: { build: [], command: ["java", files[0]] } };
}

/** Where a build goes, and where it would go by hand. */
function targetsFor(sources: Sources | undefined): { program: string; kept: string } {
  const isJava = sources?.language === JAVA;
  const ending = sources?.language.isScript ? extname(sources.files[0]) : IS_WINDOWS && !isJava ? ".exe" : "";
  const program = join(newFolder(), `program${ending}`);
  if (isJava) mkdirSync(program);
  return { program, kept: `${BY_HAND}${ending}` };
}

/** For an unknown language, the output of `--build` is assumed to be a native executable. */
function builtFrom(sources: Sources | undefined, program: string, kept: string, steps: readonly Step[]): Built {
  const hasNoStatus = sources?.language === C && /^\s*void\s+main\b/m.test(textOf(sources.files[0]));
  const run = sources?.language.run;
  const command = sources && run ? run(toolFor(sources.language), program, sources.files) : [program];
  const byHand = command.map((word, index) => (word !== program ? word : index === 0 ? `./${kept}` : kept));
  return { command, hasNoStatus, byHand: { build: steps, command: byHand } };
}

/**
 * Fills in the marks. Each becomes one shell word, whether or not it was typed in quotes, so no file name can run as a
 * command.
 */
function lineFor(line: string, source: string | undefined, program: string): string {
  const quoted = IS_WINDOWS ? (path: string): string => `"${path}"` : shellWord;
  return line.replace(/(["']?)\{(source|each|program)\}\1/g, (whole, _, mark) =>
    mark === "program" ? quoted(program) : source === undefined ? whole : quoted(source),
  );
}

async function compile(step: Step): Promise<void> {
  const isLine = typeof step === "string";
  const run = (isAlone: boolean): Promise<Outcome> =>
    inTurn(isAlone, () => runProcess(isLine ? [step] : step, LIMITS, { shell: isLine, env: environmentFor("utf-8") }));
  const first = await run(false);
  const { ending, stdout, stderr } = first.ending.kind === "time-limit" ? await run(true) : first;
  if (ending.kind === "exit" && ending.status === 0) return;
  const said = `${stderr}${stdout}`.trimEnd();
  const missing = isLine ? NOT_INSTALLED.exec(said) : null;
  if (missing !== null) throw usage(studentText.buildNotFound({ problem: missing[0] }));
  const isSlow = ending.kind === "time-limit";
  throw new CompileFailure(isSlow ? studentText.buildTooSlow({ seconds: LIMITS.milliseconds / 1000 }) : said);
}
