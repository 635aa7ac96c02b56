/** What a character of a tile picture is. */
export const SPACE = 0;
export const SOLID = 1;
export const OTHER = 2;

export type KindAt = (column: number, row: number) => number;

/**
 * Whether a picture takes two characters a tile: every run of walls has an even start and length, or a space follows
 * every tile. The writer asks too, and doubles a maze that would otherwise be halved when read.
 */
export function looksDoubled(columns: number, rows: number, kindAt: KindAt): boolean {
  let [isPaired, isSpaced, hasWall] = [true, columns >= 5 && rows >= 2, false];
  for (let row = 0; row < rows && (isPaired || isSpaced); row++) {
    for (let column = 0; column < columns; column += 2) {
      const isWall = kindAt(column, row) === SOLID;
      const second = column + 1 < columns ? kindAt(column + 1, row) : SPACE;
      hasWall ||= isWall;
      isPaired &&= isWall === (second === SOLID);
      isSpaced &&= second === SPACE;
    }
  }
  return hasWall && (isPaired || isSpaced);
}
