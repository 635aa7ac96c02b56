import { sketchPng } from "../../guess/picture/sketch-picture.ts";
import { readingOf } from "../../reading/ends.ts";
import type { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { isPng } from "./png-chunks.ts";

export const imageReader: Reader = {
  formats: ["png", "pixels"],
  takes: ["wall"],
  hasSignature: ({ bytes }: Input): boolean => isPng(bytes),
  read({ bytes }: Input, options: ReadOptions): Reading {
    const sketch = sketchPng(bytes, options);
    return { ...readingOf(sketch, options), picture: sketch.picture };
  },
};
