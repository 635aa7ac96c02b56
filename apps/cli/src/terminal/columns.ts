import { eastAsianWidth } from "get-east-asian-width";

/* Text without colour, measured as a terminal draws it: a Chinese character takes two columns, and an accent none. */

const NO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}]/u;

function columnsOfCharacter(character: string): number {
  const code = character.codePointAt(0) ?? 0;
  if (code < 0x80) return 1;
  return NO_WIDTH.test(character) ? 0 : eastAsianWidth(code);
}

export function columnsOf(text: string): number {
  let columns = 0;
  for (const character of text) columns += columnsOfCharacter(character);
  return columns;
}

export const spaces = (count: number): string => " ".repeat(Math.max(count, 0));

export const padEnd = (text: string, columns: number): string => text + spaces(columns - columnsOf(text));

export const padStart = (text: string, columns: number): string => spaces(columns - columnsOf(text)) + text;

/** As much of the text's beginning as fits. */
export function clip(text: string, columns: number): string {
  let [kept, left] = ["", columns];
  for (const character of text) {
    left -= columnsOfCharacter(character);
    if (left < 0) break;
    kept += character;
  }
  return kept;
}

/** Clips or pads text to exactly `columns` wide. */
export const fit = (text: string, columns: number): string => padEnd(clip(text, columns), columns);

/** A word, or one Chinese character, with the space before it and the punctuation that must stay with it. */
const UNBREAKABLE = /\s*[（“]*(?:\p{Script=Han}|[^\s\p{Script=Han}，。、；：？！（）“”]+|\S)[，。、；：？！）”]*/gu;

/** Breaks one line at spaces and between Chinese characters. A word that is too long has a line to itself. */
export function wrap(text: string, columns: number): string[] {
  const lines = [""];
  for (const piece of text.match(UNBREAKABLE) ?? []) {
    const line = lines[lines.length - 1];
    if (line === "" || columnsOf(line + piece) <= columns) lines[lines.length - 1] += piece;
    else lines.push(piece.trimStart());
  }
  return lines;
}
