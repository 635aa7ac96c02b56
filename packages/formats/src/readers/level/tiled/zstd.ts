import { unpackBounded } from "@bearings/pictures";
import { Decompress } from "fzstd";

/** `unpackBounded` for one frame of Zstandard. */
export const unpackZstd = (frame: Uint8Array, size: number): Uint8Array[] | undefined =>
  isModestFrame(frame, size) ? unpackBounded([frame], size, Decompress) : undefined;

/** The largest window that encoders use up to compression level 19. */
const USUAL_WINDOW = 2 ** 23;
const RUN_BLOCK = 1;

/**
 * Whether a frame is safe to unpack. fzstd allocates whatever window a frame asks for, and moves it for every block. So
 * the window and the blocks are checked first, from the headers of RFC 8878. A second frame is refused, since it would
 * be unchecked.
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
