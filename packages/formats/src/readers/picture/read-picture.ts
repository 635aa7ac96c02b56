import { show } from "@bearings/core/internal/errors";
import { boardOf, MASKED } from "@bearings/core/internal/maze";
import {
  type Colour,
  type Drawing,
  drawingOf,
  findGrid,
  type Hints,
  hasTwoOpenings,
  isOccupancyMap,
  isSliver,
  isWalled,
  looksLikeMaze,
  occupancyMapOf,
  type Pixels,
  parseColour,
  sheetOf,
} from "@bearings/pictures";
import { badOption, refusal } from "../../facts/fact.ts";
import { itemsOfText, setting, textOfCrop } from "../../reading/advice.ts";
import type { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import { progressBetween } from "../../reading/progress.ts";
import type { Reading } from "../../reading/reader.ts";
import { readDrawing } from "./read-drawing.ts";
import { readGrid, readPixels } from "./read-grid.ts";

/** A picture whose tiles have fewer pixels a side than this is too small to be traced. */
const LEAST_TRACED_PITCH = 4;

/** Reads a picture without a stamp: as a grid if one explains it, and otherwise as a drawing. */
export function readPicture(input: Input, pixels: Pixels, options: ReadOptions): Reading {
  const { inputFormat, wall, floor, onProgress } = options;
  const hints = hintsOf(options, pixels);
  const sheet = input.remember("sheet", hints, () => sheetOf(pixels, hints));
  if (inputFormat === "pixels") return readPixels(pixels, sheet, options);
  const isMap = inputFormat !== "png" && (wall ?? floor) === undefined && isOccupancyMap(pixels);
  const traced = (): Drawing | undefined =>
    input.remember("drawing", [hints, isMap], () =>
      isMap ? occupancyMapOf(sheet.pixels, sheet.origin) : drawingOf(sheet),
    );

  const found =
    isMap || inputFormat === "drawing"
      ? undefined
      : input.remember("grid", hints, () => findGrid(sheet, progressBetween(options, 0, 0.7).onProgress));
  if (found !== undefined) {
    const { walls, layout } = found.grid;
    // The given ends are ignored here, since they are tiles in one reading and pixels in the other.
    const isMasked = (): boolean =>
      boardOf(readGrid(pixels, sheet, found, { ...options, from: undefined, to: undefined }).maze).kinds.includes(
        MASKED,
      );
    const isOpen =
      inputFormat !== "png" && !isWalled(walls) && layout.columns.pitch >= LEAST_TRACED_PITCH && !isMasked();
    // Such a grid may include the paper around a maze, and a route would then go around the outside.
    const drawing = isOpen ? traced() : undefined;
    if (drawing === undefined || !looksLikeMaze(drawing) || !hasTwoOpenings(drawing))
      return readGrid(pixels, sheet, found, options);
  }
  if (inputFormat === "png") throw refusal("no-image-grid", { advice: [setting("inputFormat", "drawing")] });

  const noMaze = refusal("no-image-maze", { advice: [setting("inputFormat", "pixels")] });
  if (inputFormat !== "drawing" && isSliver(sheet.pixels)) throw noMaze;
  const drawing = traced();
  if (drawing === undefined) throw refusal("blank-image");
  onProgress?.(0.8);
  const isAskedFor = inputFormat === "drawing" || (options.from !== undefined && options.to !== undefined);
  const reading = readDrawing(pixels, drawing, options);
  onProgress?.(0.9);
  return isAskedFor || looksLikeMaze(drawing) ? reading : { ...reading, doubt: noMaze };
}

export function hintsOf({ wall, floor, crop }: ReadOptions, { width, height }: Pixels): Hints {
  const hints = { walls: coloursOf(wall, "wall"), floors: coloursOf(floor, "floor") };
  if (crop === undefined) return hints;
  if (crop.x >= width || crop.y >= height) throw badOption("crop-outside", { crop: textOfCrop(crop), width, height });
  const [right, bottom] = [Math.min(crop.x + crop.width, width), Math.min(crop.y + crop.height, height)];
  return { ...hints, crop: { left: crop.x, top: crop.y, right, bottom } };
}

const coloursOf = (text: string | undefined, option: string): Colour[] =>
  (text === undefined ? [] : itemsOfText(text)).map((name) => {
    const colour = parseColour(name);
    if (colour === undefined) throw badOption("bad-colour", { option, typed: show(name) });
    return colour;
  });
