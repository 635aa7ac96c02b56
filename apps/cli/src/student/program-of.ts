import { closeSync, createReadStream, existsSync, mkdirSync, openSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import type { Size } from "@bearings/core/internal/maze";
import type { Limits, Outcome, Program } from "@bearings/judge";
import { cannotWrite } from "../io/output.ts";
import type { ProgramFlags, StudentFlags } from "../options/program-flags.ts";
import { KeptEnds } from "./kept-ends.ts";
import { cannotStart, environmentFor, findProgram, tuned } from "./launch.ts";
import { filledIn } from "./marks.ts";
import { runProcess } from "./run-process.ts";
import { newFolder, removeFolder } from "./scratch.ts";
import { inTurn } from "./turns.ts";
import { unbufferedEnvironment } from "./unbuffered.ts";

export interface RunFlags extends StudentFlags {
  /** Whether each run is in an empty folder of its own, and not in the current one. */
  readonly hasOwnFolder: boolean;
  /** Whether the exit status is ignored. */
  readonly hasNoStatus: boolean;
}

export const sizeMarks = ({ width, height }: Size): { h: number; w: number; n: number } => ({
  h: height,
  w: width,
  n: height,
});

/** What `--stdin` types, with a line end after it. */
export const typedText = (text: string, file: string, size: Size): string =>
  `${filledIn(text.replaceAll("\\n", "\n"), { file, ...sizeMarks(size) })}\n`;

/** Wraps a command as a `Program`. Throws a StartFailure if there is no such program. */
export function programOf([name, ...args]: readonly string[], flags: RunFlags): Program {
  const { inputFile, outputFile, hasOwnFolder, isWatched, encoding = "utf-8" } = flags;
  const file = findProgram(name);
  if (file === undefined) throw cannotStart(name);
  // From another folder, the command must still find the files and the classes that it names.
  const isPath = (word: string): boolean => word !== inputFile && word !== outputFile && existsSync(word);
  const words = tuned(
    [file, ...args.map((word) => (hasOwnFolder && isPath(word) ? resolve(word) : word))],
    encoding,
    isWatched,
  );
  const withHere = (path: string | undefined): string => [path ?? [], process.cwd()].flat().join(delimiter);
  const { CLASSPATH, PYTHONPATH } = process.env;
  const paths = { CLASSPATH: withHere(CLASSPATH), ...(args.includes("-m") && { PYTHONPATH: withHere(PYTHONPATH) }) };
  const env = { ...environmentFor(encoding), ...(isWatched && unbufferedEnvironment()), ...(hasOwnFolder && paths) };

  const runIn = async (folder: string, input: string, limits: Limits, size: Size): Promise<Outcome> => {
    const cwd = join(folder, "run");
    const { maze, stdin } = layOut(folder, cwd, input, size, flags);
    const command = words.map((word) => filledIn(word, { file: maze, ...sizeMarks(size) }));
    const logFile = join(folder, "printed.txt");
    const log = isWatched ? openSync(logFile, "a") : undefined;
    const ended = await runProcess(command, limits, { stdin, log, env, encoding, cwd: hasOwnFolder ? cwd : undefined })
      .catch((error: unknown) => Promise.reject(cannotStart(name, error)))
      .finally(() => [stdin, log].map((file) => file === undefined || closeSync(file)));
    const outcome = isWatched ? { ...ended, stdout: (await readEnds(logFile, limits)).text(encoding) } : ended;
    const ending =
      flags.hasNoStatus && outcome.ending.kind === "exit" ? { ...outcome.ending, status: 0 } : outcome.ending;
    if (outputFile === undefined) return { ...outcome, ending };
    const written = await readEnds(join(cwd, outputFile), limits);
    return { ...outcome, ending, stdout: written.text(encoding), screen: outcome.stdout };
  };
  return (input: string, limits: Limits, size: Size): Promise<Outcome> =>
    inTurn(limits.isAlone ?? false, () => {
      const folder = newFolder();
      return runIn(folder, input, limits, size).finally(() => removeFolder(folder));
    });
}

/**
 * Writes the files of one run, and gives what `{file}` stands for. Standard input is a real file, as at an online judge:
 * Node's pipes are sockets, which `/dev/stdin` cannot open.
 */
function layOut(
  folder: string,
  cwd: string,
  input: string,
  size: Size,
  flags: ProgramFlags,
): { maze: string; stdin: number } {
  const { inputFile, outputFile } = flags;
  const maze = inputFile ?? join(folder, "maze.txt");
  const typed = join(folder, "stdin.txt");
  try {
    for (const name of [inputFile, outputFile]) mkdirSync(join(cwd, dirname(name ?? ".")), { recursive: true });
    writeFileSync(resolve(cwd, maze), input);
    writeFileSync(typed, flags.stdin === undefined ? input : typedText(flags.stdin, maze, size));
    return { maze, stdin: openSync(typed, "r") };
  } catch (error) {
    return cannotWrite(tmpdir())(error);
  }
}

/** A file that is missing or cannot be read is empty. So is a pipe or a device, which might never end. */
async function readEnds(path: string, limits: Limits): Promise<KeptEnds> {
  const ends = new KeptEnds(limits.keptBytes);
  try {
    if (statSync(path).isFile())
      for await (const chunk of createReadStream(path, { end: limits.bytes })) ends.add(chunk);
  } catch {
    // The program wrote no answer.
  }
  return ends;
}
