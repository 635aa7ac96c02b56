import { mkdirSync, readFileSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import type { Limits, Outcome } from "@bearings/judge";
import { studentText } from "@bearings/messages/student";
import { usage } from "../io/failure.ts";
import type { ProgramFlags } from "../options/program-flags.ts";
import { shellWord } from "../terminal/shell-word.ts";
import { C, JAVA, LANGUAGES, type Language, namedForItsClass, sourcesIn } from "./languages.ts";
import { environmentFor, findProgram, IS_WINDOWS } from "./launch.ts";
import { runProcess } from "./run-process.ts";
import { newFolder } from "./scratch.ts";
import { inTurn } from "./turns.ts";

/** A source that did not build. The message is the compiler's. */
export class CompileFailure extends Error {}

/** A line for a shell, or the words of one. */
export type Step = string | readonly string[];

export interface Built {
  /** The command that starts the program from any folder. */
  readonly command: readonly string[];
  /** C's `void main` ends with whatever status was in a register. */
  readonly hasNoStatus: boolean;
  /** How a person would build and start it, in the current folder. */
  readonly byHand: { readonly build: readonly Step[]; readonly command: readonly string[] };
}

/** What a build by hand makes. No student's file has this name. */
const BY_HAND = "bearings-program";
const LIMITS: Limits = { milliseconds: 60_000, bytes: 2 ** 26, keptBytes: 2 ** 13 };
/** What a shell gives for a command that it cannot find, and what cmd.exe does. */
const NOT_FOUND = [127, 9009];

export const unknownLanguage = (file: string): string =>
  studentText.unknownLanguage({ file, extensions: LANGUAGES.flatMap(({ extensions }) => extensions) });

/** The name by which a language's compiler or interpreter is installed. Without one, no submission in it can be judged. */
export function toolFor({ name, tools }: Language): string {
  const tool = tools.find(findProgram);
  if (tool === undefined) throw usage(studentText.noCompiler({ language: name, tools }));
  return tool;
}

/** Builds a file or a folder by its language, or by `--build`. Throws a CompileFailure if the source is at fault. */
export async function build(source: string | undefined, flags: ProgramFlags): Promise<Built> {
  const { build: line, encoding = "utf-8" } = flags;
  const { language, files = [] } = (source === undefined ? undefined : sourcesIn(source)) ?? {};
  const folder = newFolder();
  const ending = language?.isScript ? extname(files[0]) : IS_WINDOWS && language !== JAVA ? ".exe" : "";
  const [program, kept] = [join(folder, `program${ending}`), `${BY_HAND}${ending}`];
  if (language === JAVA) mkdirSync(program);
  const hasNoStatus = language === C && files.some((file) => /^\s*void\s+main\b/m.test(readFileSync(file, "latin1")));
  const startOf = (built: string, shown: string): Pick<Built, "command"> & { byHand: readonly string[] } => {
    if (language === undefined || !(language.isScript || language === JAVA))
      return { command: [built], byHand: [`./${shown}`] };
    const command = language.run(toolFor(language), built, files);
    return { command, byHand: command.map((word) => (word === built ? shown : word)) };
  };

  if (line !== undefined) {
    await compile(lineFor(line, source, program));
    const { command, byHand } = startOf(program, kept);
    return { command, hasNoStatus, byHand: { build: [lineFor(line, source, kept)], command: byHand } };
  }
  if (language === undefined) throw new CompileFailure(unknownLanguage(source ?? ""));

  const tool = toolFor(language);
  const isOneClass = language === JAVA && statSync(source ?? "").isFile();
  const named = isOneClass ? [namedForItsClass(files[0], folder)] : files;
  const words = [tool, ...language.build({ files: named, program, encoding })];
  await compile(words).catch((error: unknown) => {
    throw error instanceof CompileFailure ? new CompileFailure(error.message.replaceAll(named[0], files[0])) : error;
  });
  const { command, byHand } = language.isScript ? startOf(resolve(files[0]), files[0]) : startOf(program, kept);
  // java runs one file of any name from its source.
  if (named[0] !== files[0]) return { command, hasNoStatus, byHand: { build: [], command: [byHand[0], files[0]] } };
  const steps = language.isScript ? [] : [[tool, ...language.build({ files, program: kept, encoding })]];
  return { command, hasNoStatus, byHand: { build: steps, command: byHand } };
}

/** A mark becomes one word, whether or not it was typed in quotes, so no file's name can be taken for a command. */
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
  if (isLine && ending.kind === "exit" && NOT_FOUND.includes(ending.status)) {
    throw usage(studentText.buildNotFound({ problem: said.split("\n").at(-1) ?? "" }));
  }
  const isSlow = ending.kind === "time-limit";
  throw new CompileFailure(isSlow ? studentText.buildTooSlow({ seconds: LIMITS.milliseconds / 1000 }) : said);
}
