import { existsSync } from "node:fs";
import type { DiagonalRule, Maze } from "@bearings/core";
import { looksLikeCode, recipeOfCode, startGenerate, wholeSize } from "@bearings/core/internal/generate";
import {
  adviceForRoute,
  forUnitSize,
  type Notice,
  type Reading,
  type ReadOptions,
  readingOfMaze,
  readMaze,
} from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { ioText } from "@bearings/messages/io";
import { progressText } from "@bearings/messages/progress";
import { wordFact } from "@bearings/messages/refusals";
import { say } from "../io/failure.ts";
import { filesBeside, nameOf, readInput } from "../io/files.ts";
import { drain, withProgress } from "../io/progress.ts";
import type { SizeCheck } from "./generate-flags.ts";
import { type ReadFlags, readOptions } from "./read-flags.ts";

export interface Opened
  extends Pick<Reading, "maze" | "picture" | "diagonals" | "sandbox">,
    Partial<Pick<Reading, "format">> {
  /** Call it if the maze has no route: it says how else the file can be read, if that gives one. */
  adviseOnRoute(): void;
}

export interface Opening {
  readonly check?: SizeCheck;
  /** Set by a command that does not use the maze's ends, to hide the notices about assumed ends. */
  readonly ignoresEnds?: boolean;
  /** Default: `readMaze`. */
  readonly read?: (bytes: Uint8Array, options: ReadOptions) => Reading;
}

const ASSUMED_END = /^(ends|start|goals?)-(in-gaps?|in-middle|outermost|at-mark)$/;

type Flags = ReadFlags & { readonly diagonals?: DiagonalRule };

/** Opens a command's MAZE argument, with the ends that the flags give, and says what was assumed. */
export async function openMaze(source: string, flags: Flags, check?: SizeCheck): Promise<Maze> {
  const { maze, diagonals } = await open(source, flags, { check });
  if (isFromFile(diagonals, flags)) say(fileText.unusedDiagonals({ file: nameOf(source), diagonals }));
  return maze;
}

/** `openMaze` for a command that uses what else the file held. `--diagonals` overrides the file's rule. */
export async function openReading(source: string, flags: Flags, opening: Opening = {}): Promise<Opened> {
  const opened = await open(source, flags, opening);
  const { diagonals } = opened;
  if (isFromFile(diagonals, flags)) say(fileText.savedDiagonals({ file: nameOf(source), diagonals }));
  return { ...opened, diagonals: flags.diagonals ?? diagonals };
}

const isFromFile = (saved: DiagonalRule | undefined, flags: Flags): saved is DiagonalRule =>
  saved !== undefined && saved !== "never" && flags.diagonals === undefined;

async function open(source: string, flags: ReadFlags, opening: Opening): Promise<Opened> {
  const { reading, routeAdvice } = await readArgument(source, flags, opening);
  const tell = (notice: Notice | undefined): void =>
    notice && say(ioText.inFile({ file: nameOf(source), problem: wordFact(notice) }));
  for (const notice of reading.notices) if (!(opening.ignoresEnds && ASSUMED_END.test(notice.reason))) tell(notice);
  return { ...reading, adviseOnRoute: (): void => tell(routeAdvice?.()) };
}

/** Reads a MAZE argument, which is a file or a code, and prints no notices. */
export async function readArgument(
  source: string,
  flags: ReadFlags,
  { check, read = readMaze }: Opening,
): Promise<{ reading: Reading; routeAdvice?(): Notice | undefined }> {
  const options = { ...readOptions(flags), open: filesBeside(source) };
  if (looksLikeCode(source) && !existsSync(source)) {
    const recipe = recipeOfCode(source);
    check?.(wholeSize(recipe));
    const reading = readingOfMaze(drain(progressText.generating(), startGenerate(recipe)), "json", options);
    return { reading: { ...reading, maze: forUnitSize(reading.maze, flags.unitSize) } };
  }
  const { reading, bytes } = await readInput(source, (bytes) => ({
    reading: withProgress(progressText.reading(), (onProgress) => read(bytes, { ...options, onProgress })),
    bytes,
  }));
  check?.(reading.maze);
  return { reading, routeAdvice: () => adviceForRoute(bytes, options, reading) };
}
