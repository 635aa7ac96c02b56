import { pastLimit, refusal } from "../facts.ts";
import { concatenate } from "./unpack.ts";

export interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
  /** The whole chunk, with its length, type and checksum. */
  readonly whole: Uint8Array;
}

const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);
const FRAME_BYTES = 12;
const MAX_CHUNKS = 2 ** 18;

export const isPng = (bytes: Uint8Array): boolean => SIGNATURE.every((byte, index) => bytes[index] === byte);

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The chunks of a PNG in order, without inflating anything. */
export function* chunksOf(bytes: Uint8Array): Generator<Chunk> {
  const view = viewOf(bytes);
  for (let at = SIGNATURE.length, count = 0; count < MAX_CHUNKS; count++) {
    const end = at + FRAME_BYTES + (at + FRAME_BYTES <= bytes.length ? view.getUint32(at) : 0);
    if (end > bytes.length) throw refusal("cut-image", { type: "PNG" });
    const type = String.fromCharCode(...bytes.subarray(at + 4, at + 8));
    yield { type, data: bytes.subarray(at + 8, end - 4), whole: bytes.subarray(at, end) };
    if (type === "IEND") return;
    at = end;
  }
  throw pastLimit("many-chunks", { limit: MAX_CHUNKS });
}

/** A chunk with a blank checksum, for a decoder that is told not to check it. */
export function uncheckedChunk(type: string, data: Uint8Array): Chunk {
  const whole = new Uint8Array(FRAME_BYTES + data.length);
  viewOf(whole).setUint32(0, data.length);
  whole.set(new TextEncoder().encode(type), 4);
  whole.set(data, 8);
  return { type, data, whole };
}

export function joinChunks(chunks: readonly Chunk[]): Uint8Array {
  return concatenate([SIGNATURE, ...chunks.map(({ whole }) => whole)]);
}
