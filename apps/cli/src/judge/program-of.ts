import { closeSync, existsSync, mkdtempSync, openSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BearingsError } from "@bearings/core";
import type { Limits, Outcome, Program } from "@bearings/judge";
import { judgeText } from "@bearings/messages/judge";
import { onExit } from "signal-exit";
import { causeOf } from "../io/failure.ts";
import { cannotWrite } from "../io/output.ts";
import { shellWord } from "../terminal/shell-word.ts";
import { runProcess } from "./run-process.ts";

/** A command that the system would not run at all. */
export class StartFailure extends BearingsError {}

export const mentions = (command: readonly string[], name: "each" | "file"): boolean =>
  command.some((word) => word.includes(`{${name}}`));

export const filledIn = (command: readonly string[], name: "each" | "file", value: string): string[] =>
  command.map((word) => word.split(`{${name}}`).join(value));

let folder: string | undefined;
let runs = 0;

function newInputFile(input: string): string {
  if (folder === undefined) {
    const made = mkdtempSync(join(tmpdir(), "bearings-judge-"));
    onExit(() => rmSync(made, { recursive: true, force: true }), { alwaysLast: true });
    folder = made;
  }
  const path = join(folder, `maze-${++runs}.txt`);
  writeFileSync(path, input);
  return path;
}

/** Standard input is a real file, as at an online judge: Node's pipes are sockets, which `/dev/stdin` cannot open. */
export function programOf(command: readonly string[]): Program {
  return async (input: string, limits: Limits): Promise<Outcome> => {
    const path = await Promise.resolve(input).then(newInputFile).catch(cannotWrite(tmpdir()));
    const stdin = openSync(path, "r");
    try {
      return await runProcess(filledIn(command, "file", path), stdin, limits);
    } catch (error) {
      throw new StartFailure("bad-argument", whyNotStarted(command[0], error));
    } finally {
      closeSync(stdin);
      rmSync(path, { force: true });
    }
  };
}

function whyNotStarted(program: string, error: unknown): string {
  const problem = judgeText.cannotStart({ program, cause: causeOf(error) });
  const isThere = existsSync(program);
  if (isThere && /\.(c|cc|cpp|cxx|java|py|[cm]?js|go|rs)$/i.test(program)) return judgeText.isSource({ problem });
  if (isThere && !/[\\/]/.test(program)) return judgeText.needsFolder({ problem, program });
  return !isThere && /\s/.test(program) ? judgeText.noShell({ problem }) : problem;
}

/** For a person to paste into a shell. */
export function commandToRun(command: readonly string[], inputFile: string): string {
  const words = filledIn(command, "file", inputFile).map(shellWord).join(" ");
  return mentions(command, "file") ? words : `${words} < ${shellWord(inputFile)}`;
}
