import type { Point } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import { ABANDONED, FRONTIER, UNSEEN } from "@bearings/core/internal/run";
import { outlineLine, type Typesetter } from "@bearings/print/text";
import { css, PALETTES, type Pen, pictureOf, type Raster, type Rgb, withTerrain } from "@bearings/render";
import { CarvingLane, type Lane, SearchLane } from "../watch/index.ts";
import { CAPTION_HEIGHT, type Layout } from "./layout.ts";

/** The lines above and below a maze. */
export interface Caption {
  readonly title: string;
  readonly status: string;
}

const palette = PALETTES.light;
const FAULT: Rgb = 0xff1f1f;
/** The sizes of the text, in pixels. */
const TEXT = { title: 14, status: 13, baseline: 16 };

/** Paints a lane at its current step, with its top left at `corner`. */
export function paintLane(raster: Raster, lane: Lane, corner: Point, layout: Layout, wallWidth?: number): void {
  const { maze, current, hasEnded, playback } = lane;
  const board = boardOf(maze);
  const { origin, scale } = layout.maze;
  const isCarving = lane instanceof CarvingLane;
  const faults = new Set(lane.faults);
  const searchColour = (position: number): Rgb => {
    const mark = playback.marks[position];
    const colour = mark === UNSEEN ? palette.floor : mark === ABANDONED ? palette.abandoned : palette.visited;
    return withTerrain(colour, board.costOf(position), palette);
  };
  const { layers, ...picture } = pictureOf(maze, {
    ...{ palette, wallWidth, pixel: 1 / scale, isBare: true },
    route: lane instanceof SearchLane ? [...(lane.result?.route.subarray(0, lane.routeShown) ?? [])] : [],
    floorColour: isCarving ? (at) => (lane.standingOf(at) === "uncarved" ? palette.fog : palette.floor) : searchColour,
    // A cell that waits to be carved can still be a wall tile.
    highlight(position: number): Rgb | undefined {
      if (faults.size > 0 && faults.has(position)) return FAULT;
      if (position === current) return palette.sign;
      return playback.marks[position] === FRONTIER && !(isCarving && hasEnded) ? palette.frontier : undefined;
    },
  });
  raster.paintPicture(
    { ...picture, layers: layers.filter(({ name }) => name !== "Ends" || hasEnded || !isCarving) },
    { origin: { x: corner.x + origin.x, y: corner.y + origin.y }, scale },
  );
}

export function paintCaption(
  raster: Raster,
  { title, status }: Caption,
  corner: Point,
  layout: Layout,
  type: Typesetter,
): void {
  const { width, height } = layout.lane;
  const lines = [
    { line: type.line(title, "heading"), size: TEXT.title, y: TEXT.baseline + 4 },
    { line: type.line(status, "text"), size: TEXT.status, y: height - CAPTION_HEIGHT + TEXT.baseline - 4 },
  ];
  for (const { line, size, y } of lines) {
    const scale = Math.min(size, width / line.width);
    const origin = { x: corner.x + Math.round((width - line.width * scale) / 2), y: corner.y + y };
    raster.paint({ colour: css(palette.ink), parts: [(pen: Pen): void => outlineLine(pen, line)] }, { origin, scale });
  }
}
