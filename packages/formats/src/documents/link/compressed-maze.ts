import type { Maze } from "@bearings/core";
import { pastLimit, refusal } from "../../facts/fact.ts";
import { fromMazeDocument, toMazeDocument } from "../maze-document.ts";
import { parseJson } from "../parse-document.ts";
import { checkLinkLength, MAX_LINK_LENGTH, MAX_PLAYGROUND_POSITIONS } from "./link.ts";

/** Leaves room for a link's other fields. */
const LONGEST_TEXT = MAX_LINK_LENGTH - 200;
/** A short link can unfold to a thousand times its length. This is enough for the largest maze without costs. */
const MOST_UNFOLDED_BYTES = 2 ** 24 + 2 ** 20;

/** A maze's JSON document, deflated with a checksum and in URL-safe base 64; undefined if a link cannot hold it. */
export async function compressMaze(maze: Maze): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(toMazeDocument(maze))]);
  if (json.size > MOST_UNFOLDED_BYTES) return undefined;
  const bytes = await piped(json, new CompressionStream("deflate"), (LONGEST_TEXT * 3) / 4);
  if (bytes === undefined) return undefined;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function decompressMaze(text: string): Promise<Maze> {
  checkLinkLength(text.length);
  const json = await inflate(text).catch(() => {
    throw refusal("cut-link");
  });
  if (json === undefined) throw pastLimit("large-link-maze", { limit: MOST_UNFOLDED_BYTES / 2 ** 20 });
  return fromMazeDocument(parseJson(new TextDecoder().decode(json)), MAX_PLAYGROUND_POSITIONS);
}

async function inflate(text: string): Promise<Uint8Array | undefined> {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  return piped(new Blob([bytes]), new DecompressionStream("deflate"), MOST_UNFOLDED_BYTES);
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
