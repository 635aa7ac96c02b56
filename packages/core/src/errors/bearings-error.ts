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

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
