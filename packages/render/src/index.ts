export { outlineDot, outlineStar } from "./outline/marks.ts";
export type { Pen } from "./outline/pen.ts";
export { polygon } from "./outline/pen.ts";
export {
  type Box,
  boundsOf,
  centreOf,
  grown,
  outlineFloor,
  outlinePosition,
  positionsIn,
  positionUnder,
  sizeOf,
} from "./outline/positions.ts";
export { outlineRoute } from "./outline/route.ts";
export { outlineWalls } from "./outline/walls.ts";
export { LINK_RADIUS, outlineOneWay } from "./outline/ways.ts";
export { fillColour, painted } from "./pdf/pdf-paint.ts";
export { PdfPen } from "./pdf/pdf-pen.ts";
export { Coverage, FULL, outlineOf, type Placement } from "./pixels/coverage.ts";
export type { Figure } from "./scene/figure.ts";
export type { Ink } from "./scene/inks.ts";
export { INK_NAMES, INKS, type InkName } from "./scene/inks.ts";
export { checkDrawable, type Picture, pictureOf } from "./scene/picture.ts";
export { weaveTint } from "./scene/terrain-figures.ts";
export { short } from "./scene/text-pen.ts";
export { cleanTitle } from "./scene/title.ts";
export { linkFigures, oneWayFigures } from "./scene/way-figures.ts";
export { escaped, mazeToSvg, type SvgOptions } from "./svg/maze-to-svg.ts";
export { svgPath } from "./svg/svg-path.ts";
