// PDF has an entry of its own, @bearings/render-vector/pdf, so that nothing here loads pdf-lib.

export type { Pen } from "./outline/pen.ts";
export { type Box, centreOf, outlineFloor, outlinePosition, positionsIn, positionUnder } from "./outline/positions.ts";
export { outlineRoute } from "./outline/route.ts";
export { outlineWalls } from "./outline/walls.ts";
export { LINK_RADIUS, outlineOneWay } from "./outline/ways.ts";
export type { Page } from "./page/page.ts";
export { LAST_FIRST_PAGE, lengthInPoints, PER_PAGE_CHOICES, type PerPage, paperSize } from "./page/paper.ts";
export type { Figure } from "./picture/figure.ts";
export { INK_NAMES, INKS, type InkName } from "./picture/inks.ts";
export { checkDrawable } from "./picture/picture.ts";
export { weaveTint } from "./picture/terrain-figures.ts";
export { linkFigures, oneWayFigures } from "./picture/way-figures.ts";
export { escaped, mazeToSvg, type SvgOptions } from "./svg/maze-to-svg.ts";
export { svgPath } from "./svg/svg-path.ts";
