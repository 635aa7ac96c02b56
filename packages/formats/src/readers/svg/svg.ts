import { storedInSvg } from "../../documents/svg-note.ts";
import { notice, refusal } from "../../facts/fact.ts";
import { readPicture } from "../../guess/picture/read-picture.ts";
import { setting } from "../../reading/advice.ts";
import { moveEnds } from "../../reading/ends.ts";
import type { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { rootNameOf } from "../../reading/xml.ts";
import { rasterise } from "./rasterise.ts";

export const svgReader: Reader = {
  formats: ["svg", "png", "pixels", "drawing"],
  takes: ["wall"],
  hasSignature: ({ head }: Input): boolean => rootNameOf(head) === "svg",
  read({ text }: Input, options: ReadOptions): Reading {
    const { inputFormat = "svg" } = options;
    const stored = inputFormat === "svg" ? storedInSvg(text, options.maxPositions) : undefined;
    if (stored !== undefined) {
      const notices = [notice("stored-in-svg", { advice: [setting("inputFormat", "png")] })];
      return { ...stored, maze: moveEnds(stored.maze, options), format: "svg", notices };
    }
    const { pixels, isResized } = rasterise(text);
    if (pixels.data.every((value, at) => value === pixels.data[at % 4])) throw refusal("blank-svg");
    const reading = readPicture(pixels, options);
    if (reading.format === "png") return { ...reading, format: "svg" };
    const resized = isResized ? [notice("resized-svg", { width: pixels.width, height: pixels.height })] : [];
    return { ...reading, notices: [...resized, ...reading.notices] };
  },
};
