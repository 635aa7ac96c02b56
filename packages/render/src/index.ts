// The canvas has an entry of its own, @bearings/render/canvas, because it needs a browser's types.

export { middleOfEdge, outlineDot, outlineStar } from "./outline/marks.ts";
export { type Pen, polygon } from "./outline/pen.ts";
export {
  type Box,
  boundsOf,
  centreOf,
  grown,
  outlinePosition,
  positionsIn,
  positionUnder,
  sizeOf,
} from "./outline/positions.ts";
export { outlineWalls } from "./outline/walls.ts";
export { fillColour, painted } from "./pdf/pdf-paint.ts";
export { PdfPen } from "./pdf/pdf-pen.ts";
export { FULL, type Placement, type Plot } from "./pixels/coverage.ts";
export { IndexedRaster, Raster } from "./pixels/raster.ts";
export type { Figure } from "./scene/figure.ts";
export { INK_NAMES, INKS, type Ink, type InkName } from "./scene/inks.ts";
export { WALL_WIDTHS, widthsOf } from "./scene/layers.ts";
export { css, heatColour, mix, PALETTES, PAPER, type Palette, type Rgb, withTerrain } from "./scene/palette.ts";
export { checkDrawable, type Picture, pictureOf, roomForLabels } from "./scene/picture.ts";
export type { Scene } from "./scene/scene.ts";
export { short } from "./scene/text-pen.ts";
export { cleanTitle } from "./scene/title.ts";
export { escaped, mazeToSvg } from "./svg/maze-to-svg.ts";
export { svgPath } from "./svg/svg-path.ts";
