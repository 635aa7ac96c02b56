import { BearingsError } from "./bearings-error.ts";
import { nearestName } from "./nearest-name.ts";
import { notice } from "./sentences.ts";

/** Replaces control and text-direction characters, so that a user's text cannot control a terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu, (character) => {
    return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}

/** A short, printable form of any value, for a message. */
export function show(value: unknown): string {
  if (typeof value === "string") return `"${printable(value.length > 60 ? `${value.slice(0, 57)}...` : value)}"`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function badArgument(name: string, expected: string, actual: unknown): BearingsError {
  return new BearingsError("bad-argument", `${name} must be ${expected}, not ${show(actual)}`);
}

/** `name` is what the message calls the value, and `option` the key that it was given under, if that differs. */
export function checkChoice<Choice extends string>(
  name: string,
  value: unknown,
  choices: readonly Choice[],
  option: string = name,
): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const nearest = typeof value === "string" ? nearestName(value, choices) : undefined;
  const values = { name, option, typed: show(value), choices };
  if (nearest === undefined) throw new BearingsError("bad-argument", notice("unknown-choice", values));
  throw new BearingsError("bad-argument", notice("mistyped-choice", { ...values, nearest }));
}

/** Refuses keys that are not listed, because a mistyped option would otherwise be silently ignored. */
export function checkOptions(options: unknown, keys: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw badArgument("options", "an object", options);
  }
  for (const key in options) checkChoice("option", key, keys);
}

export function checkWhole(name: string, value: unknown, least: number, option: string = name): number {
  if (Number.isInteger(value) && (value as number) >= least) return value as number;
  throw new BearingsError("bad-argument", notice("not-whole", { name, option, least, actual: show(value) }));
}

export function checkRange(name: string, value: unknown, least: number, most: number): number {
  if (typeof value === "number" && value >= least && value <= most) return value;
  const values = { name, option: name, least, most, actual: show(value) };
  if (most === Infinity) throw new BearingsError("bad-argument", notice("below-least", values));
  throw new BearingsError("bad-argument", notice("out-of-range", values));
}

export function checkBoolean(name: string, value: unknown): boolean {
  if (typeof value === "boolean") return value;
  throw badArgument(name, "true or false", value);
}
