import { randomUUID } from "node:crypto";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { MAX_FILE_BYTES } from "@bearings/formats";

/** The file appears whole or not at all. It is synchronous, because a process that is exiting cannot wait. */
export function writeWhole(path: string, text: string): void {
  if (text.length > MAX_FILE_BYTES) throw new RangeError("the file would be past the limit of 256 MiB");
  const draft = join(dirname(path), `.${randomUUID()}.tmp`);
  try {
    writeFileSync(draft, text, { flag: "wx", flush: true });
    renameSync(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}
