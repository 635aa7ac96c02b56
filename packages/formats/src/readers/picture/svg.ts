import { paintSvg } from "@bearings/pictures";
import { storedInSvg } from "../../documents/svg-note.ts";
import { notice } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { readingOfMaze } from "../../reading/ends.ts";
import type { Input } from "../../reading/input.ts";
import { checkStructuredLength } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { parseXml, rootNameOf } from "../../reading/xml.ts";
import { readPicture } from "./read-picture.ts";

export const svgReader: Reader = {
  formats: ["svg", "png", "pixels", "drawing"],
  takes: ["wall", "tileCosts", "crop"],
  hasSignature: (input: Input): boolean => /^\s*</.test(input.head) && rootNameOf(input.text) === "svg",
  read(input: Input, options: ReadOptions): Reading {
    const { inputFormat = "svg", wall, floor, crop } = options;
    const isAsStored = inputFormat === "svg" && (wall ?? floor ?? crop) === undefined;
    const stored = isAsStored ? storedInSvg(input.text, options.maxPositions) : undefined;
    if (stored !== undefined) {
      const notices = [notice("stored-in-svg", { advice: [setting("inputFormat", "png")] })];
      return { ...readingOfMaze(stored.maze, "svg", options), diagonals: stored.diagonals, notices };
    }
    checkStructuredLength(input.text.length);
    const { pixels, isResized } = input.remember("svg", undefined, () => paintSvg(parseXml(input.text)));
    const reading = readPicture(input, pixels, options);
    const isInPixels = reading.format !== "png" || crop !== undefined;
    const resized =
      isResized && isInPixels ? [notice("resized-svg", { width: pixels.width, height: pixels.height })] : [];
    return {
      ...reading,
      format: reading.format === "png" ? "svg" : reading.format,
      notices: [...resized, ...reading.notices],
    };
  },
};
