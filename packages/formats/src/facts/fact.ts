import type { FactValues } from "@bearings/core/internal/errors";
import type { Advice } from "../reading/advice.ts";
import { FileRefusal, isAdvice, type Notice, noticesFrom, type ValuesOf } from "./notice.ts";
import { SENTENCES } from "./sentences.ts";

export { FileRefusal, type Notice };

export type Reason = keyof typeof SENTENCES;

type Values<Of extends Reason> = ValuesOf<(typeof SENTENCES)[Of]>;

export const notice = noticesFrom(SENTENCES);

export function refusal<Of extends Reason>(reason: Of, ...values: Values<Of>): FileRefusal {
  return new FileRefusal("bad-file", notice(reason, ...values));
}

/** An option that makes no sense, whatever the file. */
export function badOption<Of extends Reason>(reason: Of, ...values: Values<Of>): FileRefusal {
  return new FileRefusal("bad-argument", notice(reason, ...values));
}

export function pastLimit<Of extends Reason>(reason: Of, ...values: Values<Of>): FileRefusal {
  return new FileRefusal("too-large", notice(reason, ...values));
}

/** Each way of reading the file again that a fact, or any of its details, spells out. The likeliest comes first. */
export function adviceIn(fact: { values: FactValues; details?: readonly Notice[] }): Advice[] {
  const own = Object.entries(fact.values).flatMap(([name, value]) => (isAdvice(name) ? [value as Advice] : []));
  return [...own, ...(fact.details ?? []).flatMap(adviceIn)];
}
