import { textGuesser } from "../guess/guess-text.ts";
import type { Input } from "../reading/input.ts";
import type { ReadOptions } from "../reading/options.ts";
import { ReadError } from "../reading/read-error.ts";
import type { Reader } from "../reading/reader.ts";
import { bearingsJsonReader } from "./bearings-json.ts";
import { refuseForeign } from "./foreign.ts";
import { imageReader } from "./image/image.ts";
import { movingAiReader } from "./moving-ai.ts";

/** Formats with a signature come first, those that are cheapest to tell before the others. The guesser comes last. */
const READERS: readonly Reader[] = [imageReader, bearingsJsonReader, movingAiReader, textGuesser];

/** A file that has a signature goes to its own reader or is refused, whatever the options say. */
export function readerFor(input: Input, { inputFormat }: ReadOptions): Reader {
  if (!imageReader.hasSignature?.(input)) refuseForeign(input);
  const serves = ({ formats }: Reader): boolean => inputFormat === undefined || formats.includes(inputFormat);
  const signed = READERS.find((reader) => reader.hasSignature?.(input));
  if (signed === undefined) return READERS.findLast(serves) as Reader;
  if (serves(signed)) return signed;
  throw new ReadError(`this is ${signed.name}, not ${inputFormat}; leave out --input-format`, "inputFormat");
}
