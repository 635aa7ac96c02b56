import { BearingsError, type Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { notice } from "../sentences.ts";
import type { Role } from "../text/face.ts";
import { fitBlock, heightOf } from "../text/fit-block.ts";
import type { Typesetter } from "../text/typesetter.ts";
import { centredBlock, type Label } from "./page.ts";

export interface Paragraph {
  /** An empty one takes no room. */
  readonly text: string;
  /** Of the type, in points, if there is room for it. */
  readonly size: number;
  readonly role?: Role;
}

/** Centred paragraphs, one under the other. */
export interface TextColumn {
  /** In points. It is more than the room's height only if the smallest type does not fit. */
  readonly height: number;
  /** `top` is the middle of the column's upper edge. */
  labelsAt(top: Point, colour: string): Label[];
}

/** The space above a paragraph, as a share of the size of its type. */
const SPACING = 0.6;
const SHRINK = 0.9;
/** After so many rounds of shrinking, any type has reached the smallest size that prints. */
const MOST_ROUNDS = 30;

/** Shrinks all the paragraphs alike until they fit their room. */
export function textColumn(type: Typesetter, paragraphs: readonly Paragraph[], room: Size): TextColumn {
  const written = paragraphs.filter(({ text }) => text !== "");
  let column = columnAt(type, written, room.width, 1);
  for (let round = 1; round < MOST_ROUNDS && column.height > room.height; round++) {
    column = columnAt(type, written, room.width, SHRINK ** round);
  }
  return column;
}

function columnAt(type: Typesetter, paragraphs: readonly Paragraph[], width: number, scale: number): TextColumn {
  let height = 0;
  const placed = paragraphs.map(({ text, size, role = "text" }, index) => {
    const block = fitBlock(type, text, role, { width, height: Infinity }, scale * size);
    const top = index === 0 ? 0 : height + SPACING * block.size;
    height = top + heightOf(block.lines) * block.size;
    return { block, top };
  });
  return {
    height,
    labelsAt: ({ x, y }, colour) => placed.flatMap(({ block, top }) => centredBlock(block, { x, y: y + top }, colour)),
  };
}

export const noRoomFor = (option: string): BearingsError =>
  new BearingsError("bad-argument", notice("no-room-for-text", { option }));
