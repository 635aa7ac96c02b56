import { OWN_FORMAT_PREFIX } from "../documents/parse-document.ts";
import { sumOf } from "../guess/picture/counts.ts";
import { isImage } from "../readers/image/decode-image.ts";
import { MAX_JSON_PARTS, MAX_LINES, MAX_ROW_LENGTH } from "./limits.ts";

/** Bytes of heap, rounded up from what V8 takes. A record is a line or a pair of brackets, and all that is made of it. */
const COST = { record: 800, characterOfRow: 64, emoji: 48, besideEmoji: 16, jsonValue: 24 };

/** Source code is copied to drop its comments, and JSON's strings are copied and joined. */
const COPIES_OF_BRACKETED = 3;

const QUOTE = '"'.charCodeAt(0);
const PREFIX = new TextEncoder().encode(OWN_FORMAT_PREFIX);

/**
 * About how much JavaScript heap any reader of this package needs for a file, from a count of its bytes. Pixels and
 * mazes lie outside the heap. Counts stop at the limits, where a reader refuses the file.
 */
export function heapToRead(bytes: Uint8Array): number {
  if (isImage(bytes)) return 0;
  const { lines, brackets, commas, longestRow, continuations, emoji, isAscii, hasNoBreakSpaces, isDocument } =
    censusOf(bytes);
  const text = (bytes.length - continuations + emoji) * (isAscii ? 1 : 2);
  if (isDocument) {
    return COPIES_OF_BRACKETED * text + COST.record * Math.min(brackets, MAX_JSON_PARTS) + COST.jsonValue * commas;
  }
  return (
    ((brackets > 0 ? COPIES_OF_BRACKETED : 1) + Number(hasNoBreakSpaces)) * text +
    COST.record * (Math.min(lines, MAX_LINES) + Math.min(brackets, MAX_LINES)) +
    COST.characterOfRow * Math.min(longestRow, MAX_ROW_LENGTH) +
    COST.emoji * emoji +
    COST.besideEmoji * Math.min(emoji * longestRow, bytes.length - continuations)
  );
}

interface Census {
  readonly lines: number;
  /** Opening ones. */
  readonly brackets: number;
  readonly commas: number;
  /** At least the most bytes without a line break or a closing bracket. */
  readonly longestRow: number;
  /** Bytes that begin no character. */
  readonly continuations: number;
  /** Characters of four bytes. */
  readonly emoji: number;
  readonly isAscii: boolean;
  /** Or other characters with their first byte. Lines are copied to replace them. */
  readonly hasNoBreakSpaces: boolean;
  readonly isDocument: boolean;
}

function censusOf(bytes: Uint8Array): Census {
  const [lineFeeds, returns, lists, objects, listEnds, objectEnds] = [..."\n\r[{]}"].map((sign) =>
    occurrences(bytes, sign),
  );
  const isDocument = objects.count > 0 && hasPrefix(bytes);
  const counts = countsBeyondAscii(bytes);
  const between = (first: number, end: number): number => sumOf(counts.subarray(first, end));
  return {
    lines: Math.max(lineFeeds.count, returns.count),
    brackets: lists.count + objects.count,
    commas: isDocument ? occurrences(bytes, ",", Infinity).count : 0,
    longestRow: Math.min(...[lineFeeds, returns, listEnds, objectEnds].map(({ longestGap }) => longestGap)),
    // In a file that is not UTF-8, each stray byte becomes a character.
    continuations: Math.min(between(0x80, 0xc0), 3 * between(0xc0, 0xf8)),
    emoji: between(0xf0, 0xf8),
    isAscii: between(0x80, 0x100) === 0,
    hasNoBreakSpaces: counts[0xc2] > 0,
    isDocument,
  };
}

function occurrences(
  bytes: Uint8Array,
  sign: string,
  most: number = MAX_JSON_PARTS,
): { count: number; longestGap: number } {
  const byte = sign.charCodeAt(0);
  let [count, longestGap, last] = [0, 0, -1];
  for (let at = bytes.indexOf(byte); at !== -1 && count < most; at = bytes.indexOf(byte, at + 1), count++) {
    longestGap = Math.max(longestGap, at - last);
    last = at;
  }
  return { count, longestGap: Math.max(longestGap, bytes.length - last) };
}

/** Passes over ASCII four bytes at a time. */
function countsBeyondAscii(bytes: Uint8Array): Uint32Array {
  const counts = new Uint32Array(256);
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const end = bytes.length - (bytes.length % 4);
  for (let at = 0; at < end; at += 4) {
    const word = words.getInt32(at, true);
    if ((word & 0x80808080) !== 0) for (let shift = 0; shift < 32; shift += 8) counts[(word >> shift) & 0xff]++;
  }
  for (const byte of bytes.subarray(end)) counts[byte]++;
  return counts;
}

function hasPrefix(bytes: Uint8Array): boolean {
  for (let at = bytes.indexOf(PREFIX[0]); at !== -1; at = bytes.indexOf(PREFIX[0], at + 1)) {
    if (bytes[at - 1] === QUOTE && PREFIX.every((byte, index) => bytes[at + index] === byte)) return true;
  }
  return false;
}
