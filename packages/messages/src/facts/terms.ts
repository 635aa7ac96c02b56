import { nameText } from "../en/names.ts";
import { currentLanguage } from "../language.ts";

/** The display name of a registry entry. One without its own title, such as a paper size, is capitalised. */
export function titleOf(name: string): string {
  if (Object.hasOwn(nameText, name)) return nameText[name as keyof typeof nameText]();
  return name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/**
 * A name for use in a sentence or a table. In English it is the registry name itself, which is also what a flag takes.
 */
export const termOf = (name: string): string => (currentLanguage() === "en" ? name : titleOf(name));

/** Joins sentences. Chinese has no space between them. */
export function joinSentences(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(currentLanguage() === "en" ? " " : "");
}

export const formatPoint = ({ x, y }: { readonly x: number; readonly y: number }): string => `${x},${y}`;
