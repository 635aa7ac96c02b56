import { BearingsError } from "@bearings/core";

const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;
const BRACKETS = "()[]«»";

/**
 * fontkit sets a whole line in one direction. In a right-to-left title it would turn 12 into 21, so numbers and
 * brackets are turned round for it first, and words that run the other way are refused.
 */
export function forOneDirection(title: string): string {
  const letters = title.match(/\p{L}/gu) ?? [];
  if (!letters.some((letter) => RIGHT_TO_LEFT.test(letter))) return title;
  if (letters.some((letter) => !RIGHT_TO_LEFT.test(letter) && !/\p{sc=Common}/u.test(letter))) {
    throw new BearingsError("unsupported", "a PDF's title cannot mix left-to-right and right-to-left words");
  }
  return title
    .replace(/[()[\]«»]/g, (bracket) => BRACKETS[BRACKETS.indexOf(bracket) ^ 1])
    .replace(/\p{Nd}+(?:[.,:/]\p{Nd}+)*/gu, (number) => [...number].reverse().join(""));
}
