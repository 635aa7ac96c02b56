import { BearingsError, type PackedMaze, pack, solve } from "@bearings/core";
import type { Game } from "@bearings/core/internal/game";
import { boardOf, type Mask } from "@bearings/core/internal/maze";
import {
  adviceForRoute,
  checkPlaygroundSize,
  gameOf,
  inspectorOf,
  MAX_FILE_BYTES,
  MAX_PLAYGROUND_POSITIONS,
  type Notice,
  notice,
  type Reading,
  type ReadOptions,
  readMask,
  readMaze,
  readRecording,
} from "@bearings/formats";
import { isRunFile, readRun, reviewCarving, type SavedRun } from "@bearings/judge/steps";
import { type MapRules, readRules, type StoredRules, USUAL_RULES } from "@bearings/view-models/edit";
import { transfer } from "comlink";
import type { PackedRun, Source } from "../state/current.ts";
import { sendable } from "./sendable.ts";
import type { Listener } from "./slices.ts";

export { sizeForMask } from "@bearings/core/internal/puzzle";

/** A game without its maze, which crosses between threads packed. */
export type Moves = Omit<Game, "maze">;

export interface Opened {
  readonly packed: PackedMaze;
  readonly notices: readonly Notice[];
  readonly moves?: Moves;
  readonly saved?: PackedRun;
  /** Those that were saved with the maze, and the unit size that it was read for. */
  readonly rules: MapRules;
}

/** A JPEG of more bytes than this is a photograph, which is slow to read twice. */
const LARGE_JPEG = 2 ** 20;

/** Reads a maze in any form, a recorded game or a program's run. A drawing or a photograph is better looked at in the Open dialog. */
export async function read(source: Source, onProgress: Listener<number>): Promise<Opened | "needs-a-look"> {
  const { file, isChecked } = source;
  if (/"format"\s*:\s*"bearings-recording"/.test(await file.slice(0, 1000).text())) return opened(await readGame(file));
  if (!isChecked && file.type === "image/jpeg" && file.size > LARGE_JPEG) return "needs-a-look";
  const [bytes, options] = [await bytesOf(file), await optionsOf(source)];
  if (isRunFile(bytes)) return openedRun(readRun(bytes, MAX_PLAYGROUND_POSITIONS));
  const reading = inspectorOf(bytes)({ ...options, onProgress });
  const { maze, format, picture, doubt, otherReadings } = reading;
  if (format === "drawing" || (picture && (doubt || (picture.isCrooked && !isChecked)))) return "needs-a-look";
  if (doubt !== undefined) throw doubt;
  // A maze without a route may have one if it is read otherwise.
  const lacksRoute = otherReadings?.length && solve(maze, { path: "none" }).status !== "found";
  const advice = lacksRoute ? adviceForRoute(bytes, options, reading) : undefined;
  return opened({ ...reading, notices: [...reading.notices, ...(advice ? [advice] : [])] });
}

function opened(reading: Pick<Reading, "maze" | "notices" | keyof StoredRules> & { moves?: Moves }): Opened {
  const { maze, notices, moves } = reading;
  checkPlaygroundSize(maze);
  const saved = readRules(maze, reading);
  const openedSize = saved.openedSize + boardOf(maze).unitSize - 1;
  const rules = boardOf(maze).unitSize === 1 ? saved : { ...saved, size: openedSize, openedSize };
  const packed = sendable(maze);
  return transfer({ packed, notices, moves, rules }, [packed.data.buffer]);
}

/** The maze on screen is the one that a generator made, and not the solid one that it began with. */
function openedRun(saved: SavedRun): Opened {
  const { run, maze } = saved;
  const shown = run.task === "generate" ? reviewCarving(run, maze).product : maze;
  return { packed: pack(shown), notices: [], rules: USUAL_RULES, saved: { ...saved, maze: pack(maze) } };
}

export async function readSource(source: Source): Promise<Reading> {
  return readMaze(await bytesOf(source.file), await optionsOf(source));
}

/** A page is not told a file's folder, so the files that a level names are matched by name alone. */
export async function optionsOf({ options, beside = [] }: Source): Promise<ReadOptions> {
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
