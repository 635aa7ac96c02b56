import { randomUUID } from "node:crypto";
import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BearingsError } from "@bearings/core";
import { MAX_FILE_BYTES } from "@bearings/formats";
import { gameCommandText } from "@bearings/messages/game-commands";

const limit = MAX_FILE_BYTES / 2 ** 20;

/** Reads a file. One that is not a regular file, or is past the size limit, is refused before it is read. */
export function readWhole(path: string): Uint8Array {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
    throw new BearingsError("bad-file", gameCommandText.notStoredFile({ limit }));
  return readFileSync(path);
}

/** Writes a file atomically. It is synchronous, because a process that is exiting cannot wait. */
export function writeWhole(path: string, text: string): void {
  if (text.length > MAX_FILE_BYTES) throw new RangeError(gameCommandText.wouldBeTooLarge({ limit }));
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, text, { flag: "wx", flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
