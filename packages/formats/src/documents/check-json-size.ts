import { pastLimit } from "../facts/fact.ts";
import { MAX_JSON_PARTS } from "../reading/limits.ts";

const MAX_DEPTH = 64;

const [QUOTE, BACKSLASH, COMMA, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = new TextEncoder().encode(
  '"\\,[]{}',
);

/**
 * Refuses what would take `JSON.parse` many seconds and gigabytes. Whether the text is JSON at all is left to that.
 * A text whose length is already bounded may be held to `mostBrackets` alone.
 */
export function checkJsonSize(text: string, mostBrackets?: number): void {
  const limit = mostBrackets ?? MAX_JSON_PARTS;
  const countsAll = mostBrackets === undefined;
  /** The number of commas so far in each open list or object. */
  const commas = new Uint32Array(MAX_DEPTH + 1);
  let depth = 0;
  let parts = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) {
      parts += Number(countsAll);
      for (at++; at < text.length && text.charCodeAt(at) !== QUOTE; at++) if (text.charCodeAt(at) === BACKSLASH) at++;
    } else if (code === OPEN_LIST || code === OPEN_OBJECT) {
      parts++;
      if (++depth > MAX_DEPTH) throw pastLimit("deep-json", { limit: MAX_DEPTH });
      commas[depth] = 0;
    } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
      if (--depth <= 0) return;
    } else if (code === COMMA && countsAll && ++commas[depth] >= MAX_JSON_PARTS) {
      throw pastLimit("long-json-list", { limit: MAX_JSON_PARTS });
    }
    if (parts > limit) throw pastLimit("many-json-parts", { limit });
  }
}
