import type { DiagonalRule, Maze } from "@bearings/core";
import { boardOf, MASKED } from "@bearings/core/internal/maze";
import type { Pixels } from "@bearings/pictures";
import { type Axis, chunksOf, lineAt, type Placement } from "@bearings/pictures";
import * as v from "valibot";
import { parseDocument, parseJson } from "./parse-document.ts";
import { MovementSchema, storedMovement } from "./stored-movement.ts";

/*
 * A PNG from Bearings has a text chunk with what pixels cannot show for certain: where the grid lies, the ends, and
 * how to move. The walls are always read from the pixels, so the picture can be edited.
 */
const KEYWORD = "bearings";
const HEADER = { format: "bearings-picture", version: 3 } as const;

const Measure = v.pipe(v.number(), v.finite(), v.minValue(0));
const Count = v.pipe(v.number(), v.integer(), v.minValue(0));
const AxisSchema = v.object({ origin: Measure, pitch: Measure, count: Count, thickness: Measure });
const PointSchema = v.object({ x: Count, y: Count });

const StampSchema = v.object({
  width: Count,
  height: Count,
  layout: v.object({ shape: v.picklist(["blocks", "square"]), columns: AxisSchema, rows: AxisSchema }),
  start: PointSchema,
  goals: v.array(PointSchema),
  /** Whether transparent tiles lie outside the maze. */
  masked: v.boolean(),
  /** The walls' colour, as `--wall` takes it, if they are not black or grey. */
  wall: v.optional(v.string()),
  ...MovementSchema.entries,
});

export type Stamp = v.InferOutput<typeof StampSchema>;

/** The text chunk, in the form that fast-png takes. */
export function stampFor(
  maze: Maze,
  layout: Placement,
  { width, height }: Pixels,
  wall?: string,
  diagonals?: DiagonalRule,
): Record<string, string> {
  const masked = boardOf(maze).kinds.includes(MASKED);
  const stamp: Stamp = { width, height, layout, start: maze.start, goals: [...maze.goals], masked, wall };
  return { [KEYWORD]: JSON.stringify({ ...HEADER, ...stamp, ...storedMovement(maze, diagonals) }) };
}

/** Undefined if there is none, or if the picture has since been cropped or scaled. */
export function stampOf(png: Uint8Array, { width, height }: Pixels): Stamp | undefined {
  for (const { type, data } of chunksOf(png)) {
    const text = type === "tEXt" ? new TextDecoder().decode(data) : "";
    if (!text.startsWith(`${KEYWORD}\0`)) continue;
    const stamp = parseDocument(parseJson(text.slice(KEYWORD.length + 1)), HEADER, StampSchema);
    const fits = (axis: Axis, size: number): boolean =>
      axis.count > 0 && axis.pitch >= 1 && lineAt(axis, axis.count) <= size + 1 && axis.thickness < axis.pitch;
    const isCurrent = stamp.width === width && stamp.height === height;
    return isCurrent && fits(stamp.layout.columns, width) && fits(stamp.layout.rows, height) ? stamp : undefined;
  }
  return undefined;
}
