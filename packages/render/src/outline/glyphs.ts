import type { Point } from "@bearings/core";
import type { Pen } from "./pen.ts";

/*
 * The letters of keys and links, and the digits of floors, as strokes, so that no back end needs a font for them.
 * A point is two digits, x from 0 to 4 and y from 0 to 6. The pen lifts at a comma.
 */
const GLYPHS: Readonly<Record<string, string>> = {
  ...{ A: "06 20 46,14 34", B: "03 33 44 45 36 06 00 30 41 42 33", C: "41 30 10 01 05 16 36 45" },
  ...{ D: "00 20 42 44 26 06 00", F: "06 00 40,03 33", H: "00 06,40 46,03 43", J: "40 45 36 16 05" },
  ...{ K: "00 06,40 04,13 46", L: "00 06 46", M: "06 00 24 40 46", N: "06 00 46 40", T: "00 40,20 26" },
  ...{ Q: "10 30 41 45 36 16 05 01 10,24 46", R: "06 00 30 41 42 33 03,23 46", U: "00 05 16 36 45 40" },
  ...{ Y: "00 23 40,23 26", Z: "00 40 06 46", 0: "10 30 41 45 36 16 05 01 10", 1: "11 20 26,16 36" },
  ...{ 2: "01 10 30 41 42 06 46", 3: "01 10 30 41 42 33 23,33 44 45 36 16 05", 4: "36 30 04 44" },
  ...{ 5: "40 00 02 32 43 45 36 06", 6: "30 10 01 05 16 36 45 44 33 03", 7: "00 40 16" },
  ...{ 8: "13 02 01 10 30 41 42 33 13 04 05 16 36 45 44 33", 9: "16 36 45 41 30 10 01 02 13 43" },
};

/** Strokes for capitals and digits that are `height` tall, centred on a point. */
export function outlineText(pen: Pen, text: string, centre: Point, height: number): void {
  const unit = height / 6;
  for (const [index, glyph] of [...text].entries()) {
    const left = centre.x + (6 * index + 1 - 3 * text.length) * unit;
    for (const stroke of GLYPHS[glyph].split(",")) {
      for (const [step, [x, y]] of stroke.split(" ").entries()) {
        pen[step === 0 ? "moveTo" : "lineTo"](left + Number(x) * unit, centre.y + (Number(y) - 3) * unit);
      }
    }
  }
}
