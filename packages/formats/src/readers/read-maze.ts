import { badArgument, checkChoice, checkOptions } from "@bearings/core/internal/errors";
import { Input } from "../reading/input.ts";
import { MAX_FILE_BYTES, pastLimit } from "../reading/limits.ts";
import { INPUT_FORMATS, type ReadOptions } from "../reading/options.ts";
import type { Reading } from "../reading/reader.ts";
import { readerFor } from "./registry.ts";

const OPTIONS: readonly (keyof ReadOptions)[] = ["inputFormat", "wall", "costs", "from", "to", "maxPositions"];

/** Reads a maze in any known form. Throws a BearingsError, which is a ReadError if the file itself is at fault. */
export function readMaze(content: Uint8Array | string, options: ReadOptions = {}): Reading {
  const { inputFormat, wall } = options;
  checkOptions(options, OPTIONS);
  if (inputFormat !== undefined) checkChoice("input format", inputFormat, INPUT_FORMATS);
  if (wall === "") throw badArgument("--wall", "at least one character", wall);
  if (content.length > MAX_FILE_BYTES) throw pastLimit("the file", MAX_FILE_BYTES / 2 ** 20, "MiB");
  const input = new Input(content);
  return readerFor(input, options).read(input, options);
}
