import type { Maze } from "@bearings/core";
import { pastLimit, refusal } from "../../facts/fact.ts";
import { fromMazeDocument, toMazeDocument } from "../maze-document.ts";
import { parseJson } from "../parse-document.ts";
import { checkLinkLength, MAX_LINK_LENGTH, MAX_PLAYGROUND_POSITIONS } from "./link.ts";

/** Leaves room for a link's other fields. */
const LONGEST_TEXT = MAX_LINK_LENGTH - 200;
/** A short link can unfold to a thousand times its length. This is enough for the largest maze without costs. */
const MOST_UNFOLDED_BYTES = 2 ** 24 + 2 ** 20;

/** A maze's JSON document as `compressText` gives it. */
export const compressMaze = (maze: Maze): Promise<string | undefined> =>
  compressText(JSON.stringify(toMazeDocument(maze)), MOST_UNFOLDED_BYTES);

export const decompressMaze = async (text: string): Promise<Maze> =>
  fromMazeDocument(parseJson(await decompressText(text, MOST_UNFOLDED_BYTES)), MAX_PLAYGROUND_POSITIONS);

/** Text deflated with a checksum, in URL-safe base 64. Undefined if it is past `mostBytes`, or no link can hold it. */
export async function compressText(text: string, mostBytes: number): Promise<string | undefined> {
  const plain = new Blob([text]);
  if (plain.size > mostBytes) return undefined;
  const bytes = await piped(plain, new CompressionStream("deflate"), (LONGEST_TEXT * 3) / 4);
  if (bytes === undefined) return undefined;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function decompressText(text: string, mostBytes: number): Promise<string> {
  checkLinkLength(text.length);
  const bytes = await inflate(text, mostBytes).catch(() => {
    throw refusal("cut-link");
  });
  if (bytes === undefined) throw pastLimit("large-link-maze", { limit: mostBytes / 2 ** 20 });
  return new TextDecoder().decode(bytes);
}

async function inflate(text: string, mostBytes: number): Promise<Uint8Array | undefined> {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  return piped(new Blob([bytes]), new DecompressionStream("deflate"), mostBytes);
}

/** What a transform makes of some bytes. It is stopped, and gives undefined, as soon as that passes `limit`. */
async function piped(
  input: Blob,
  transform: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Uint8Array | undefined> {
  const reader = input.stream().pipeThrough<Uint8Array<ArrayBuffer>>(transform).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let length = 0; length <= limit; ) {
    const { value } = await reader.read();
    if (value === undefined) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    length += value.length;
  }
  await reader.cancel();
  return undefined;
}
