import { refusal } from "../../facts/fact.ts";
import { isSliver, type Pixels } from "../../raster/pixels.ts";
import { setting } from "../../reading/advice.ts";
import { readingOf } from "../../reading/ends.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressBetween } from "../../reading/progress.ts";
import type { Reading } from "../../reading/reader.ts";
import { drawingOf } from "../drawing/drawing.ts";
import { kindOfDrawing } from "../drawing/kind.ts";
import { readDrawing } from "../drawing/read-drawing.ts";
import { findGrid } from "./find-grid.ts";
import { type PictureSketch, sketchFound, sketchPixels } from "./sketch-picture.ts";

/** A picture that does not say what it is: a grid if one accounts for it, or else a drawing if it is plainly one. */
export function readPicture(pixels: Pixels, options: ReadOptions): Reading {
  const { inputFormat, wall } = options;
  if (inputFormat === "pixels") return readingOfPicture(sketchPixels(pixels, options), options);
  const found = inputFormat === "drawing" ? undefined : findGrid(pixels, progressBetween(options, 0, 0.7));
  if (found !== undefined) return readingOfPicture(sketchFound(pixels, found, options), options);

  const advice = [setting("inputFormat", "drawing")];
  const noMaze = refusal("no-image-maze", { advice, otherAdvice: [setting("inputFormat", "pixels")] });
  if (inputFormat !== "drawing" && isSliver(pixels)) throw noMaze;
  const drawing = drawingOf(pixels, wall);
  if (drawing === undefined) throw refusal("blank-image");
  if (inputFormat !== "drawing") {
    const kind = kindOfDrawing(drawing);
    if (kind === "other") throw noMaze;
    if (kind === "square" || inputFormat === "png") throw refusal("no-image-grid", { advice });
  }
  const reading = readDrawing(drawing, progressBetween(options, 0.75, 1));
  const axis = (count: number) => ({ origin: 0, pitch: 1, count, thickness: 0 });
  const layout = { shape: "blocks", columns: axis(pixels.width), rows: axis(pixels.height) } as const;
  const { corridor, factor, wallColour } = drawing;
  return { ...reading, picture: { pixels, layout, corridor: corridor * factor, wallColour, canBeStamped: false } };
}

export const readingOfPicture = (sketch: PictureSketch, options: ReadOptions): Reading => ({
  ...readingOf(sketch, options),
  picture: sketch.picture,
});
