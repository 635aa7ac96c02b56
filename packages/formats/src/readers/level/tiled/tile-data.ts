import { printable, show } from "@bearings/core/internal/errors";
import { concatenate, unpackBounded } from "@bearings/pictures";
import { fromBase64 } from "@exodus/bytes/base64.js";
import { refusal } from "../../../facts/fact.ts";
import type { TiledChunk, TiledLayer } from "./schema.ts";
import { unpackZstd } from "./zstd.ts";

/** The top four bits of a global id are the tile's flips and rotation. */
export const ID_BITS = 0x0fff_ffff;

/** The global ids of one chunk, row by row, with their flip bits. No more is unpacked than its size allows. */
export function gidsOf({ width, height, data }: TiledChunk, { name, encoding, compression }: TiledLayer): Uint32Array {
  const layer = show(name);
  const gids = new Uint32Array(width * height);
  let count = 0;
  const add = (gid: unknown): void => {
    if (typeof gid !== "number" || gid >>> 0 !== gid) throw refusal("bad-tile-id", { layer, value: show(gid) });
    if (count === gids.length) throw refusal("extra-tiles", { layer, width, height });
    gids[count++] = gid;
  };

  if (typeof data !== "string") data.forEach(add);
  else if (encoding !== "base64")
    for (const [field] of data.matchAll(/[^\s,]+/g)) add(/^\d+$/.test(field) ? Number(field) : field);
  else {
    const bytes = bytesOf(data, compression || undefined, gids.byteLength, layer);
    if (bytes === undefined) throw refusal("extra-tiles", { layer, width, height });
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 0; at + 4 <= bytes.length; at += 4) add(view.getUint32(at, true));
  }
  if (count < gids.length) throw refusal("few-tiles", { layer, count, width, height });
  return gids;
}

function bytesOf(
  base64: string,
  compression: "zlib" | "gzip" | "zstd" | undefined,
  size: number,
  layer: string,
): Uint8Array | undefined {
  try {
    const bytes = fromBase64(base64.replace(/\s+/g, ""));
    if (compression === undefined) return bytes;
    const parts = compression === "zstd" ? unpackZstd(bytes, size) : unpackBounded([bytes], size);
    return parts && concatenate(parts);
  } catch (error) {
    throw refusal("damaged-layer", { layer, cause: printable((error as Error).message) });
  }
}
