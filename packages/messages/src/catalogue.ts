import { format, type Value, type Values } from "./format.ts";
import { translated } from "./language.ts";
import type { Placeholders } from "./placeholders.ts";

/** The values that a pattern needs. `app` is not one of them, since every message is given it. */
type Needs<Pattern extends string> = Exclude<Placeholders<Pattern>, "app">;

/** Builds one sentence, in the language that is current when it is called. */
export type Message<Pattern extends string> = [Needs<Pattern>] extends [never]
  ? () => string
  : (values: Readonly<Record<Needs<Pattern>, Value>>) => string;

export type Catalogue<Patterns extends Readonly<Record<string, string>>> = {
  readonly [Key in keyof Patterns]: Message<Patterns[Key]>;
};

/** A catalogue's patterns in another language: one for each key, and no others. */
export type Translation<English> = Readonly<Record<keyof English, string>>;

/** The English patterns of each catalogue that has been loaded, by its name. */
export const englishPatterns: Map<string, Readonly<Record<string, string>>> = new Map();

/** The messages of one subject. `name` is what both the catalogue and its translation are exported as. */
export function catalogue<const Patterns extends Readonly<Record<string, string>>>(
  name: string,
  english: Patterns,
): Catalogue<Patterns> {
  englishPatterns.set(name, english);
  const messages = Object.keys(english).map((key) => [
    key,
    (values?: Values): string => format(translated(name, key) ?? english[key], values),
  ]);
  return Object.fromEntries(messages);
}
