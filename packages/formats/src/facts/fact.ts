import { BearingsError } from "@bearings/core";
import { type FactValues, type Notice, noticesFrom, type ValuesOf } from "@bearings/core/internal/errors";
import type { Advice } from "../reading/advice.ts";
import { SENTENCES } from "./sentences.ts";
import { isAdvice, withAdvice } from "./with-advice.ts";

export type { Notice };

export type Reason = keyof typeof SENTENCES;

type Values<Of extends Reason> = ValuesOf<(typeof SENTENCES)[Of]>;

export const notice = noticesFrom(SENTENCES, withAdvice);

/** Whether a reader or a writer refused a file, as opposed to any other error. */
export const isFileRefusal = (error: unknown): error is BearingsError =>
  error instanceof BearingsError && Object.hasOwn(SENTENCES, error.reason);

export function refusal<Of extends Reason>(reason: Of, ...values: Values<Of>): BearingsError {
  return new BearingsError("bad-file", notice(reason, ...values));
}

/** A refusal that offers ways to read the file. Each offer is complete: following it leaves no other question open. */
export function unclear(fact: Notice, offers: readonly Advice[]): BearingsError {
  const lines = offers.map((advice) => notice(advice.includes("costs") ? "offer-costs" : "offer", { advice }));
  return new BearingsError("bad-file", fact, lines);
}

/** An option that makes no sense, whatever the file. */
export function badOption<Of extends Reason>(reason: Of, ...values: Values<Of>): BearingsError {
  return new BearingsError("bad-argument", notice(reason, ...values));
}

export function pastLimit<Of extends Reason>(reason: Of, ...values: Values<Of>): BearingsError {
  return new BearingsError("too-large", notice(reason, ...values));
}

/** Each way of reading the file again that a fact or its details suggest. The most likely comes first. */
export function adviceIn(fact: { values: FactValues; details?: readonly Notice[] }): Advice[] {
  const own = Object.entries(fact.values).flatMap(([name, value]) => (isAdvice(name) ? [value as Advice] : []));
  return [...own, ...(fact.details ?? []).flatMap(adviceIn)];
}
