import { stripVTControlCharacters } from "node:util";
import { printable } from "@bearings/core/internal/errors";
import type { Span } from "@bearings/judge";
import { judgeReport } from "@bearings/messages/judge-report";
import { clip, columnsOf, spaces } from "../terminal/columns.ts";

/** Makes a line of a program's output safe to show, by removing or escaping terminal control codes. */
const plain = (line: string): string => printable(stripVTControlCharacters(line).replaceAll("\t", "  "));

const linesOf = (text: string): string[] => text.trimEnd().split(/\r?\n/).map(plain);

export function shortened(line: string, columns: number): string {
  return clip(line, columns) === line ? line : `${clip(line, columns - 3)}...`;
}

/** The text on one line, with ` / ` for each line end. */
export const oneLine = (text: string): string => linesOf(text).join(" / ");

const MOST_COLUMNS = 160;

const shown = (gutter: string, line: string): string => `${gutter}${shortened(line, MOST_COLUMNS)}`.trimEnd();

const moreLines = (count: number): string[] => (count > 0 ? [`  ${judgeReport.moreLines({ count })}`] : []);

function withoutMiddle(lines: readonly string[], most: number, gutter: string): string[] {
  const half = lines.length > most + 1 ? most >> 1 : lines.length;
  const [head, tail] = [lines.slice(0, half), lines.slice(Math.max(lines.length - half, half))];
  const show = (line: string): string => shown(gutter, line);
  return [...head.map(show), ...moreLines(lines.length - head.length - tail.length), ...tail.map(show)];
}

/** The text indented, and without its middle if it has more than `most` lines. */
export const excerpt = (text: string, most: number): string[] => withoutMiddle(linesOf(text), most, "  ");

const CONTEXT_LINES = 6;
const CONTEXT_CHARACTERS = 60;

/** The lines round a part of a text. A part within one line has carets under it, and a longer one has `>` before its lines. */
export function markedExcerpt(text: string, { start, end }: Span, most: number): string[] {
  const lineStart = text.slice(0, start).lastIndexOf("\n") + 1;
  const lineEnd = text.includes("\n", end) ? text.indexOf("\n", end) : text.length;
  const around = (part: string): string[] =>
    part.trim() === "" ? [] : withoutMiddle(linesOf(part), CONTEXT_LINES, "  ");
  const marked = text.slice(start, end).includes("\n")
    ? withoutMiddle(linesOf(text.slice(lineStart, lineEnd)), most, "> ")
    : underlined(text.slice(lineStart, start), text.slice(start, end), text.slice(end, lineEnd));
  return [...around(text.slice(0, lineStart)), ...marked, ...around(text.slice(lineEnd + 1))];
}

function underlined(before: string, part: string, after: string): string[] {
  const lead = plain(before.length > CONTEXT_CHARACTERS ? `...${before.slice(-CONTEXT_CHARACTERS)}` : before);
  const carets = Math.min(columnsOf(plain(part)), MOST_COLUMNS - columnsOf(lead));
  return [shown("  ", lead + plain(part + after)), `  ${spaces(columnsOf(lead))}${"^".repeat(Math.max(carets, 1))}`];
}
