import { Decompress as Inflate } from "fflate";

/** A streaming decompressor. */
type Unpacker = new (take: (part: Uint8Array) => void) => { push(piece: Uint8Array, isLast?: boolean): unknown };

/** Deflate expands a byte to at most about a thousand, so a slice of this size overshoots a limit only a little. */
const SLICE = 2 ** 14;

/**
 * Unpacks a stream that should hold just `size` bytes, and stops as soon as it holds more. The parts are what it held,
 * or undefined if that was too much. Throws the library's own error on a damaged stream.
 */
export function unpackBounded(
  pieces: readonly Uint8Array[],
  size: number,
  // fflate tells zlib from gzip by the header.
  Unpacker: Unpacker = Inflate,
): Uint8Array[] | undefined {
  const parts: Uint8Array[] = [];
  let length = 0;
  const take = (part: Uint8Array): void => {
    length += part.length;
    if (length > size) throw new Overflow();
    parts.push(part);
  };
  const stream = new Unpacker(take);
  try {
    for (const piece of pieces) {
      for (let at = 0; at < piece.length; at += SLICE) stream.push(piece.subarray(at, at + SLICE));
    }
    stream.push(new Uint8Array(0), true);
    return parts;
  } catch (error) {
    if (error instanceof Overflow) return undefined;
    throw error;
  }
}

class Overflow extends Error {}

export function concatenate(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}
