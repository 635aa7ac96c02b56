import { type Notice, notice, refusal } from "../../facts/fact.ts";
import { setting } from "../../reading/advice.ts";
import { commonest, type Line } from "../../reading/lines.ts";
import { type KindAt, OTHER, SOLID, SPACE } from "../../reading/tile-width.ts";
import { checkNotCollapsed } from "./find-rows.ts";

export interface Picture {
  readonly rows: readonly Line[];
  readonly indent: number;
  /** Each row without the indentation, indexed by character. */
  readonly characters: readonly ArrayLike<string>[];
  readonly columns: number;
  /** The kind of each character. Short rows are padded with spaces. */
  readonly kindAt: KindAt;
}

/**
 * The reader assumes that a short row has only lost trailing spaces, and that a blank line means nothing. This refuses
 * a picture whose outline contradicts that, and returns a notice if the outline is only unusual. `step` is the
 * characters in a tile.
 */
export function checkOutline({ rows, characters, kindAt }: Picture, step: number, walls: string): Notice[] {
  const count = (y: number, kind: number): number => {
    let found = 0;
    for (let column = 0; column < characters[y].length; column += step) found += Number(kindAt(column, y) === kind);
    return found;
  };
  const widths = characters.map((row) => Math.ceil(row.length / step));
  const usual = commonest(widths);
  const last = rows.length - 1;
  const isWall = (y: number, gaps: number): boolean => count(y, SOLID) >= Math.max(widths[y] - gaps, 3);
  const isWalled = Math.abs(widths[0] - widths[last]) <= usual / 4 && [0, last].every((y) => isWall(y, widths[y] / 4));
  // With a space after each tile, an outer wall is half spaces.
  const isSpaced = [0, last].every(
    (y) => count(y, OTHER) <= 1 && 2 * count(y, SOLID) - 1 >= Math.max(widths[y] - 2, 7),
  );
  if (isWalled || isSpaced) checkNotCollapsed(rows, (character) => walls.includes(character), step);

  const isEven = widths.every((width) => width === usual);
  const hasSpaces = isEven || rows.some((_, y) => count(y, SPACE) > 0) || rows.every((_, y) => count(y, OTHER) <= 2);
  const sticksOut = (y: number): boolean =>
    widths[0] === usual && widths[y] > usual && kindAt(0, 0) === SOLID && kindAt(characters[y].length - 1, y) === SOLID;
  const ragged = widths.findIndex((width, y) => (hasSpaces ? isWalled && sticksOut(y) : width !== usual));
  if (ragged !== -1) {
    const advice = [setting("inputFormat", step === 1 ? "tiles" : "wide-tiles")];
    throw refusal("ragged-picture", { line: rows[ragged].number, count: widths[ragged], width: usual, advice });
  }

  const opened =
    isWall(0, 2) && widths[0] === Math.max(usual, widths[last])
      ? openedRow(widths, (x, y) => kindAt(x * step, y) === SOLID)
      : -1;
  if (opened !== -1) {
    const advice = [setting("inputFormat", step === 1 ? "tiles" : "wide-tiles")];
    throw refusal("opened-wall", { line: rows[opened].number, advice });
  }

  const followsBlank = (y: number): boolean => rows[y].number > rows[y - 1].number + 1;
  for (let y = 3; y < last - 1; y++) {
    if (!followsBlank(y) || followsBlank(y - 1) || !isWall(y - 1, 1) || !isWall(y, 1)) continue;
    throw refusal("second-maze", { line: rows[y].number });
  }
  const short = isWalled ? rows.filter((_, y) => widths[y] < Math.min(widths[0], widths[last])) : [];
  return short.length < 2 ? [] : [notice("short-rows", { count: short.length, line: short[0].number })];
}

/**
 * The first short row whose padding would be a way round an inner wall, or -1. That is so where a stretch of padding on
 * the bottom or the right edge has floor, then wall, then floor beside it. An exit that lost its spaces has only floor.
 */
function openedRow(widths: readonly number[], isWall: (x: number, y: number) => boolean): number {
  const [right, bottom] = [widths[0] - 1, widths.length - 1];
  const inward = (x: number, y: number): string => (x >= widths[y] ? "" : isWall(x, y) ? "#" : ".");
  const underBottom = Array.from({ length: right + 1 }, (_, x) => (x < widths[bottom] ? "|" : inward(x, bottom - 1)));
  if (bottom > 0 && /\.#+\./.test(underBottom.join(""))) return bottom;
  const besideRight = widths.map((width, y) => (width > right ? "|" : inward(right - 1, y) || "."));
  return besideRight.join("").search(/(?<=\.)#+\./);
}
