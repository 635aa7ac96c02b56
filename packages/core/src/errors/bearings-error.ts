import type { FactValues, Notice } from "./notice.ts";

/** The kind of a `BearingsError`. */
export type ErrorCode =
  /** A value of the wrong type, or out of range. */
  | "bad-argument"
  /** Options that are each valid but do not work together. */
  | "unsupported"
  /** Input past a stated limit. */
  | "too-large"
  /** A mistyped maze code. */
  | "bad-code"
  /** A file or link that is damaged, or open to more than one reading. */
  | "bad-file"
  /** A code, file or link from a later release. */
  | "newer-version";

/** The one error that Bearings throws on purpose. Branch on `code`; the message is for people and may be reworded. */
export class BearingsError extends Error {
  override readonly name: string = "BearingsError";
  readonly code: ErrorCode;
  /** Names the sentence, so that an app can say it in another language. A mistake in a program has only its `code` here. */
  readonly reason: string;
  readonly values: FactValues;
  /** Further lines of the message, such as the choices of walls that a level offers. */
  readonly details: readonly Notice[];

  constructor(code: ErrorCode, fault: string | Notice, details: readonly Notice[] = []) {
    const notice = typeof fault === "string" ? { reason: code, values: {}, message: fault } : fault;
    super([notice, ...details].map(({ message }) => message).join("\n  "));
    this.code = code;
    this.reason = notice.reason;
    this.values = notice.values;
    this.details = details;
  }
}
