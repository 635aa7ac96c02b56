export { compete } from "./compete.ts";
export { decodeImage, isImage } from "./decode/decode-image.ts";
export { chunksOf, isPng } from "./decode/png-chunks.ts";
export { concatenate, unpackBounded } from "./decode/unpack.ts";
export { type Drawing, drawingOf, looksLikeMaze } from "./drawing/drawing.ts";
export type { DrawingEnd } from "./drawing/ends.ts";
export { hasTwoOpenings, traceDrawing } from "./drawing/floor.ts";
export { isOccupancyMap, occupancyMapOf } from "./drawing/occupancy.ts";
export type { Candidate } from "./grid/candidate.ts";
export { pixelGrid } from "./grid/clean/pixel-grid.ts";
export { probeGrid } from "./grid/clean/probe-grid.ts";
export { findGrid, type GridChoice } from "./grid/find-grid.ts";
export { isWalled } from "./grid/grid.ts";
export { likenessOf } from "./grid/likeness.ts";
export { type Axis, lineAt, middleOf, type Placement } from "./grid/placement.ts";
export { ColourCensus, type ColourTally } from "./ink/colour-census.ts";
export { endsAmong } from "./ink/coloured-ends.ts";
export { type Levels, levelsOf } from "./ink/levels.ts";
export { type Hints, hasFlatColours, type Sheet, sheetOf } from "./ink/sheet.ts";
export { type Blot, blotsIn, tintsOf } from "./raster/blots.ts";
export {
  type Colour,
  distanceBetween,
  GREY_SPREAD,
  hexOf,
  medianColour,
  nameOf,
  parseColour,
  SAME_COLOUR,
  spreadOf,
} from "./raster/colour.ts";
export { isOpaque, isPhotograph, isSliver, type Pixels, type Plane, withoutAlpha } from "./raster/pixels.ts";
export { factorFor, reduced, type Warp } from "./raster/resample.ts";
export type { Element } from "./svg/element.ts";
export { paintSvg } from "./svg/rasterise.ts";
