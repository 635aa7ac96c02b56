import { randomBytes } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { BearingsError } from "@bearings/core";
import { MAX_FILE_BYTES, parseJson } from "@bearings/formats";
import { causeOf } from "../io/failure.ts";
import { checkHeapFor } from "../io/heap.ts";
import { writeWhole } from "./write-whole.ts";

const EXTENSION = ".json";

/** What a file held, or why it could not be read. */
export type Entry<Item> =
  | { readonly id: string; readonly item: Item; readonly problem?: undefined }
  | { readonly id: string; readonly item?: undefined; readonly problem: string };

export interface Codec<Item> {
  encode(item: Item): object;
  /** Throws a BearingsError for data that is damaged or from a later release. */
  decode(data: unknown): Item;
}

/** Sorts by time, and is unique across processes. */
export const newId = (): string =>
  `${new Date().toISOString().replace(/[:.]/g, "-")}-${randomBytes(4).toString("hex")}`;

/**
 * A folder with one file for each item. A file is written once under a new name and never changed, so games that run at
 * once need no lock, and a damaged or newer file is never overwritten.
 */
export class Shelf<Item> {
  private readonly folder: string;
  private readonly codec: Codec<Item>;

  constructor(folder: string, codec: Codec<Item>) {
    this.folder = folder;
    this.codec = codec;
  }

  pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }

  /** Newest first. A folder that does not exist holds nothing, and one that cannot be listed is an error. */
  ids(): string[] {
    return this.attempt("read", () => {
      const names = namesIn(this.folder).filter((name) => name.endsWith(EXTENSION));
      return names
        .map((name) => name.slice(0, -EXTENSION.length))
        .sort()
        .reverse();
    });
  }

  read(id: string): Entry<Item> {
    return this.readAs(id, this.codec.decode);
  }

  /** For when a part of the item is enough. */
  readAs<Part>(id: string, decode: (data: unknown) => Part): Entry<Part> {
    const path = this.pathOf(id);
    try {
      const stats = statSync(path);
      if (!stats.isFile() || stats.size > MAX_FILE_BYTES)
        return { id, problem: `${path}: not a file of at most 256 MiB` };
      const bytes = readFileSync(path);
      checkHeapFor(bytes);
      return { id, item: decode(parseJson(new TextDecoder().decode(bytes))) };
    } catch (error) {
      return { id, problem: `${path}: ${causeOf(error)}` };
    }
  }

  /** An entry for each file, or a single problem if the folder cannot be listed. */
  list<Part>(entryOf: (id: string) => Entry<Part>): Entry<Part>[] {
    let ids: string[] = [];
    const problem = problemOf(() => {
      ids = this.ids();
    });
    return problem === undefined ? ids.map(entryOf) : [{ id: "", problem }];
  }

  readAll(): Entry<Item>[] {
    return this.list((id) => this.read(id));
  }

  add(item: Item, id: string = newId()): void {
    this.attempt("write to", () => {
      const text = `${JSON.stringify(this.codec.encode(item))}\n`;
      mkdirSync(this.folder, { recursive: true });
      writeWhole(this.pathOf(id), text);
    });
  }

  remove(id: string): void {
    this.attempt("remove a file from", () => rmSync(this.pathOf(id), { force: true }));
  }

  private attempt<Result>(verb: string, act: () => Result): Result {
    try {
      return act();
    } catch (error) {
      throw new BearingsError("bad-file", `cannot ${verb} ${this.folder}: ${causeOf(error)}`);
    }
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return [];
    throw error;
  }
}

/** The item of an entry, or its problem as an error. */
export function itemOf<Item>(entry: Entry<Item>): Item {
  if (entry.problem !== undefined) throw new BearingsError("bad-file", entry.problem);
  return entry.item;
}

/** Does something whose failure must not end the game, and returns the message if it failed. */
export function problemOf(act: () => void): string | undefined {
  try {
    act();
    return undefined;
  } catch (error) {
    if (error instanceof BearingsError) return error.message;
    throw error;
  }
}
