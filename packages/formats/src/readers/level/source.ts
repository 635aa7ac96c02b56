import { checkJsonSize } from "../../documents/check-json-size.ts";
import { jsonOf } from "../../documents/parse-document.ts";
import { bytesOf, checkStructuredLength, decodeText } from "../../reading/input.ts";
import { parseXml } from "../../reading/xml.ts";
import { jsonOfTmx } from "./tiled/tmx.ts";

/** A painted LDtk tile takes four brackets, so this limit allows about a million tiles. */
const MOST_BRACKETS = 2 ** 22;

/** A level, or a file that one names, as parsed JSON. Tiled's XML is turned into its JSON. */
export function dataOf(content: Uint8Array | string | object): unknown {
  if (typeof content !== "string" && !(content instanceof Uint8Array)) {
    return content instanceof ArrayBuffer || ArrayBuffer.isView(content) ? dataOf(bytesOf(content)) : content;
  }
  checkStructuredLength(content.length);
  const text = decodeText(content);
  if (/^\s*</.test(text)) return jsonOfTmx(parseXml(text));
  checkJsonSize(text, MOST_BRACKETS);
  return jsonOf(text);
}
