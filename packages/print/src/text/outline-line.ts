import type { Point } from "@bearings/core";
import type { Pen } from "@bearings/render";
import type { Line } from "./typesetter.ts";

/** Enough for letters a few dozen pixels tall. */
const CHORDS = [0.25, 0.5, 0.75, 1];

/** Outlines a line's letters in straight strokes, to be filled. The unit is an em, from the start of the baseline. */
export function outlineLine(pen: Pen, { glyphs }: Line): void {
  for (const {
    face: { outlines: font },
    id,
    x,
    y,
  } of glyphs) {
    let at: Point = { x, y };
    for (const { command, args } of font.getGlyph(id).path.commands) {
      const points = Array.from({ length: args.length / 2 }, (_, index) => ({
        x: x + args[2 * index] / font.unitsPerEm,
        y: -y - args[2 * index + 1] / font.unitsPerEm,
      }));
      if (command === "closePath") pen.closePath();
      else if (command === "moveTo") pen.moveTo(points[0].x, points[0].y);
      else for (const point of CHORDS.map((share) => alongCurve([at, ...points], share))) pen.lineTo(point.x, point.y);
      at = points.at(-1) ?? at;
    }
  }
}

/** De Casteljau's algorithm, for a Bézier curve of any degree. */
function alongCurve(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return controls[0];
  const between = (to: Point, index: number): Point => {
    const { x, y } = controls[index];
    return { x: x + (to.x - x) * share, y: y + (to.y - y) * share };
  };
  return alongCurve(controls.slice(1).map(between), share);
}
