import { BearingsError } from "@bearings/core";
import { badArgument, printable, show } from "@bearings/core/internal/errors";
import { isFileRefusal, notice, refusal } from "../facts/fact.ts";
import { bytesOf } from "./input.ts";

/**
 * Returns the contents of a file that another file names, by its relative path. It is undefined if there is no such
 * file.
 */
export type OpenFile = (path: string) => Uint8Array | string | object | undefined;

/** Opens a file that another names, and hands it to `read`. Any refusal names the file. */
export function readNamed<Result>(
  path: string,
  open: OpenFile | undefined,
  read: (content: string | object) => Result,
): Result {
  let content: ReturnType<OpenFile>;
  try {
    content = open?.(path);
  } catch (error) {
    const cause = printable(String((error as Error)?.message ?? error));
    throw refusal("unreadable-file", { path: show(path), cause });
  }
  if (content instanceof Promise)
    throw badArgument("open", "a function that answers at once: fetch the files first", open);
  if (content === undefined || content === null) throw refusal("missing-file", { path: show(path) });
  try {
    return read(content instanceof ArrayBuffer ? bytesOf(content) : content);
  } catch (error) {
    if (!isFileRefusal(error)) throw error;
    throw new BearingsError(error.code, notice("bad-named-file", { path: show(path) }), [error]);
  }
}
