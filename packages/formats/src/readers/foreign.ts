import type { Input } from "../reading/input.ts";
import { ReadError } from "../reading/read-error.ts";

/** Files that people take for mazes and that no reader opens, by their first bytes as UTF-8 decodes them. */
const FOREIGN_FILES: readonly (readonly [RegExp, string])[] = [
  [/^\ufffd{3}.\0|^\ufffd{3}.{1,4}(JFIF|Exif)/s, "this is a JPEG, which blurs walls; save the original as a PNG"],
  [/^(GIF8[79]a|RIFF.{1,4}WEBP|BM.{1,4}\0\0)/s, "this is an image, but not a PNG; save it as one"],
  [/^%PDF-|^\s{0,9}(<\?xml|<svg)/, "this is a vector drawing; export it as a PNG, or use the maze's code"],
  [/^PK.{1,8}\0/s, "this is a spreadsheet or an archive; save the maze as CSV or text"],
  [/\0|^([^\ufffd]*\ufffd){100}/, "this is not UTF-8 text or a PNG; if it is text, save it as UTF-8"],
];

export function refuseForeign({ head }: Input): void {
  const foreign = FOREIGN_FILES.find(([pattern]) => pattern.test(head));
  if (foreign !== undefined) throw new ReadError(foreign[1]);
}
