import { OWN_FORMAT_PREFIX } from "../documents/parse-document.ts";
import { sumOf } from "../guess/picture/counts.ts";
import { isPng } from "../readers/image/png-chunks.ts";
import { MAX_JSON_PARTS, MAX_LINES, MAX_ROW_LENGTH } from "./limits.ts";

/** Bytes of heap, rounded up from what V8 takes. A record is a line or a pair of brackets, and all that is made of it. */
const COST = { record: 800, characterOfRow: 64, emoji: 48, besideEmoji: 16, jsonValue: 24 };

/** Source code is copied to drop its comments, and JSON's strings are copied and joined. */
const COPIES_OF_BRACKETED = 3;

const [LINE_FEED, RETURN, COMMA, QUOTE, OPEN, CLOSE] = new TextEncoder().encode('\n\r,"{}');
/** Setting this bit turns square brackets into curly ones. */
const CURLY = 0x20;
const PREFIX = new TextEncoder().encode(OWN_FORMAT_PREFIX);

/**
 * About how much JavaScript heap any reader of this package needs for a file, from one pass over its bytes. Pixels and
 * mazes lie outside the heap. Counts stop at the limits, where a reader refuses the file.
 */
export function heapToRead(bytes: Uint8Array): number {
  if (isPng(bytes)) return 0;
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
  /** The most bytes without a line break or a closing bracket. */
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
  const counts = new Uint32Array(256);
  // Passing over the other bytes takes a fraction of the time.
  const isCounted = new Uint8Array(256).fill(1, 0x80);
  for (const byte of [LINE_FEED, RETURN, COMMA, QUOTE, OPEN, OPEN - CURLY, CLOSE, CLOSE - CURLY]) isCounted[byte] = 1;
  let longestRow = 0;
  let rowStart = 0;
  let isDocument = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (isCounted[byte] === 0) continue;
    counts[byte]++;
    if (byte === LINE_FEED || byte === RETURN || (byte | CURLY) === CLOSE) {
      longestRow = Math.max(longestRow, at - rowStart);
      rowStart = at;
    } else if (byte === QUOTE && bytes[at + 1] === PREFIX[0]) {
      isDocument ||= hasPrefixAt(bytes, at + 1);
    }
  }
  const between = (first: number, end: number): number => sumOf(counts.subarray(first, end));
  return {
    lines: Math.max(counts[LINE_FEED], counts[RETURN]),
    brackets: counts[OPEN] + counts[OPEN - CURLY],
    commas: counts[COMMA],
    longestRow: Math.max(longestRow, bytes.length - rowStart),
    // In a file that is not UTF-8, each stray byte becomes a character.
    continuations: Math.min(between(0x80, 0xc0), 3 * between(0xc0, 0xf8)),
    emoji: between(0xf0, 0xf8),
    isAscii: between(0x80, 0x100) === 0,
    hasNoBreakSpaces: counts[0xc2] > 0,
    isDocument,
  };
}

function hasPrefixAt(bytes: Uint8Array, start: number): boolean {
  return PREFIX.every((byte, index) => bytes[start + index] === byte);
}
