import { sketchPng } from "../../guess/picture/sketch-picture.ts";
import type { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { readingOf } from "../../reading/reading-of.ts";
import { isPng } from "./png-chunks.ts";

export const imageReader: Reader = {
  name: "a PNG",
  formats: ["png", "pixels"],
  hasSignature: ({ bytes }: Input): boolean => isPng(bytes),
  read({ bytes }: Input, options: ReadOptions): Reading {
    const sketch = sketchPng(bytes, options);
    return { ...readingOf(sketch, options), picture: sketch.picture };
  },
};
