import { stripVTControlCharacters } from "node:util";
import { printable } from "@bearings/core/internal/errors";
import { judgeReport } from "@bearings/messages/judge-report";
import { clip } from "../terminal/columns.ts";

/** Someone else's text as lines that a terminal only shows, and does not obey. */
function linesOf(text: string): string[] {
  const plain = stripVTControlCharacters(text).replaceAll("\t", "  ").trimEnd();
  return plain.split(/\r?\n/).map(printable);
}

export function shortened(line: string, columns: number): string {
  return clip(line, columns) === line ? line : `${clip(line, columns - 3)}...`;
}

/** On one line, with ` / ` for each line end. */
export const oneLine = (text: string): string => linesOf(text).join(" / ");

const MOST_COLUMNS = 160;

/** Indented, and without its middle if it has more than `most` lines. */
export function excerpt(text: string, most: number): string[] {
  const lines = linesOf(text);
  const half = most >> 1;
  const gap = judgeReport.moreLines({ count: lines.length - 2 * half });
  const kept = lines.length > most + 1 ? [...lines.slice(0, half), gap, ...lines.slice(-half)] : lines;
  return kept.map((line) => `  ${shortened(line, MOST_COLUMNS)}`.trimEnd());
}
