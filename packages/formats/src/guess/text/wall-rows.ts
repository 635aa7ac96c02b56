import type { Line } from "../../reading/lines.ts";
import { findRows, glanceAt, hasWord } from "./find-rows.ts";
import { BOX_CHARACTER } from "./line-characters.ts";

/** `posts` is `+---+` and similar styles, with any character for the post. */
export type DrawingStyle = "posts" | "box" | "underscores";

export interface Drawing {
  readonly style: DrawingStyle;
  readonly rows: readonly Line[];
}

const UPRIGHT_AT_AN_END = /^[|\u2500-\u257f]|[|\u2500-\u257f]$/;
const LEVEL_WALL: Readonly<Record<DrawingStyle, RegExp>> = { posts: /-/, box: /[─━═┌┐└┘╶╴]/, underscores: /_/ };
/** An outer wall that is all gaps, as in a maze one or two cells wide. */
const ONLY_POSTS = /^[+o╷╵·]( +[+o╷╵·])+$/;
const LEGEND = /[=:] |^. - .*[^-+| ]/;
const CELLS = /^[|│].*[|│]$/;

function isRow(text: string): boolean {
  if (UPRIGHT_AT_AN_END.test(text) || ONLY_POSTS.test(text) || /^[.:]( {2,}[.:])+$/.test(text)) return true;
  const isNumbers = /\d[,;\t ]+-?\d/.test(text);
  return /[-_|+\u2500-\u257f]/.test(text) && !hasWord(text) && !isNumbers;
}

/** The lines of a drawing with thin walls, from its top wall to its bottom wall, if there is one. */
export function findDrawing(lines: readonly Line[]): Drawing | undefined {
  const rows = findRows(lines, isRow);
  const texts = rows.map(({ text }) => glanceAt(text));
  const count = (pattern: RegExp): number => texts.filter((text) => pattern.test(text)).length;
  // Posts alone are a picture of tiles.
  if (count(/[-_|\u2500-\u257f]/) === 0) return undefined;
  const isBox = 2 * count(BOX_CHARACTER) > rows.length;
  const style = isBox ? "box" : count(LEVEL_WALL.underscores) > count(LEVEL_WALL.posts) ? "underscores" : "posts";

  const isLevel = (text: string = ""): boolean =>
    ONLY_POSTS.test(text) ||
    (LEVEL_WALL[style].test(text) && !LEGEND.test(text) && !(hasWord(text) && /\p{L}$/u.test(text)));
  /** A plain horizontal line, such as a title's underline, is a wall only if cells lie next to it. */
  const isOuterWall = (text: string, inner: string = ""): boolean =>
    isLevel(text) && (!/^(.)\1*$/.test(text) || (style === "underscores" ? inner.includes("|") : !isLevel(inner)));
  const first = texts.findIndex((text, y) => isOuterWall(text, texts[y + 1]));
  const last = texts.findLastIndex(
    (text, y) => isOuterWall(text, texts[y - 1]) && (style !== "underscores" || text.includes("|")),
  );
  if (first === -1 || last <= first) return undefined;
  // A row of cells beyond the last wall stays in, for the reader to refuse.
  const beyond = (text: string = ""): number => Number(CELLS.test(text) && !hasWord(text));
  const drawn = rows.slice(first - beyond(texts[first - 1]), last + 1 + beyond(texts[last + 1]));
  return { style, rows: style === "posts" && /^[- ]+$/.test(texts[first]) ? withOpenLevels(drawn) : drawn };
}

/** Without posts, a level that has no wall is a blank line between two rows of cells. */
function withOpenLevels(rows: readonly Line[]): readonly Line[] {
  const isCells = (row: Line | undefined): boolean => row?.text.includes("|") === true && !row.text.includes("-");
  const isDoubleSpaced = rows[1].number > rows[0].number + 1;
  if (isDoubleSpaced) return rows;
  return rows.flatMap((row, y) =>
    isCells(row) && isCells(rows[y + 1]) && rows[y + 1].number === row.number + 2
      ? [row, { text: " ", number: row.number + 1 }]
      : [row],
  );
}
