import type { Size } from "@bearings/core/internal/maze";
import { Coverage, outlineOf, type Placement } from "@bearings/render";
import { outlineLine } from "../text/outline-line.ts";
import type { Page } from "./page.ts";

const LEVELS = 255;

/** A page on white, with `scale` pixels to a point and three bytes to a pixel. Lines are drawn solid. */
export function pageToPixels(page: Page, scale: number): Size & { readonly data: Uint8Array } {
  const size = { width: Math.ceil(page.width * scale), height: Math.ceil(page.height * scale) };
  const data = new Uint8Array(3 * size.width * size.height).fill(255);
  const coverage = new Coverage(size, LEVELS);
  const placed = ({ origin: { x, y }, scale: unit }: Placement): Placement => ({
    origin: { x: x * scale, y: y * scale },
    scale: unit * scale,
  });
  /** Lays what is covered on the page, and clears it. */
  const paint = (colour: string): void => {
    const { levels } = coverage;
    const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
    for (let pixel = 0; pixel < levels.length; pixel++) {
      for (let channel = 0; channel < 3 && levels[pixel] > 0; channel++) {
        const at = 3 * pixel + channel;
        data[at] += Math.round(((channels[channel] - data[at]) * levels[pixel]) / LEVELS);
      }
    }
    levels.fill(0);
  };
  for (const drawing of page.drawings) {
    const place = placed(drawing);
    for (const figure of drawing.figures) {
      if (figure.lineWidth === undefined) coverage.fill(outlineOf(figure), place);
      else coverage.stroke(outlineOf(figure), place, figure.lineWidth * place.scale);
      paint(figure.colour);
    }
  }
  for (const { line, origin, size: scale, colour } of page.labels) {
    coverage.fill((pen) => outlineLine(pen, line), placed({ origin, scale }));
    paint(colour);
  }
  return { ...size, data };
}
