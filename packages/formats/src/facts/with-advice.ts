import { type FactValues, inLibraryTerms, printable } from "@bearings/core/internal/errors";
import { type Advice, optionsOfAdvice } from "../reading/advice.ts";

export const isAdvice = (name: string): boolean => /^advice$|Advice$/.test(name);

/** Writes a value as the library shows it. Advice is the options to pass, as code. */
export function withAdvice(name: string, value: FactValues[string]): string {
  const isOptions = isAdvice(name) || /^settings$|Settings$/.test(name);
  return isOptions ? codeOf(optionsOfAdvice(value as Advice)) : inLibraryTerms(name, value);
}

export const codeOf = (options: object): string => printable(JSON.stringify(options));
