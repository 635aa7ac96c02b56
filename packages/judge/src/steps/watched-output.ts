import { plainOutput, withoutTerminalCodes } from "../output/plain-text.ts";
import { type Limits, limitsFor, type Outcome, type Program, ranOutOfInput, wasStopped } from "../program.ts";
import type { Question, Run } from "../runs.ts";
import { type Reports, readReports } from "./reports.ts";

export interface WatchOptions {
  /** What the program is called. */
  readonly name: string;
  /** The time limit of a run. By default, a program that keeps printing has longer than one that has gone quiet. */
  readonly milliseconds?: number;
}

/** A program that animates itself sleeps between its steps. */
const LONGEST_ANIMATION = 60_000;
const MOST_BYTES = 2 ** 24;

export function limitsToWatch({ size }: Question, milliseconds: number | undefined): Limits {
  const usual = limitsFor(size, milliseconds);
  const bytes = MOST_BYTES + 32 * size.width * size.height;
  const time = milliseconds ?? Math.max(LONGEST_ANIMATION, usual.milliseconds);
  return { milliseconds: time, quietMilliseconds: usual.milliseconds, bytes, keptBytes: bytes };
}

export interface WatchedOutput<Asked extends Question> extends Run<Asked> {
  readonly reports: Reports;
  /** All that it printed or wrote, except its reports. */
  readonly text: string;
}

/** Runs a program once, and keeps the lines that the judge would leave out. */
export async function runWatched<Asked extends Question>(
  program: Program,
  asked: Asked,
  limits: Limits,
): Promise<WatchedOutput<Asked>> {
  const raw = await program(asked.input, limits, asked.size);
  // A program that is stopped may be half way through a number.
  const whole = (text: string): string => (wasStopped(raw) ? text.slice(0, text.lastIndexOf("\n") + 1) : text);
  const texts = [raw.screen ?? "", raw.stdout, raw.stderr].map(whole);
  const [screen, stdout, stderr] = texts.map(plainOutput);
  const text = [screen, stdout, stderr].filter(Boolean).join("\n");
  const ending: Outcome["ending"] = ranOutOfInput({ ...raw, stderr: text }) ? { kind: "exit", status: 0 } : raw.ending;
  return {
    case: asked,
    limits,
    outcome: { ...raw, ending, screen, stdout, stderr },
    reports: readReports(withoutTerminalCodes(texts.join("\n"))),
    text,
  };
}
