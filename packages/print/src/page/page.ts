import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import type { Figure } from "@bearings/render";
import type { Line } from "../text/typesetter.ts";

/** Figures with their 0,0 at `origin`, and `scale` points to their unit. */
export interface Drawing {
  readonly figures: readonly Figure[];
  readonly origin: Point;
  readonly scale: number;
  /** Whether it is a maze, and so counts towards progress. */
  readonly isMaze?: boolean;
}

/** A line of text whose baseline starts at `origin`. */
export interface Label {
  readonly line: Line;
  readonly origin: Point;
  /** Of the type, in points. */
  readonly size: number;
  /** As `#rrggbb`. */
  readonly colour: string;
}

/** All that stands on a page, in points from its top left corner. A PDF and its preview are both written from this. */
export interface Page extends Size {
  readonly drawings: Drawing[];
  readonly labels: Label[];
}

/** Is told the share of a long task that is done, from 0 to 1. */
export type ReportShare = (share: number) => Promise<void>;

/** Centres lines side by side, `gap` points apart, on the baseline through `middle`. They shrink to fit `maxWidth`. */
export function centred(pieces: readonly Omit<Label, "origin">[], middle: Point, maxWidth: number, gap = 0): Label[] {
  const natural = pieces.reduce((sum, { line, size }) => sum + line.width * size + gap, -gap);
  const shrink = Math.min(1, maxWidth / natural);
  let x = middle.x - (natural * shrink) / 2;
  return pieces.map((piece) => {
    const label = { ...piece, size: piece.size * shrink, origin: { x, y: middle.y } };
    x += (piece.line.width * piece.size + gap) * shrink;
    return label;
  });
}
