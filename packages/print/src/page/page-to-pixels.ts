import { IndexedRaster, PAPER, type Pen, type Placement } from "@bearings/render";
import { outlineLine } from "../text/outline-line.ts";
import type { Page } from "./page.ts";

/** A page on white, with `scale` pixels to a point. */
export function pageToPixels({ width, height, drawings, labels }: Page, scale: number): IndexedRaster {
  const raster = new IndexedRaster(
    { width: Math.ceil(width * scale), height: Math.ceil(height * scale) },
    PAPER.backdrop,
  );
  const placed = ({ x, y }: Placement["origin"], unit: number): Placement => ({
    origin: { x: x * scale, y: y * scale },
    scale: unit * scale,
  });
  for (const { figures, origin, scale: unit } of drawings) {
    for (const figure of figures) raster.paint(figure, placed(origin, unit));
  }
  for (const { line, origin, size, colour } of labels) {
    raster.paint({ colour, parts: [(pen: Pen): void => outlineLine(pen, line)] }, placed(origin, size));
  }
  return raster;
}
