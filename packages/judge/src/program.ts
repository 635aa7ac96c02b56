import type { Size } from "@bearings/core/internal/maze";

export interface Limits {
  readonly milliseconds: number;
  /** If given, a program is also stopped when it has printed nothing for this long. */
  readonly quietMilliseconds?: number;
  /** A program that prints more than this is stopped. */
  readonly bytes: number;
  /** Only this many bytes are kept from each end of a longer output. */
  readonly keptBytes: number;
  /** Whether no other program may run at the same time. */
  readonly isAlone?: boolean;
}

export type Ending =
  | { readonly kind: "exit"; readonly status: number }
  | { readonly kind: "signal"; readonly signal: string }
  /** It was stopped at one of its limits. */
  | { readonly kind: "time-limit" | "output-limit" };

export interface Outcome {
  readonly ending: Ending;
  /** The text that holds the answer: standard output, or the file that the program has to write. */
  readonly stdout: string;
  readonly stderr: string;
  /** Standard output, if the answer is in a file. */
  readonly screen?: string;
  readonly milliseconds: number;
}

/** Runs the program that is being judged on one input, which holds or asks for a maze of that size. */
export type Program = (input: string, limits: Limits, size: Size) => Promise<Outcome>;

/**
 * The limits for a run. They grow with the maze: Python needs seconds for a million tiles, and a route through them
 * fills megabytes.
 */
export function limitsFor({ width, height }: Size, milliseconds?: number): Limits {
  const tiles = width * height;
  return {
    milliseconds: milliseconds ?? 2000 + Math.floor(tiles / 250),
    bytes: 64 * 2 ** 20 + 128 * tiles,
    keptBytes: 2 ** 18 + 32 * tiles,
  };
}

/** What Python and Java report when a program asks for more input than there is, as in "Press Enter to exit". */
const END_OF_INPUT = /^EOFError\b|NoSuchElementException.*\n\s*at \S*java\.util\.Scanner/m;

export const ranOutOfInput = ({ ending, stderr }: Outcome): boolean =>
  ending.kind === "exit" && ending.status !== 0 && END_OF_INPUT.test(stderr);

export const exitedWell = ({ ending }: Outcome): boolean => ending.kind === "exit" && ending.status === 0;

export const wasStopped = ({ ending }: Outcome): boolean => ending.kind !== "exit" && ending.kind !== "signal";
