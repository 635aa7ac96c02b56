import { EAST, includes } from "@bearings/core/internal/maze";
import { commonest, type Line } from "../../reading/lines.ts";
import { glanceAt } from "./find-rows.ts";
import { armsOf, BOX_CHARACTER } from "./line-characters.ts";

const SAMPLED_LINES = 40;
const LONGEST_SAMPLE = 2 ** 12;

/**
 * In a Chinese or Japanese console a block is as wide as two spaces, and some programs print only their walls or only
 * their floor twice. Either way the rows differ in length. This doubles whatever characters make them all even.
 */
export function withEvenWidths(lines: readonly Line[], namedWalls: string | undefined): readonly Line[] {
  const middle = Math.max((lines.length - SAMPLED_LINES) >> 1, 0);
  const near = lines.slice(middle, middle + SAMPLED_LINES).map(({ text }) => text.trim());
  const firsts = near.map((text) => text.codePointAt(0) ?? 0);
  const walls = namedWalls ?? String.fromCodePoint(commonest(firsts));
  if (namedWalls === undefined && /[\d|+]/.test(walls)) return lines;
  const isWall = (character: string): boolean => walls.includes(character) || BOX_CHARACTER.test(character);
  const sample = near
    .filter((text) => text.length < LONGEST_SAMPLE)
    .map((text) => [...text.replaceAll("\ufe0f", "")])
    .filter((row) => row.length > 2 && isWall(row[0]) && isWall(row[row.length - 1]));

  const evenRows = (isNarrow: (character: string) => boolean): number => {
    const widths = sample.map((row) => row.length + row.filter(isNarrow).length);
    const usual = commonest(widths);
    return widths.filter((width) => width === usual).length;
  };
  const asWritten = evenRows(() => false);
  if (sample.length - asWritten < 2) return lines;
  const doubled = [(character: string) => character > "\x7f", isWall, (character: string) => !isWall(character)].find(
    (isNarrow) => evenRows(isNarrow) >= Math.max(0.9 * sample.length, sample.length - 2, asWritten + 2),
  );
  if (doubled === undefined) return lines;

  const twice = (character: string): string => {
    if (!doubled(character)) return character;
    if (!BOX_CHARACTER.test(character)) return character + character;
    return character + (includes(armsOf(character), EAST) ? "─" : " ");
  };
  return lines.map((line) => {
    if (![...glanceAt(line.text)].some(isWall)) return line;
    return { ...line, text: Array.from(line.text.replaceAll("\ufe0f", ""), twice).join("").trimEnd() };
  });
}
