import { refusal } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { commonest, commonIndent, indentOf, type Line } from "../../reading/lines.ts";

/** This many characters of a line are enough to tell what it is. */
const GLANCE = 400;

/** No title or legend has this many lines or characters, so only this much at each end of a file needs checking. */
const JUDGED = { lines: 2 ** 12, characters: 2 ** 18 };

export function outerLines(lines: readonly Line[]): readonly Line[] {
  const lengthAt = (index: number): number => Math.min(lines.at(index)?.text.length ?? 0, 2 * GLANCE);
  let count = 0;
  for (
    let characters = 0;
    count < Math.min(JUDGED.lines, lines.length) && characters < 2 * JUDGED.characters;
    count++
  ) {
    characters += lengthAt(count) + lengthAt(-1 - count);
  }
  return lines.length <= 2 * count ? lines : [...lines.slice(0, count), ...lines.slice(-count)];
}

/**
 * The lines of the maze, without a title above or a legend below: the largest run of lines that look like rows. Another
 * run of the same width is part of the maze too, so a faulty row between the two is reported and not skipped.
 * `isEdgeRow` then adds neighbouring lines that can be recognised only by lining up with the rows.
 */
export function findRows(
  lines: readonly Line[],
  isRow: (text: string) => boolean,
  isEdgeRow: (text: string, neighbour: string) => boolean = (): boolean => false,
): Line[] {
  const runs: { first: number; end: number; weight: number }[] = [];
  const verdicts = new Map(outerLines(lines).map((line) => [line, isRow(glanceAt(line.text))]));
  const isMiddleRows = [...verdicts.values()].slice(verdicts.size / 2 - 2, verdicts.size / 2 + 2).includes(true);
  for (const [index, line] of lines.entries()) {
    if (!(verdicts.get(line) ?? isMiddleRows)) continue;
    if (runs.at(-1)?.end !== index) runs.push({ first: index, end: index, weight: 0 });
    runs[runs.length - 1].end++;
    runs[runs.length - 1].weight += line.text.length;
  }
  if (runs.length === 0) return [];

  const largest = runs.reduce((best, run) => (run.weight > best.weight ? run : best));
  const width = commonest(lines.slice(largest.first, largest.end).map(({ text }) => text.length));
  const alike = runs.filter(({ first, end }) => lines.slice(first, end).some(({ text }) => text.length === width));
  let [first, end] = [alike[0].first, alike[alike.length - 1].end];
  while (first > 0 && isEdgeRow(lines[first - 1].text, lines[first].text)) first--;
  while (end < lines.length && isEdgeRow(lines[end].text, lines[end - 1].text)) end++;
  return lines.slice(first, end);
}

/** The lines after a title that is boxed in stars or hashes, which would look like a small picture. */
export function withoutBanner(lines: readonly Line[]): readonly Line[] {
  const rule = lines[0].text;
  if (!/^(\S)\1+$/.test(glanceAt(rule))) return lines;
  const last = lines.findIndex(({ text }, index) => index > 0 && !hasWord(glanceAt(text)));
  const isBanner = last > 1 && lines[last].text === rule && last + 1 < lines.length;
  return isBanner && lines[last + 1].text.length !== rule.length ? lines.slice(last + 1) : lines;
}

/** A selection that starts at the first wall, like a string that is trimmed, lacks the top row's indentation. */
export function withTopIndented(rows: readonly Line[]): readonly Line[] {
  const [top, rest] = [rows[0], rows.slice(1)];
  const indent = commonIndent(rest);
  if (rest.length < 2 || indentOf(top) >= indent || top.text.length < 3) return rows;
  const bottom = rest[rest.length - 1].text;
  // Without posts, the top wall begins where the bottom one does.
  if (/^[- ]+$/.test(top.text) && top.text.trim().length === bottom.trim().length)
    return [{ ...top, text: top.text.padStart(bottom.length) }, ...rest];
  // A top wall of underscores has no corners.
  const shortfall = [...bottom].length - indent - [...top.text].length;
  const isWalled = 2 * rest.filter((row) => indentOf(row) === indent).length > rest.length;
  const linesUp = shortfall >= 0 && shortfall <= (top.text.includes("_") ? 2 : 0);
  return isWalled && linesUp ? [{ ...top, text: bottom.slice(0, indent) + top.text }, ...rest] : rows;
}

/** A line without its indentation, and without its middle if it is long. */
export function glanceAt(text: string): string {
  const trimmed = text.trimStart();
  return trimmed.length <= 2 * GLANCE ? trimmed : trimmed.slice(0, GLANCE) + trimmed.slice(-GLANCE);
}

/** Whether there is a run of at least three different letters. One that is framed by `walls` is part of a picture. */
export function hasWord(text: string, walls: string = ""): boolean {
  return (text.match(/\p{L}{3,}/gu) ?? []).some(
    (run) => new Set(run).size >= 3 && !(walls.includes(run[0]) && walls.includes(run[run.length - 1])),
  );
}

/**
 * Refuses a picture whose runs of spaces a web page has collapsed. It then has no such run left, and its rows end in a
 * wall before the top and bottom rows do. One row that is short by at most `tolerance` is only a trimmed exit.
 */
export function checkNotCollapsed(
  rows: readonly Line[],
  isWall: (character: string) => boolean,
  tolerance: number,
): void {
  const width = Math.min(rows[0].text.length, rows[rows.length - 1].text.length);
  const short = rows.filter(
    ({ text }) => text.length < width && isWall(text[text.length - 1]) && text.trim().includes(" "),
  );
  if (short.length === 0 || (short.length === 1 && short[0].text.length >= width - tolerance)) return;
  if (rows.some(({ text }) => text.trim().includes("  "))) return;
  const advice = [setting("inputFormat", tolerance === Infinity ? "walls" : tolerance === 2 ? "wide-tiles" : "tiles")];
  throw refusal("collapsed-spaces", { line: short[0].number, column: short[0].text.length, width, advice });
}
