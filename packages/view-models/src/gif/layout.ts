import { BearingsError } from "@bearings/core";
import { recipeFor, wholeSize } from "@bearings/core/internal/generate";
import { boardOf, createGrid, type Size } from "@bearings/core/internal/maze";
import { type Placement, roomForLabels } from "@bearings/render";
import { notice } from "../sentences.ts";
import type { LessonPlan } from "../watch/index.ts";

/** In pixels, as are all lengths here. */
export const MARGIN = 10;
export const CAPTION_HEIGHT = 22;
const CAPTION_WIDTH = 190;
const USUAL_WIDTH = 960;
const MOST_PIXELS = 2 ** 22;
/** The pixels to a position. A cell needs room for its walls. */
const SCALES = { tiles: { least: 1, most: 20 }, cells: { least: 4, most: 32 } };

/** Lanes of one size, in rows. */
export interface Layout extends Size {
  readonly columns: number;
  readonly lane: Size;
  /** Where the maze lies within its lane, between a line of text above and one below. */
  readonly maze: Placement;
}

/** The largest whole scale at which the lanes fit `width`, and three quarters of that in height. A large maze may need more. */
export function layoutFor(
  extent: Size,
  hasWallTiles: boolean,
  lanes: number,
  width: number = USUAL_WIDTH,
  hasFloors: boolean = false,
): Layout {
  const { least, most } = hasWallTiles ? SCALES.tiles : SCALES.cells;
  // A gap among three lanes would be a quarter of the picture.
  const columnCounts = Array.from({ length: lanes }, (_, index) => index + 1).filter(
    (count) => lanes > 4 || lanes % count === 0,
  );
  const layouts = (scale: number): Layout[] =>
    columnCounts.map((columns) => arranged(extent, scale, lanes, columns, hasFloors));
  const misfit = (layout: Layout): number => Math.max(layout.width, layout.height / 0.75) / width;
  const bestAt = (scale: number): Layout =>
    layouts(scale).reduce((best, layout) => (misfit(layout) < misfit(best) ? layout : best));
  const allowed = Math.max(misfit(bestAt(least)), 1);
  let scale = most;
  while (misfit(bestAt(scale)) > allowed) scale--;
  const layout = bestAt(scale);
  if (layout.width * layout.height <= MOST_PIXELS && Math.max(layout.width, layout.height) < 2 ** 16) return layout;
  const values = { width: layout.width, height: layout.height, limit: MOST_PIXELS };
  throw new BearingsError("too-large", notice("gif-too-large", values));
}

/** Refuses a plan whose GIF would be too large, before any of its algorithms has run. */
export function checkGifSize({ recipes, maze, solvers = [], run }: LessonPlan): void {
  const lanes = Math.max(recipes.length, solvers.length, run ? 0 : 1) + Number(run !== undefined);
  const { shape, width, height } = maze ?? wholeSize(recipeFor(recipes[0]));
  layoutFor((maze ? boardOf(maze).grid : createGrid(shape, width, height)).extent, shape === "blocks", lanes);
}

function arranged(extent: Size, scale: number, lanes: number, columns: number, hasFloors: boolean): Layout {
  const [across, down] = [extent.width, extent.height].map((length) => Math.ceil(length * scale));
  const labels = hasFloors ? Math.ceil(roomForLabels(extent, { pixel: 1 / scale }) * scale) : 0;
  const lane = {
    width: Math.max(across, CAPTION_WIDTH) + 2 * MARGIN,
    height: down + labels + 2 * CAPTION_HEIGHT + MARGIN,
  };
  return {
    width: lane.width * columns,
    height: lane.height * Math.ceil(lanes / columns),
    columns,
    lane,
    maze: { origin: { x: (lane.width - across) >> 1, y: CAPTION_HEIGHT + MARGIN / 2 }, scale },
  };
}
