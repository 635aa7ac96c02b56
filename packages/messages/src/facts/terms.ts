import { nameText } from "../en/names.ts";
import { currentLanguage } from "../language.ts";

/** What people call a name from a registry. One without a title of its own, such as a paper size, gets a capital. */
export function titleOf(name: string): string {
  if (Object.hasOwn(nameText, name)) return nameText[name as keyof typeof nameText]();
  return name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/** A name inside a sentence or a table. In English the name is a word already, and the one that a flag takes. */
export const termOf = (name: string): string => (currentLanguage() === "en" ? name : titleOf(name));

/** Sentences one after another. Chinese sets no space between them. */
export function joinSentences(sentences: readonly (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(currentLanguage() === "en" ? " " : "");
}

export const formatPoint = ({ x, y }: { readonly x: number; readonly y: number }): string => `${x},${y}`;
