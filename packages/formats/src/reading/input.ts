import { show } from "@bearings/core/internal/errors";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding-browser.js";
import { badOption, pastLimit } from "../facts/fact.ts";
import { MAX_FILE_BYTES, MAX_STRUCTURED_LENGTH } from "./limits.ts";
import { type Line, splitLines } from "./lines.ts";

/** A file's signature lies within this many bytes of its start. */
const HEAD_LENGTH = 2 ** 12;

export const bytesOf = (data: ArrayBufferView | ArrayBuffer): Uint8Array =>
  ArrayBuffer.isView(data) ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength) : new Uint8Array(data);

/** Decodes text. A byte-order mark overrides the encoding. */
export function decodeText(content: Uint8Array | string, encoding: string = "utf-8"): string {
  if (typeof content === "string") return content.replace(/^\ufeff/, "");
  if (normalizeEncoding(encoding) === null) throw badOption("unknown-encoding", { typed: show(encoding) });
  return legacyHookDecode(content, encoding);
}

export function checkStructuredLength(length: number): void {
  if (length > MAX_STRUCTURED_LENGTH) throw pastLimit("large-structure", { limit: MAX_STRUCTURED_LENGTH / 2 ** 20 });
}

/** A file as bytes, text or lines. Each form is made when it is first needed, and is then kept. */
export class Input {
  /** The file's bytes. They are empty if the caller gave text. */
  readonly bytes: Uint8Array;
  /** The start of `text`, which is available without decoding the whole file. */
  readonly head: string;
  private readonly decode: () => string;
  private decoded: string | undefined;
  private split: readonly Line[] | undefined;
  private readonly steps: Map<string, { key: string; result: unknown }> = new Map();

  constructor(content: Uint8Array | string, encoding?: string) {
    if (content.length > MAX_FILE_BYTES) throw pastLimit("large-file", { limit: MAX_FILE_BYTES / 2 ** 20 });
    this.bytes = typeof content === "string" ? new Uint8Array() : content;
    this.head = decodeText(content.slice(0, HEAD_LENGTH), encoding);
    this.decode = (): string => decodeText(content, encoding);
  }

  get text(): string {
    this.decoded ??= this.decode();
    return this.decoded;
  }

  /** The lines that are not blank. */
  get lines(): readonly Line[] {
    this.split ??= splitLines(this.text);
    return this.split;
  }

  /** Caches a slow step of reading for as long as `settings`, the options that it depends on, stay the same. */
  remember<Result>(step: string, settings: unknown, work: () => Result): Result {
    const key = JSON.stringify([settings]);
    if (this.steps.get(step)?.key !== key) this.steps.set(step, { key, result: work() });
    return this.steps.get(step)?.result as Result;
  }
}
