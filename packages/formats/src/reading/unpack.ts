import { Decompress as Inflate } from "fflate";
import { Decompress as Unzstd } from "fzstd";

export type Compression = "zlib" | "gzip" | "zstd";

/** Deflate unfolds a byte to at most about a thousand, so this much of it overshoots a bound by little. */
const SLICE = 2 ** 14;

/**
 * Unpacks a stream that should hold just `size` bytes, and stops as soon as it holds more. The parts are what it held,
 * or undefined if that was too much. Throws the library's own error on a damaged stream.
 */
export function unpackBounded(
  pieces: readonly Uint8Array[],
  compression: Compression,
  size: number,
): Uint8Array[] | undefined {
  if (compression === "zstd" && !pieces.every((frame) => isModestFrame(frame, size))) return undefined;
  const parts: Uint8Array[] = [];
  let length = 0;
  const take = (part: Uint8Array): void => {
    length += part.length;
    if (length > size) throw new Overflow();
    parts.push(part);
  };
  // fflate tells zlib from gzip by the header.
  const stream = compression === "zstd" ? new Unzstd(take) : new Inflate(take);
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

/** The window that encoders use up to their 19th level. */
const USUAL_WINDOW = 2 ** 23;
const RUN_BLOCK = 1;

/**
 * fzstd allocates whatever window a frame asks for and moves it for every block, so both are checked first, by the
 * headers of RFC 8878. Anything after the one frame would be another, unchecked.
 */
function isModestFrame(frame: Uint8Array, size: number): boolean {
  const flags = frame[4];
  const isOneSegment = (flags & 0x20) !== 0;
  const sizeAt = (isOneSegment ? 5 : 6) + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [Number(isOneSegment), 2, 4, 8][flags >> 6];
  const stated = frame.subarray(sizeAt, sizeAt + sizeBytes).reduceRight((sum, byte) => 256 * sum + byte, 0);
  const window = isOneSegment ? stated : 2 ** (10 + (frame[5] >> 3));
  if (window > Math.max(USUAL_WINDOW, 2 * size)) return false;

  let at = sizeAt + sizeBytes;
  for (let blocks = 0, isLast = false; !isLast && at < frame.length; blocks++) {
    if (blocks > 16 + size / 2 ** 12) return false;
    const header = frame[at] | (frame[at + 1] << 8) | (frame[at + 2] << 16);
    isLast = (header & 1) === 1;
    at += 3 + (((header >> 1) & 3) === RUN_BLOCK ? 1 : header >> 3);
  }
  return at + (flags & 4) >= frame.length;
}
