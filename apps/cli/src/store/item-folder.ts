import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { BearingsError } from "@bearings/core";
import { parseJson } from "@bearings/formats";
import { gameCommandText } from "@bearings/messages/game-commands";
import { ioText } from "@bearings/messages/io";
import type { Stored } from "@bearings/view-models/game";
import { causeOf } from "../io/failure.ts";
import { readWhole, writeWhole } from "./whole-files.ts";

const EXTENSION = ".json";

export interface Codec<Item> {
  encode(item: Item): object;
  /** Throws a BearingsError for data that is damaged or from a later release. */
  decode(data: unknown): Item;
}

/** A folder with one file for each item. A file is never changed, so a damaged or newer one is never overwritten. */
export class ItemFolder<Item> {
  private readonly folder: string;
  private readonly codec: Codec<Item>;

  constructor(folder: string, codec: Codec<Item>) {
    this.folder = folder;
    this.codec = codec;
  }

  pathOf(id: string): string {
    return join(this.folder, id + EXTENSION);
  }

  has(id: string): boolean {
    return existsSync(this.pathOf(id));
  }

  /** Newest first. A folder that does not exist holds nothing, and one that cannot be listed is an error. */
  ids(): string[] {
    const names = attempt(
      () => namesIn(this.folder),
      (cause) => ioText.cannotRead({ file: this.folder, cause }),
    );
    return names
      .filter((name) => name.endsWith(EXTENSION))
      .map((name) => name.slice(0, -EXTENSION.length))
      .sort()
      .reverse();
  }

  read(id: string): Stored<Item> {
    return this.readAs(id, this.codec.decode);
  }

  /** Reads an item with another decoder, for when a part of it is enough. */
  readAs<Part>(id: string, decode: (data: unknown) => Part): Stored<Part> {
    const file = this.pathOf(id);
    try {
      return { id, item: decode(parseJson(new TextDecoder().decode(readWhole(file)))) };
    } catch (error) {
      return { id, problem: ioText.inFile({ file, problem: causeOf(error) }) };
    }
  }

  /** An entry for each file, or a single problem if the folder cannot be listed. */
  list<Part>(entryOf: (id: string) => Stored<Part>): Stored<Part>[] {
    let ids: string[];
    try {
      ids = this.ids();
    } catch (error) {
      return [{ id: "", problem: causeOf(error) }];
    }
    return ids.map(entryOf);
  }

  readAll(): Stored<Item>[] {
    return this.list((id) => this.read(id));
  }

  add(id: string, item: Item): void {
    const { folder } = this;
    const write = (): void => {
      mkdirSync(folder, { recursive: true });
      writeWhole(this.pathOf(id), `${JSON.stringify(this.codec.encode(item))}\n`);
    };
    attempt(write, (cause) => gameCommandText.cannotWriteTo({ folder, cause }));
  }

  remove(id: string): void {
    attempt(
      () => rmSync(this.pathOf(id), { force: true }),
      (cause) => gameCommandText.cannotRemove({ folder: this.folder, cause }),
    );
  }
}

function attempt<Result>(act: () => Result, wordFailure: (cause: string) => string): Result {
  try {
    return act();
  } catch (error) {
    throw new BearingsError("bad-file", wordFailure(causeOf(error)));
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
export function itemOf<Item>(entry: Stored<Item>): Item {
  if (entry.problem !== undefined) throw new BearingsError("bad-file", entry.problem);
  return entry.item;
}
