import { checkChoice, show } from "@bearings/core/internal/errors";
import type { Size } from "@bearings/core/internal/maze";
import { commandText } from "@bearings/messages/command";
import { usage } from "../io/failure.ts";

/** Turns a flag's text into its value, or throws a BearingsError that names the flag. */
export type Parser<Value> = (text: string) => Value;

export function choice<Choice extends string>(name: string, choices: readonly Choice[]): Parser<Choice> {
  return (text: string): Choice => checkChoice(name, text, choices);
}

/** The items of a list. PowerShell hands `a,b` to a program as `a b`, so spaces separate them too. */
export const itemsOf = (text: string): string[] => text.trim().split(/\s*,\s*|\s+/);

export function choices<Choice extends string>(name: string, allowed: readonly Choice[]): Parser<Choice[]> {
  return (text: string): Choice[] => itemsOf(text).map((part) => checkChoice(name, part, allowed));
}

/** For a flag that may be given several times. */
export function repeated<Value>(parse: Parser<Value>): (text: string, earlier?: Value[]) => Value[] {
  return (text: string, earlier: Value[] = []): Value[] => [...earlier, parse(text)];
}

export function whole(flag: string, least: number, most: number): Parser<number> {
  return (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw usage(commandText.notWhole({ flag, least, most, typed: show(text) }));
  };
}

export function decimal(flag: string, least: number, most: number): Parser<number> {
  return (text: string): number => {
    if (/^\d*\.?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw usage(commandText.notDecimal({ flag, least, most, typed: show(text) }));
  };
}

/** Parses WxH, or one number for both. `flag` is the name to use in an error. */
export function size(text: string, flag: string = "--size"): Size {
  const match = /^(\d+)(?:[x×](\d+))?$/i.exec(text.trim());
  if (match === null) throw usage(commandText.notSize({ flag, typed: show(text) }));
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
}

/** A number of at least 0, with no upper bound. */
export function amount(flag: string): Parser<number> {
  return (text: string): number => {
    if (/^\d*\.?\d+$/.test(text)) return Number(text);
    throw usage(commandText.notAmount({ flag, typed: show(text) }));
  };
}
