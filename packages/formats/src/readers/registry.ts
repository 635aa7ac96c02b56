import { refusal } from "../facts/fact.ts";
import { textGuesser } from "../guess/guess-text.ts";
import type { Input } from "../reading/input.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { Reader } from "../reading/reader.ts";
import { bearingsJsonReader } from "./bearings-json.ts";
import { captionedTextReader } from "./captioned-text.ts";
import { cellListReader } from "./cell-list/cell-list.ts";
import { refuseForeign } from "./foreign.ts";
import { layoutReader } from "./layout/layout.ts";
import { levelReader } from "./level/level-reader.ts";
import { micromouseReader } from "./micromouse.ts";
import { movingAiReader } from "./moving-ai.ts";
import { imageReader } from "./picture/image.ts";
import { robotMapReader } from "./picture/robot-map.ts";
import { svgReader } from "./picture/svg.ts";
import { wallBitsReader } from "./wall-bits.ts";

/** Formats with a signature come first, then those that are recognised by their contents, and the guesser last. */
const READERS: readonly Reader[] = [
  imageReader,
  svgReader,
  robotMapReader,
  levelReader,
  movingAiReader,
  bearingsJsonReader,
  captionedTextReader,
  cellListReader,
  layoutReader,
  micromouseReader,
  wallBitsReader,
  textGuesser,
];

/** A file that has a signature goes to its own reader or is refused, whatever the options say. */
export function readerFor(input: Input, options: ReadOptions): Reader {
  const { inputFormat } = options;
  const signed = READERS.find((reader) => reader.hasSignature?.(input));
  if (signed === undefined) {
    refuseForeign(input);
    const isChosen = (reader: Reader): boolean | undefined =>
      inputFormat === undefined ? reader.fits?.(input, options) : reader.formats.includes(inputFormat);
    return (inputFormat === undefined ? READERS.find(isChosen) : READERS.findLast(isChosen)) as Reader;
  }
  if (inputFormat === undefined || signed.formats.includes(inputFormat)) return signed;
  throw refusal("other-format", { format: signed.formats[0], given: inputFormat });
}
