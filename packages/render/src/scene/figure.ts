import type { Pen } from "../outline/pen.ts";

/** One outline in one colour. */
export interface Figure {
  /** As `#rrggbb`. */
  readonly colour: string;
  /** Without a line width, the figure is filled by the even-odd rule. */
  readonly lineWidth?: number;
  /** The lengths of a line's dashes and of the gaps between them, before its round caps are added. */
  readonly dashes?: readonly number[];
  /** Drawn in turn with one pen. A large figure has many, so that progress can be shown between them. */
  readonly parts: readonly ((pen: Pen) => void)[];
}
