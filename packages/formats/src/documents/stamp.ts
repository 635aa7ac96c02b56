import type { DiagonalRule, Maze } from "@bearings/core";
import { boardOf, MASKED, SHAPE_NAMES, type Size } from "@bearings/core/internal/maze";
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

const LayoutSchema = v.object({ shape: v.picklist(["blocks", "square"]), columns: AxisSchema, rows: AxisSchema });
/** For any other shape: its size, and where its drawing lies in pixels. */
const DrawingSchema = v.object({
  ...{ shape: v.picklist(SHAPE_NAMES), width: Count, height: Count },
  ...{ origin: v.object({ x: Measure, y: Measure }), scale: Measure },
});

const COMMON = {
  width: Count,
  height: Count,
  start: PointSchema,
  goals: v.array(PointSchema),
  /** Whether transparent tiles lie outside the maze, as in versions 1 and 2. */
  masked: v.boolean(),
  /** The lengths of the runs of positions that lie inside and outside the maze, in turn. */
  mask: v.optional(v.array(Count)),
  /** The walls' colour, as `--wall` takes it, if they are not black or grey. */
  wall: v.optional(v.string()),
  ...MovementSchema.entries,
};
const GridStamp = v.object({ ...COMMON, layout: LayoutSchema });
const DrawingStamp = v.object({ ...COMMON, drawing: DrawingSchema });

export type Stamp = v.InferOutput<typeof GridStamp | typeof DrawingStamp>;
export type StampedDrawing = v.InferOutput<typeof DrawingSchema>;
export type StampedPlace = { layout: Placement } | { drawing: StampedDrawing };

/** The text chunk, in the form that fast-png takes. */
export function stampFor(
  maze: Maze,
  place: StampedPlace,
  { width, height }: Size,
  wall?: string,
  diagonals?: DiagonalRule,
): Record<string, string> {
  const mask = maskRuns(boardOf(maze).kinds);
  const stamp: Stamp = {
    width,
    height,
    ...place,
    start: maze.start,
    goals: [...maze.goals],
    masked: false,
    mask,
    wall,
  };
  const isNewest = mask !== undefined || "drawing" in place;
  return {
    [KEYWORD]: JSON.stringify({ ...HEADER, ...stamp, ...storedMovement(maze, diagonals), ...(isNewest && HEADER) }),
  };
}

function maskRuns(kinds: Uint8Array): number[] | undefined {
  if (!kinds.includes(MASKED)) return undefined;
  const runs = [0];
  for (const kind of kinds) {
    if ((kind === MASKED) === (runs.length % 2 === 1)) runs.push(0);
    runs[runs.length - 1]++;
  }
  return runs;
}

/** A picture's stamp. Undefined if there is none, or if the picture has since been cropped or scaled. */
export function stampOf(png: Uint8Array, { width, height }: Pixels): Stamp | undefined {
  for (const { type, data } of chunksOf(png)) {
    const text = type === "tEXt" ? new TextDecoder().decode(data) : "";
    if (!text.startsWith(`${KEYWORD}\0`)) continue;
    const json = parseJson(text.slice(KEYWORD.length + 1));
    const stamp = parseDocument<Stamp>(json, HEADER, "drawing" in Object(json) ? DrawingStamp : GridStamp);
    if (stamp.width !== width || stamp.height !== height) return undefined;
    if ("drawing" in stamp) return stamp.drawing.width * stamp.drawing.height <= width * height ? stamp : undefined;
    const fits = (axis: Axis, size: number): boolean =>
      axis.count > 0 && axis.pitch >= 1 && lineAt(axis, axis.count) <= size + 1 && axis.thickness < axis.pitch;
    return fits(stamp.layout.columns, width) && fits(stamp.layout.rows, height) ? stamp : undefined;
  }
  return undefined;
}
