import { BearingsError } from "@bearings/core";
import { badArgument, printable, show } from "@bearings/core/internal/errors";
import { checkJsonSize } from "../../documents/check-json-size.ts";
import { jsonOf } from "../../documents/parse-document.ts";
import { isFileRefusal, notice, pastLimit, refusal } from "../../facts/fact.ts";
import { decodeText } from "../../reading/input.ts";
import { MAX_STRUCTURED_LENGTH } from "../../reading/limits.ts";
import { parseXml } from "../../reading/xml.ts";
import type { OpenFile } from "./level-data.ts";
import { jsonOfTmx } from "./tiled/tmx.ts";

/** A painted tile of LDtk takes four, so this is about a million of those. */
const MOST_BRACKETS = 2 ** 22;

/** A level, or a file that one names, as parsed JSON. Tiled's XML is turned into its JSON. */
export function dataOf(content: Uint8Array | string | object): unknown {
  if (content instanceof ArrayBuffer) return dataOf(new Uint8Array(content));
  if (typeof content !== "string" && !(content instanceof Uint8Array)) return content;
  if (content.length > MAX_STRUCTURED_LENGTH)
    throw pastLimit("large-structure", { limit: MAX_STRUCTURED_LENGTH / 2 ** 20 });
  const text = decodeText(content);
  if (/^\s*</.test(text)) return jsonOfTmx(parseXml(text));
  checkJsonSize(text, MOST_BRACKETS);
  return jsonOf(text);
}

/** Opens a file that a level names, and hands it to `read`. Any refusal names the file. */
export function readNamed<Result>(path: string, open: OpenFile | undefined, read: (data: unknown) => Result): Result {
  let content: ReturnType<OpenFile>;
  try {
    content = open?.(path);
  } catch (error) {
    throw refusal("unreadable-file", {
      path: show(path),
      cause: printable(String((error as Error)?.message ?? error)),
    });
  }
  if (content instanceof Promise)
    throw badArgument("open", "a function that answers at once: fetch the files first", open);
  if (content === undefined || content === null) throw refusal("missing-file", { path: show(path) });
  try {
    return read(dataOf(content));
  } catch (error) {
    if (!isFileRefusal(error)) throw error;
    throw new BearingsError(error.code, notice("bad-named-file", { path: show(path) }), [error]);
  }
}
