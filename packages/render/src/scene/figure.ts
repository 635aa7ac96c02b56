import type { Pen } from "../outline/pen.ts";
import { css, type Rgb } from "./palette.ts";

/** One outline in one colour. */
export interface Figure {
  /** As `#rrggbb`. */
  readonly colour: string;
  /** Without a line width, the figure is filled by the even-odd rule. Lines have round caps and joins. */
  readonly lineWidth?: number;
  /** The length of a line's dashes and of the gaps between them, before its round caps are added. */
  readonly dashes?: readonly number[];
  /** Drawn in turn with one pen. A large figure has many, which bounds memory and lets progress be shown. */
  readonly parts: readonly ((pen: Pen) => void)[];
}

const ITEMS_PER_PART = 2 ** 16;

/** One figure that outlines all the items, or none if there are no items. */
export function figureOf<Item>(
  items: readonly Item[],
  outline: (pen: Pen, item: Item) => void,
  colour: Rgb,
  lineWidth?: number,
  dashes?: readonly number[],
): Figure[] {
  const parts = Array.from({ length: Math.ceil(items.length / ITEMS_PER_PART) }, (_, part) => (pen: Pen): void => {
    for (const item of items.slice(part * ITEMS_PER_PART, (part + 1) * ITEMS_PER_PART)) outline(pen, item);
  });
  return parts.length === 0 ? [] : [{ colour: css(colour), lineWidth, dashes, parts }];
}
