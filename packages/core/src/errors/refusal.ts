import { BearingsError, type ErrorCode } from "./bearings-error.ts";

export type FactValues = Readonly<Record<string, string | number | readonly string[]>>;

/**
 * An error that a person can cause through an app. Its `message` is the library's, in English. An app words `reason`
 * and `values` itself, in its user's language, and shows `values.option` in its own terms: a flag, or a field.
 */
export class Refusal<Reason extends string = string> extends BearingsError {
  readonly reason: Reason;
  readonly values: FactValues;

  constructor(code: ErrorCode, reason: Reason, values: FactValues, message: string) {
    super(code, message);
    this.reason = reason;
    this.values = values;
  }
}
