import type { DiagonalRule, Point } from "@bearings/core";
import type { Ending } from "../program.ts";

/** A solver visits tiles, adds them to its frontier, and backs out of them. A generator opens tiles, and walls them up. */
export const STEP_KINDS = ["visit", "add", "leave", "carve", "build"] as const;

/** One thing that a program did. x and y count from 0, and may lie off the map. */
export interface Step extends Point {
  readonly kind: (typeof STEP_KINDS)[number];
  /** The line of the program that took it, where that is known. */
  readonly line?: number;
  /** The program's own caption for the step. */
  readonly caption?: string;
}

/** What a solver gave as its result. */
export type RunAnswer =
  | { readonly kind: "none" }
  | { readonly kind: "count"; readonly moves: number }
  | { readonly kind: "path"; readonly points: readonly Point[] };

/** Code in the playground ends with an error where a process would end with a status. */
export type RunEnding = Ending | { readonly kind: "error"; readonly message: string };

/** What a student's program did on one maze, as plain data. The maze of a generator is the one before its first step. */
export interface ProgramRun {
  readonly name: string;
  readonly task: "solve" | "generate";
  /** Where the program counts its rows and columns from. */
  readonly base: 0 | 1;
  readonly diagonals?: DiagonalRule;
  /** Whether a generator's maze may have loops. */
  readonly loops?: boolean;
  readonly steps: readonly Step[];
  /** Whether the steps were read from printed grids. A repeated mark there may be a walker's, so it is not a fault. */
  readonly isFromGrids?: boolean;
  /** Whether it took more steps than were kept. */
  readonly isTruncated?: boolean;
  readonly answer?: RunAnswer;
  readonly ending: RunEnding;
  /** The line at which it ended, where that is known. */
  readonly line?: number;
  /** The last lines that it printed, without its steps. */
  readonly output: string;
}

export const MOST_STEPS: number = 2 ** 19;
export const LONGEST_CAPTION = 200;

export const endedWell = ({ ending }: Pick<ProgramRun, "ending">): boolean =>
  ending.kind === "exit" && ending.status === 0;

/** Limits the steps that are kept. An endless loop is obvious once it has had time to cross the maze several times. */
export function keptSteps(
  steps: readonly Step[],
  { kind }: RunEnding,
  tiles: number,
): Pick<ProgramRun, "steps" | "isTruncated"> {
  const isEndless = kind === "time-limit" || kind === "output-limit";
  const most = Math.min(isEndless ? 200 + 8 * tiles : Infinity, MOST_STEPS);
  return { steps: steps.slice(0, most), isTruncated: steps.length > most };
}

const KEPT_LINES = 12;
const KEPT_CHARACTERS = 2000;

/** Java names a fault in the first line of a long trace, so all but the first of its frames are left out. */
export function lastLinesOf(text: string): string {
  const lines = text.trimEnd().split("\n").slice(-2000);
  const isFrame = (line: string = ""): boolean => /^\s+at \S/.test(line);
  return lines
    .filter((line, index) => line.trim() !== "" && !(isFrame(line) && isFrame(lines[index - 1])))
    .slice(-KEPT_LINES)
    .join("\n")
    .slice(-KEPT_CHARACTERS);
}
