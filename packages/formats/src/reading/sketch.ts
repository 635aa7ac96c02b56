import type { BearingsError, DiagonalRule, Tiling } from "@bearings/core";
import { type Board, checkPositionCount, createBoard } from "@bearings/core/internal/maze";
import type { Notice } from "../facts/fact.ts";
import type { Advice } from "./advice.ts";
import type { Legend } from "./legend.ts";
import type { InputFormat, ReadOptions } from "./options.ts";

export type End = "start" | "goal";

export interface Mark {
  readonly end: End;
  readonly position: number;
  /** Set for a patch of colour in a picture. */
  readonly source?: "mark";
}

/** What a reader finds in a file, before the ends are chosen. */
export interface Sketch extends Partial<Legend> {
  readonly format: InputFormat;
  readonly board: Board;
  readonly marks: readonly Mark[];
  /** For thin walls, the cell inside each gap in the outer wall. Gaps between tiles show on the board itself. */
  readonly gaps?: readonly number[];
  readonly notices: readonly Notice[];
  readonly doubt?: BearingsError;
  readonly diagonals?: DiagonalRule;
  readonly otherReadings?: readonly Advice[];
}

/** A file of nothing but letters would otherwise fill the heap with marks. */
export const MAX_MARKS: number = 2 ** 16;

/** Collects marks, and stops one past MAX_MARKS, which is enough to refuse them if they turn out to matter. */
export function addMark(marks: Mark[], end: End, position: number): void {
  if (marks.length <= MAX_MARKS) marks.push({ end, position });
}

export function checkSize(width: number, height: number, { maxPositions }: ReadOptions): void {
  const subject = `a ${width}x${height} maze`;
  if (maxPositions !== undefined) checkPositionCount(width * height, subject, maxPositions);
  checkPositionCount(width * height, subject);
}

export function blankBoard(
  shape: "blocks" | "square",
  width: number,
  height: number,
  options: ReadOptions,
  tiling?: Tiling,
): Board {
  checkSize(width, height, options);
  return createBoard(shape, width, height, tiling);
}
