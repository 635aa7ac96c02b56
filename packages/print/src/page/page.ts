import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import type { Figure } from "@bearings/render";
import { type Block, heightOf } from "../text/fit-block.ts";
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
  /** Whether it runs down the page, as on a spine. */
  readonly runsDown?: boolean;
}

/** All that stands on a page, in points from its top left corner. A PDF and its preview are both written from this. */
export interface Page extends Size {
  readonly drawings: Drawing[];
  readonly labels: Label[];
  /** The width of the rim that is cut off after printing. Default: 0. */
  readonly bleed?: number;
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

/** Centres each line of a block under `top`, which is the middle of the block's upper edge. */
export function centredBlock({ lines, size }: Block, top: Point, colour: string): Label[] {
  return lines.map((line, index) => ({
    line,
    size,
    colour,
    origin: { x: top.x - (line.width * size) / 2, y: top.y + (heightOf(lines.slice(0, index)) + line.ascent) * size },
  }));
}
