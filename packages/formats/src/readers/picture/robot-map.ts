import { printable } from "@bearings/core/internal/errors";
import { occupancyMapOf, sheetOf } from "@bearings/pictures";
import { load } from "js-yaml";
import * as v from "valibot";
import { checked } from "../../documents/parse-document.ts";
import { refusal } from "../../facts/fact.ts";
import type { Input } from "../../reading/input.ts";
import { readNamed } from "../../reading/named-file.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { decodeWithin } from "./image.ts";
import { readDrawing } from "./read-drawing.ts";
import { hintsOf } from "./read-picture.ts";

const MapSchema = v.object({
  image: v.string(),
  free_thresh: v.number(),
  negate: v.optional(v.union([v.boolean(), v.number()]), false),
  mode: v.optional(v.picklist(["trinary", "scale", "raw"]), "trinary"),
});

/** The YAML file of a ROS map, which names an image and says which of its greys are free. */
export const robotMapReader: Reader = {
  formats: ["drawing"],
  takes: ["crop"],
  hasSignature: ({ head }: Input): boolean =>
    /^\s*image\s*:/m.test(head) && /^\s*(resolution|free_thresh)\s*:/m.test(head),
  read(input: Input, options: ReadOptions): Reading {
    const { image, free_thresh: threshold, negate, mode } = checked("ROS", MapSchema, yamlOf(input.head));
    const pixels = input.remember("pixels", image, () =>
      readNamed(image, options.open, (content) =>
        decodeWithin(content instanceof Uint8Array ? content : new Uint8Array(), options),
      ),
    );
    const isFree = (grey: number, alpha: number): boolean => {
      const occupancy = mode === "raw" ? grey / 100 : negate ? grey / 255 : 1 - grey / 255;
      return occupancy < threshold && (mode !== "scale" || alpha === 255);
    };
    const sheet = sheetOf(pixels, hintsOf({ crop: options.crop }, pixels));
    return readDrawing(pixels, occupancyMapOf(sheet.pixels, sheet.origin, isFree), options);
  },
};

function yamlOf(text: string): unknown {
  try {
    return load(text);
  } catch (error) {
    const { message, mark } = error as Error & { mark?: { line: number } };
    throw refusal("not-yaml", { cause: printable(message.split("\n")[0]), line: mark ? mark.line + 1 : 0 });
  }
}
