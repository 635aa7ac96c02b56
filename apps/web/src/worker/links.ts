import type { PackedMaze } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { compressMaze, decompressMaze } from "@bearings/formats";
import { sendable } from "./sendable.ts";

export { compressRecipe, decompressRecipe } from "@bearings/formats";

export const compress = (packed: PackedMaze): Promise<string | undefined> => compressMaze(unpackTrusted(packed));

export const decompress = async (text: string): Promise<PackedMaze> => sendable(await decompressMaze(text));
