import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { refusal } from "../facts.ts";
import { lightnessOf } from "../raster/colour.ts";
import { blankPixels, type Pixels } from "../raster/pixels.ts";
import { fillPolygons, type Paint, strokeOf } from "../raster/polygons.ts";
import { quantile } from "../raster/runs.ts";
import { type Element, tooIntricate } from "./element.ts";
import { type Figure, figuresOf, viewBoxOf } from "./figures.ts";
import { lengthOf } from "./shapes.ts";

/** An SVG that would be shown smaller than this, or with lines finer than a pixel, is enlarged. */
const LEAST_SIDE = 300;
const [USUAL_SIDE, LONGEST_SIDE] = [1200, 4096];
/** The limit on pixels painted. */
const MOST_WORK = 2 ** 27;

/** Paints an SVG at the size at which a browser shows it, if that is good for reading. Otherwise `isResized` is set. */
export function paintSvg(root: Element): { pixels: Pixels; isResized: boolean } {
  const { attributes } = root;
  const stated = { width: lengthOf(attributes.width), height: lengthOf(attributes.height) };
  const viewBox = viewBoxOf(attributes.viewBox) ?? viewBoxOf(`0 0 ${stated.width} ${stated.height}`);
  const { figures, background } = figuresOf(root, viewBox ?? stated);
  const box = viewBox ?? boxOf(figures);
  const { width, height } = box;
  if (!(width * height > 0 && Number.isFinite(width * height))) throw refusal("blank-svg");

  const side = Math.max(width, height);
  const fits = [stated.width / width, stated.height / height].filter((fit) => fit > 0);
  const shown = fits.length > 0 ? Math.min(...fits) : 1;
  const usualLine =
    quantile(
      figures.flatMap(({ stroke, strokeWidth }) => (stroke && strokeWidth > 0 ? [strokeWidth] : [])),
      0.5,
    ) || Infinity;
  const isFit = shown * side >= LEAST_SIDE && shown * usualLine >= 1;
  const wanted = isFit ? shown : shown * Math.ceil(Math.max(USUAL_SIDE / (shown * side), 1 / (shown * usualLine)));
  const scale = Math.min(wanted, LONGEST_SIDE / side);

  const pixels = blankPixels(Math.ceil(scale * width), Math.ceil(scale * height));
  pixels.data.fill(255);
  let work = 0;
  const paint = (polygons: readonly (readonly Point[])[], rule: Figure["rule"], ink: Paint): void =>
    fillPolygons(pixels, polygons, rule, ink, (amount) => {
      work += amount;
      if (!(work <= MOST_WORK)) throw tooIntricate();
    });
  const sheet = [
    { x: 0, y: 0 },
    { x: pixels.width, y: 0 },
    { x: pixels.width, y: pixels.height },
    { x: 0, y: pixels.height },
  ];
  paint([sheet], "nonzero", background ?? backdropFor(figures));
  for (const { lines, fill, rule, stroke, strokeWidth, hasCaps } of figures) {
    const placed = lines.map((line) => line.map(({ x, y }) => ({ x: scale * (x - box.x), y: scale * (y - box.y) })));
    if (fill) paint(placed, rule, fill);
    if (!stroke) continue;
    // A wall that lies along the very edge must still cover a row of pixels.
    const within = (at: number, size: number): number =>
      Math.abs(at - size / 2) <= size / 2 ? Math.min(Math.max(at, 0.5), size - 0.5) : at;
    for (const line of placed) {
      const kept = line.map(({ x, y }) => ({ x: within(x, pixels.width), y: within(y, pixels.height) }));
      for (const stretch of strokeOf(kept, Math.max(Math.round(scale * strokeWidth), 1), hasCaps))
        paint([stretch], "nonzero", stroke);
    }
  }
  if (pixels.data.every((value, at) => value === pixels.data[at % 4])) throw refusal("blank-svg");
  return { pixels, isResized: scale !== shown };
}

/** From the origin to the far side of all that is drawn. */
function boxOf(figures: readonly Figure[]): Point & Size {
  let [right, bottom] = [0, 0];
  for (const { lines, strokeWidth } of figures) {
    for (const { x, y } of lines.flat())
      [right, bottom] = [Math.max(right, x + strokeWidth), Math.max(bottom, y + strokeWidth)];
  }
  return { x: 0, y: 0, width: right, height: bottom };
}

/** White, unless all that is drawn is light, as for a dark page. */
function backdropFor(figures: readonly Figure[]): Paint {
  const isLight = (paint: Paint | undefined): boolean => paint === undefined || lightnessOf(...paint.colour) > 240;
  const level = figures.every(({ fill, stroke }) => isLight(fill) && isLight(stroke)) ? 0 : 255;
  return { colour: [level, level, level], opacity: 1 };
}
