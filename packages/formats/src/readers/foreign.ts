import { refusal } from "../facts/fact.ts";
import type { Input } from "../reading/input.ts";

/** Patterns for the first bytes, decoded as UTF-8, of files that people may try to open but no reader supports. */
const FOREIGN_FILES = [
  [/^(RIFF.{1,4}WEBP|.{4}ftyp(hei|mif|avi)|II\*\0|MM\0\*)/s, "foreign-image"],
  [/^\s*(return\s*\{[^}]{0,200}tiledversion|\(function\(name,data\)|\[gd_scene|\{\s*"ogmoVersion")/, "foreign-level"],
  [/^%PDF-/, "foreign-pdf"],
  [/^\s*<(\?xml|svg|!doctype|html)/i, "foreign-markup"],
  [/^PK.{1,8}\0/s, "foreign-archive"],
  [/\0/, "not-text"],
] as const;

/** Refuses a file whose signature no reader knows, so that it too never reaches a guesser. */
export function refuseForeign({ head }: Input): void {
  const foreign = FOREIGN_FILES.find(([pattern]) => pattern.test(head));
  if (foreign !== undefined) throw refusal(foreign[1]);
}
