import { ReadError } from "../read/read-error.ts";
import { findRows, glanceAt, hasWord } from "./find-rows.ts";
import { BOX_CHARACTER } from "./line-characters.ts";
import type { Line } from "./lines.ts";

/** `posts` is `+---+` and its kin, with any character for the post. */
export type DrawingStyle = "posts" | "box" | "underscores";

export interface Drawing {
  readonly style: DrawingStyle;
  readonly rows: readonly Line[];
}

const UPRIGHT = /^[|\u2500-\u257f]|[|\u2500-\u257f]$/;
const LEVEL: Readonly<Record<DrawingStyle, RegExp>> = { posts: /-/, box: /[─━═┌┐└┘╶╴]/, underscores: /_/ };

function isRow(text: string): boolean {
  if (UPRIGHT.test(text)) return true;
  return !hasWord(text) && /[-_|+\u2500-\u257f]|^o( +o)+$/.test(text) && !/\d[,;\t ]+-?\d/.test(text);
}

/** The lines of a drawing with thin walls, from its top wall to its bottom wall, if there is one. */
export function findDrawing(lines: readonly Line[]): Drawing | undefined {
  const rows = findRows(lines, isRow);
  const count = (pattern: RegExp): number => rows.filter(({ text }) => pattern.test(glanceAt(text))).length;
  const isBox = 2 * count(BOX_CHARACTER) > rows.length;
  const style = isBox ? "box" : count(LEVEL.underscores) > count(LEVEL.posts) ? "underscores" : "posts";

  const isLevel = (row: Line | undefined): boolean => {
    const text = glanceAt(row?.text ?? "");
    // The only cell of a narrow maze may have its gap in the top or bottom wall.
    if (/^[+o╷╵·] +[+o╷╵·]$/.test(text) || (style === "underscores" && /^\|[ \w]+\|$/.test(text) && text.length <= 5))
      return true;
    return LEVEL[style].test(text) && !/[=:] |^. - /.test(text) && (!hasWord(text) || UPRIGHT.test(text.slice(-1)));
  };
  const isRule = (row: Line, inner: Line | undefined): boolean =>
    /^(.)\1*$/.test(glanceAt(row.text)) && (style === "underscores" ? !inner?.text.includes("|") : isLevel(inner));
  const first = rows.findIndex((row, y) => isLevel(row) && !isRule(row, rows[y + 1]));
  const last = rows.findLastIndex(
    (row, y) => isLevel(row) && !(style === "underscores" ? !row.text.includes("|") : isRule(row, rows[y - 1])),
  );
  if (first === -1 || last <= first) return undefined;
  // A row of cells beyond the last wall stays in, for the reader to refuse.
  const isCells = (row: Line | undefined): boolean =>
    /^[|│].*[|│]$/.test(glanceAt(row?.text ?? "")) && !hasWord(glanceAt(row?.text ?? ""));
  return {
    style,
    rows: rows.slice(first - Number(isCells(rows[first - 1])), last + 1 + Number(isCells(rows[last + 1]))),
  };
}

export function outOfLine(row: Line, cause: string): ReadError {
  const cure = 'mend the drawing, or read it as tiles with --wall "+-|"';
  return new ReadError(`line ${row.number} ${cause}; ${cure}`, "wall");
}
