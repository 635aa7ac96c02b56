import { once } from "node:events";
import { constants, createWriteStream } from "node:fs";
import { access, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { ioText } from "@bearings/messages/io";
import { causeOf, usage } from "./failure.ts";
import { isInput } from "./inputs.ts";

type Chunk = string | Uint8Array;

const CHUNK_LENGTH = 2 ** 16;

/** Writes lines to standard output at the pace of its reader, so that a huge maze never piles up in memory. */
export async function printLines(lines: Iterable<string>): Promise<void> {
  function* ended(): Generator<string> {
    for (const line of lines) yield `${line}\n`;
  }
  await writeOutput(undefined, ended());
}

export const isStandardOutput = (path: string | undefined): path is undefined | "-" =>
  path === undefined || path === "-";

/**
 * Writes to a file, which is replaced whole or not at all, or to standard output for `-` or no path. A file that this
 * command has read is refused, unless the caller knows that `content` holds all that the file does.
 */
export async function writeOutput(
  path: string | undefined,
  content: Chunk | Iterable<Chunk>,
  { holdsInput }: { readonly holdsInput?: boolean } = {},
): Promise<void> {
  const chunks = batched(typeof content === "string" || content instanceof Uint8Array ? [content] : content);
  if (isStandardOutput(path)) {
    for (const chunk of chunks) if (!process.stdout.write(chunk)) await once(process.stdout, "drain");
    return;
  }
  // Without this check, `atomically` would create a mistyped folder and replace a read-only file.
  await (holdsInput ? checkWritable(path) : checkDestination(path));
  await writeFile(path, Readable.from(chunks, { objectMode: false })).catch(cannotWrite(path));
}

/** Refuses a path that `writeOutput` could not write to, so that this is known before long work. */
export async function checkDestination(path: string | undefined): Promise<void> {
  if (isStandardOutput(path)) return;
  if (isInput(path)) throw usage(ioText.replacesInput({ file: path }));
  await checkWritable(path);
}

async function checkWritable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory()) throw usage(ioText.cannotWrite({ file: path, cause: ioText.isDirectory() }));
  await access(existing === undefined ? dirname(path) : path, constants.W_OK).catch(cannotWrite(path));
}

export function cannotWrite(path: string): (error: unknown) => never {
  return (error: unknown): never => {
    if ((error as NodeJS.ErrnoException).errno === undefined) throw error;
    throw usage(ioText.cannotWrite({ file: path, cause: causeOf(error) }));
  };
}

async function writeFile(path: string, content: Readable): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  // A device or a named pipe must be written to, not replaced.
  if (existing?.isFile() === false) return pipeline(content, createWriteStream(path));
  // Import `atomically` late. It handles Ctrl-C to remove its temporary file, so long synchronous work could no longer
  // be stopped.
  const atomically = await import("atomically");
  // `atomically` would also exit on a file size limit, which Node otherwise reports as an error.
  process.on("SIGXFSZ", () => {});
  // Pass a stream: `atomically` notices a short write on a full disk only then, not when it is given bytes.
  await Promise.race([atomically.writeFile(path, content, { timeout: 500 }), once(content, "error").then(rethrow)]);
}

function rethrow([error]: unknown[]): never {
  throw error;
}

/** Joins short strings, since each write is a system call. */
function* batched(chunks: Iterable<Chunk>): Generator<Chunk> {
  let text = "";
  for (const chunk of chunks) {
    if (typeof chunk === "string") text += chunk;
    if (typeof chunk === "string" && text.length < CHUNK_LENGTH) continue;
    if (text !== "") yield text;
    if (typeof chunk !== "string") yield chunk;
    text = "";
  }
  if (text !== "") yield text;
}
