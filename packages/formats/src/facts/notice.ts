import type { ErrorCode } from "@bearings/core";
import { type FactValues, printable, Refusal } from "@bearings/core/internal/errors";
import { type Advice, optionsOfAdvice } from "../reading/advice.ts";

/** The names in a sentence's braces. Those of options, such as `{wallOption}`, are filled in here. */
type Needs<Sentence> = Sentence extends `${string}{${infer Name}}${infer Rest}`
  ? (Name extends `${infer Count}, number` ? Count : Exclude<Name, `${string}Option`>) | Needs<Rest>
  : never;

export type ValuesOf<Sentence> = [Needs<Sentence>] extends [never]
  ? []
  : [values: Readonly<Record<Needs<Sentence>, FactValues[string]>>];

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

/** What makes a notice from a table of sentences. Code that must stay small, as for links, takes only its own table. */
export function noticesFrom<Table extends Readonly<Record<string, string>>>(
  sentences: Table,
): <Of extends keyof Table & string>(reason: Of, ...values: ValuesOf<Table[Of]>) => Notice {
  return (reason, ...[given]) => {
    const values: Record<string, FactValues[string]> = { ...given };
    const message = sentences[reason].replace(PLACEHOLDER, (_, name: string, isCount?: string) => {
      if (name.endsWith("Option")) values[name] = name.slice(0, -"Option".length);
      return isCount ? values[name].toLocaleString("en-US") : inLibraryTerms(name, values[name]);
    });
    return { reason, values, message };
  };
}

export const isAdvice = (name: string): boolean => /^advice$|Advice$/.test(name);

function inLibraryTerms(name: string, value: FactValues[string]): string {
  if (isAdvice(name) || /^settings$|Settings$/.test(name)) return codeOf(optionsOfAdvice(value as Advice));
  const items = typeof value === "object" ? value : [String(value)];
  return (/^options?$|Option$/.test(name) ? items.map((option) => `\`${option}\``) : items).join(", ");
}

export const codeOf = (options: object): string => printable(JSON.stringify(options));
