import { BearingsError, type PackedMaze } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import type { Mask } from "@bearings/core/internal/maze";
import {
  checkPlaygroundSize,
  gameOf,
  MAX_FILE_BYTES,
  MAX_PLAYGROUND_POSITIONS,
  type Notice,
  type Reading,
  readMask,
  readMaze,
  readRecording,
} from "@bearings/formats";
import { transfer } from "comlink";
import type { Source } from "../state/current.ts";
import { sendable } from "./sendable.ts";

export { sizeForMask } from "@bearings/core/internal/puzzle";

/** A game without its maze, which crosses between threads packed. */
export type Moves = Omit<Game, "maze">;

export interface Opened {
  readonly packed: PackedMaze;
  readonly notices: readonly Notice[];
  readonly moves?: Moves;
}

/** Reads a maze in any form, or a recorded game. */
export async function read(source: Source): Promise<Opened> {
  const isRecording = /"format"\s*:\s*"bearings-recording"/.test(await source.file.slice(0, 1000).text());
  const { maze, notices, moves } = isRecording
    ? await readGame(source.file)
    : { ...(await readSource(source)), moves: undefined };
  checkPlaygroundSize(maze);
  const packed = sendable(maze);
  return transfer({ packed, notices, moves }, [packed.data.buffer]);
}

export async function readSource({ file, options }: Source): Promise<Reading> {
  return readMaze(await bytesOf(file), { ...options, maxPositions: MAX_PLAYGROUND_POSITIONS });
}

export const readOutline = async (file: File): Promise<Mask> => readMask(await bytesOf(file));

async function readGame(file: File): Promise<Pick<Reading, "maze" | "notices"> & { moves: Moves }> {
  const { maze, ...moves } = gameOf(readRecording(await bytesOf(file)));
  return { maze, moves, notices: [] };
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size <= MAX_FILE_BYTES) return new Uint8Array(await file.arrayBuffer());
  throw new BearingsError("too-large", `the file is past the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`);
}
