import { type Line, splitLines } from "./lines.ts";

/** A signature stands within this many bytes of a file's start. */
const HEAD_LENGTH = 1000;

/** A file as each reader wants to see it. A view is made when it is first asked for, and kept. */
export class Input {
  /** Empty if the caller gave text. */
  readonly bytes: Uint8Array;
  /** The start of `text`, which costs nothing to look at. */
  readonly head: string;
  private decoded: string | undefined;
  private split: readonly Line[] | undefined;

  constructor(content: Uint8Array | string) {
    this.bytes = typeof content === "string" ? new Uint8Array() : content;
    this.decoded = typeof content === "string" ? content.replace(/^\ufeff/, "") : undefined;
    this.head = this.decoded?.slice(0, HEAD_LENGTH) ?? new TextDecoder().decode(this.bytes.subarray(0, HEAD_LENGTH));
  }

  get text(): string {
    this.decoded ??= new TextDecoder().decode(this.bytes);
    return this.decoded;
  }

  /** Those that are not blank. */
  get lines(): readonly Line[] {
    this.split ??= splitLines(this.text);
    return this.split;
  }
}
