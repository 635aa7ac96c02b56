import { BearingsError, fromCode, type Maze } from "@bearings/core";
import {
  checkRecording,
  type Game,
  isSameMaze,
  MAX_MOVES,
  type Recording,
  recordingOf,
} from "@bearings/core/internal/game";
import { recipeOfCode } from "@bearings/core/internal/generate";
import * as v from "valibot";
import { pastLimit, refusal } from "../../facts/fact.ts";
import { decodeText } from "../../reading/input.ts";
import { fromMazeDocument, type MazeDocument, toMazeDocument } from "../maze-document.ts";
import { parseDocument, parseJson } from "../parse-document.ts";

const HEADER = { format: "bearings-recording", version: 1 } as const;

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const RecordingSchema = v.object({
  maze: v.looseObject({ code: v.optional(v.string()) }),
  fog: v.boolean(),
  time: Count,
  moves: v.array(v.strictTuple([Count, Count, Count])),
  hints: v.array(v.strictTuple([Count, Count])),
});

/** A game with its whole maze, as plain data. Times are milliseconds of play. */
export interface RecordingDocument {
  readonly format: typeof HEADER.format;
  readonly version: number;
  readonly maze: MazeDocument;
  readonly fog: boolean;
  readonly time: number;
  /** The x and y where each move ended, and its time. */
  readonly moves: readonly (readonly number[])[];
  /** The moves made before each hint, and its time. */
  readonly hints: readonly (readonly number[])[];
}

export function toRecordingDocument(game: Game): RecordingDocument {
  const { maze, hasFog, time, moves, hints } = recordingOf(game);
  return {
    ...HEADER,
    maze: toMazeDocument(maze),
    fog: hasFog,
    time,
    moves: moves.map((move) => [move.x, move.y, move.time]),
    hints: hints.map((hint) => [hint.move, hint.time]),
  };
}

/** `data` is parsed JSON from anywhere. Its form is checked here, and its moves by `checkRecording`. */
export function fromRecordingDocument(data: unknown): Recording {
  const listed = (data as Partial<RecordingDocument> | null)?.moves;
  if (Array.isArray(listed) && listed.length > MAX_MOVES) throw pastLimit("many-moves", { limit: MAX_MOVES });
  const { maze, fog, time, moves, hints } = parseDocument(data, HEADER, RecordingSchema);
  const stray = hints.findIndex(([move], index) => move > moves.length || move <= (hints[index - 1]?.[0] ?? -1));
  if (stray !== -1) throw refusal("stray-hint", { hint: stray + 1 });
  return {
    maze: withCode(fromMazeDocument(maze), maze.code),
    hasFog: fog,
    time,
    moves: moves.map(([x, y, time]) => ({ x, y, time })),
    hints: hints.map(([move, time]) => ({ move, time })),
  };
}

/** The text of a recording file. */
export const writeRecording = (game: Game): string => `${JSON.stringify(toRecordingDocument(game))}\n`;

export function readRecording(bytes: Uint8Array): Recording {
  return fromRecordingDocument(parseJson(decodeText(bytes)));
}

/** The game of a recording, which must hold only possible moves. */
export function gameOf(recording: Recording): Game {
  const { game, fault } = checkRecording(recording);
  if (fault !== undefined) throw refusal("impossible-move", { move: fault.move, cause: fault.message });
  return game;
}

/** The rows decide the maze. It gets its code back only if that code really gives those rows and ends. */
function withCode(maze: Maze, code: string | undefined): Maze {
  if (code === undefined) return maze;
  try {
    const { shape, width, height } = recipeOfCode(code);
    if (shape !== maze.shape || height !== maze.height || width > maze.width) return maze;
    const coded = fromCode(code);
    return isSameMaze(coded, maze) ? coded : maze;
  } catch (error) {
    if (error instanceof BearingsError) return maze;
    throw error;
  }
}
