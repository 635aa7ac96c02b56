import { once } from "node:events";

const CHUNK_LENGTH = 2 ** 16;

/** Writes lines to standard output at the pace of its reader, so that a huge maze never piles up in memory. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  let chunk = "";
  for (const line of lines) {
    chunk += `${line}\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    chunk = "";
  }
  process.stdout.write(chunk);
}
