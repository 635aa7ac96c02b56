import type { Pen } from "../outline/pen.ts";

/** One outline in one colour. */
export interface Figure {
  /** As `#rrggbb`. */
  readonly colour: string;
  /** Without a line width, the figure is filled by the even-odd rule. */
  readonly lineWidth?: number;
  draw(pen: Pen): void;
}
