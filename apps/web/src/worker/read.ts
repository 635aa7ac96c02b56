import { BearingsError, type DiagonalRule, type PackedMaze, solve } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import type { Mask } from "@bearings/core/internal/maze";
import {
  adviceForRoute,
  checkPlaygroundSize,
  gameOf,
  isFileRefusal,
  type LevelSurvey,
  MAX_FILE_BYTES,
  MAX_PLAYGROUND_POSITIONS,
  type Notice,
  notice,
  type Reading,
  type ReadOptions,
  readMask,
  readMaze,
  readRecording,
  surveyLevel,
} from "@bearings/formats";
import { transfer } from "comlink";
import type { PictureToTrace } from "../files/dialogs.ts";
import type { Source } from "../state/current.ts";
import { sendable } from "./sendable.ts";
import type { Listener } from "./slices.ts";

export { sizeForMask } from "@bearings/core/internal/puzzle";

/** A game without its maze, which crosses between threads packed. */
export type Moves = Omit<Game, "maze">;

export interface Opened {
  readonly packed: PackedMaze;
  readonly notices: readonly Notice[];
  readonly moves?: Moves;
  /** The rule that was saved with the maze. */
  readonly diagonals?: DiagonalRule;
}

/** The refusals that a person settles by tapping the picture. */
const TRACEABLE = ["no-image-grid", "no-drawing-ends"];

/** Reads a maze in any form, or a recorded game. Of a drawing or a photograph it says only whether that has a grid. */
export async function read(
  source: Source,
  onProgress: Listener<number>,
): Promise<Opened | Pick<PictureToTrace, "hasGrid">> {
  const { file, options } = source;
  if (/"format"\s*:\s*"bearings-recording"/.test(await file.slice(0, 1000).text())) return opened(await readGame(file));
  if (options.inputFormat === "drawing") return { hasGrid: false };
  try {
    const reading = await readWithAdvice(source, onProgress);
    if (reading.format === "drawing") return { hasGrid: false };
    return reading.picture?.isCrooked && options.inputFormat === undefined ? { hasGrid: true } : opened(reading);
  } catch (error) {
    if (isFileRefusal(error) && TRACEABLE.includes(error.reason)) return { hasGrid: false };
    throw error;
  }
}

function opened({
  maze,
  notices,
  moves,
  diagonals,
}: Pick<Reading, "maze" | "notices" | "diagonals"> & { moves?: Moves }): Opened {
  checkPlaygroundSize(maze);
  const packed = sendable(maze);
  return transfer({ packed, notices, moves, diagonals }, [packed.data.buffer]);
}

export async function readSource(source: Source): Promise<Reading> {
  return readMaze(await bytesOf(source.file), await optionsOf(source));
}

/** A maze without a route may have one if it is read otherwise, which then gets a notice. */
async function readWithAdvice(source: Source, onProgress: Listener<number>): Promise<Reading> {
  const [bytes, options] = [await bytesOf(source.file), await optionsOf(source)];
  const reading = readMaze(bytes, { ...options, onProgress });
  if (!reading.otherReadings?.length || solve(reading.maze, { path: "none" }).status === "found") return reading;
  const advice = adviceForRoute(bytes, options, reading);
  return advice === undefined ? reading : { ...reading, notices: [...reading.notices, advice] };
}

export async function survey(source: Source): Promise<LevelSurvey | undefined> {
  if (source.file.size > MAX_FILE_BYTES) return undefined;
  return surveyLevel(await bytesOf(source.file), await optionsOf(source));
}

/** A page is not told a file's folder, so the files that a level names are matched by name alone. */
async function optionsOf({ options, beside = [] }: Source): Promise<ReadOptions> {
  const files = new Map<string | undefined, Uint8Array>();
  for (const file of beside) files.set(file.name, await bytesOf(file));
  return { ...options, open: (path) => files.get(path.split(/[/\\]/).at(-1)), maxPositions: MAX_PLAYGROUND_POSITIONS };
}

export const readOutline = async (file: File): Promise<Mask> => readMask(await bytesOf(file));

async function readGame(file: File): Promise<Pick<Reading, "maze" | "notices"> & { moves: Moves }> {
  const { maze, ...moves } = gameOf(readRecording(await bytesOf(file)));
  return { maze, moves, notices: [] };
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size <= MAX_FILE_BYTES) return new Uint8Array(await file.arrayBuffer());
  throw new BearingsError("too-large", notice("large-file", { limit: MAX_FILE_BYTES / 2 ** 20 }));
}
