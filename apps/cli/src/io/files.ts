import { createReadStream, readFileSync, statSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { BearingsError } from "@bearings/core";
import { MAX_FILE_BYTES } from "@bearings/formats";
import { ioText } from "@bearings/messages/io";
import { wordError } from "@bearings/messages/refusals";
import { causeOf, say } from "./failure.ts";
import { protectInput } from "./inputs.ts";

export const nameOf = (path: string): string => (path === "-" ? ioText.standardInput() : path);

/** Reads a file, or standard input for `-`, and hands it to `parse`. Every error names the file. */
export async function readInput<Result>(
  path: string,
  parse: (bytes: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  const bytes = await readBytes(path);
  try {
    return await parse(bytes);
  } catch (error) {
    throw naming(nameOf(path), error);
  }
}

/** An error about a file, with the file's name in front. A fault in Bearings stays as it is. */
export function naming(file: string, error: unknown): unknown {
  if (!(error instanceof BearingsError)) return error;
  return Object.assign(new BearingsError(error.code, ioText.inFile({ file, problem: wordError(error) })), {
    cause: error,
  });
}

/** Opens the files that a level names, from its folder. A device or a pipe could never end, so it counts as missing. */
export function filesBeside(source: string): (path: string) => Uint8Array | undefined {
  return (path: string): Uint8Array | undefined => {
    const full = resolve(dirname(source), path.replaceAll("\\", "/"));
    const stats = statSync(full, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    if (stats.size > MAX_FILE_BYTES)
      throw new Error(ioText.fileTooLarge({ file: path, limit: MAX_FILE_BYTES / 2 ** 20 }));
    protectInput(full);
    return readFileSync(full);
  };
}

/** Reads a file as plain bytes, such as a font. */
export function readBytes(path: string): Promise<Uint8Array> {
  protectInput(path);
  return readWithinLimit(path).catch((error: unknown) => {
    if (error instanceof BearingsError) throw error;
    throw new BearingsError("bad-argument", ioText.cannotRead({ file: nameOf(path), cause: causeOf(error) }));
  });
}

async function readWithinLimit(path: string): Promise<Uint8Array> {
  const checkSize = (size: number): void => {
    if (size <= MAX_FILE_BYTES) return;
    throw new BearingsError("too-large", ioText.fileTooLarge({ file: nameOf(path), limit: MAX_FILE_BYTES / 2 ** 20 }));
  };
  if (path === "-" && process.stdin.isTTY) {
    say(ioText.pasteInput());
  }
  const stats = path === "-" ? undefined : await stat(path);
  if (stats?.isFile()) {
    checkSize(stats.size);
    return readFile(path);
  }
  // Pipes and devices have no size to ask for. Pages of the buffer that stay unwritten take no memory.
  const bytes = Buffer.allocUnsafeSlow(MAX_FILE_BYTES);
  let size = 0;
  for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
    checkSize(size + chunk.length);
    size += chunk.copy(bytes, size);
  }
  return bytes.subarray(0, size);
}
