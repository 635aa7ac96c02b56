import type { ErrorCode } from "@bearings/core";
import { type FactValues, printable, Refusal } from "@bearings/core/internal/errors";
import { type Advice, optionsOfAdvice } from "../reading/advice.ts";
import type { ReadOptions } from "../reading/options.ts";
import { SENTENCES } from "./sentences.ts";

export type Reason = keyof typeof SENTENCES;

/** The names in a sentence's braces. Those of options, such as `{wallOption}`, are filled in here. */
type Needs<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Count}, number` ? Count : Exclude<Name, `${string}Option`>) | Needs<Rest>
  : never;

type Values<Of extends Reason> = [Needs<(typeof SENTENCES)[Of]>] extends [never]
  ? []
  : [values: Readonly<Record<Needs<(typeof SENTENCES)[Of]>, FactValues[string]>>];

/** Something that was assumed, skipped or lost. Branch on `reason`; the message is for people and may be reworded. */
export interface Notice {
  readonly reason: string;
  readonly values: FactValues;
  readonly message: string;
}

/** A file that is damaged, past a limit or open to more than one reading. */
export class FileRefusal extends Refusal {
  /** Further lines, such as the choices of walls that a level offers. */
  readonly details: readonly Notice[];

  constructor(code: ErrorCode, { reason, values, message }: Notice, details: readonly Notice[] = []) {
    super(code, reason, values, [message, ...details.map((detail) => `  ${detail.message}`)].join("\n"));
    this.details = details;
  }
}

const PLACEHOLDER = /\{(\w+)(, number)?\}/g;

export function notice<Of extends Reason>(reason: Of, ...[given]: Values<Of>): Notice {
  const values: Record<string, FactValues[string]> = { ...given };
  const message = SENTENCES[reason].replace(PLACEHOLDER, (_, name: string, isCount?: string) => {
    if (name.endsWith("Option")) values[name] = name.slice(0, -"Option".length);
    return isCount ? values[name].toLocaleString("en-US") : inLibraryTerms(name, values[name]);
  });
  return { reason, values, message };
}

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

const isAdvice = (name: string): boolean => /^advice$|Advice$/.test(name);

/** Each way of reading the file again that a fact, or any of its details, spells out. The likeliest comes first. */
export function adviceIn(fact: { values: FactValues; details?: readonly Notice[] }): Advice[] {
  const own = Object.entries(fact.values).flatMap(([name, value]) => (isAdvice(name) ? [value as Advice] : []));
  return [...own, ...(fact.details ?? []).flatMap(adviceIn)];
}

function inLibraryTerms(name: string, value: FactValues[string]): string {
  if (isAdvice(name) || /^settings$|Settings$/.test(name)) return codeOf(optionsOfAdvice(value as Advice));
  const items = typeof value === "object" ? value : [String(value)];
  return (/^options?$|Option$/.test(name) ? items.map((option) => `\`${option}\``) : items).join(", ");
}

const codeOf = (options: ReadOptions): string => printable(JSON.stringify(options));
