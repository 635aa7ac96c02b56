import type { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { compete } from "@bearings/pictures";
import { refusal } from "../facts/fact.ts";
import { tilesOf } from "../layouts/tiles.ts";
import { setting } from "../reading/advice.ts";
import { readingOf } from "../reading/ends.ts";
import type { Input } from "../reading/input.ts";
import {
  checkRowLengths,
  halfWidth,
  indentOf,
  isTooLong,
  type Line,
  skippedNotices,
  withHalfWidths,
} from "../reading/lines.ts";
import type { ReadOptions } from "../reading/options.ts";
import type { Reader, Reading } from "../reading/reader.ts";
import type { Sketch } from "../reading/sketch.ts";
import { arrayClaim, type Claim, drawingClaim, lengthOf, matrixClaims, tileClaims } from "./claims.ts";
import { cutShort } from "./cut-short.ts";
import { Header } from "./header.ts";
import { withEvenWidths } from "./text/even-widths.ts";
import { withoutBanner } from "./text/find-rows.ts";
import { refuseWallList } from "./wall-list.ts";

/** Reads any text that no other reader recognises. */
export const textGuesser: Reader = {
  formats: ["tiles", "wide-tiles", "walls", "matrix", "json"],
  takes: ["wall", "costs", "tileCosts", "tiles", "base"],
  fits: (): boolean => true,
  read(input: Input, given: ReadOptions): Reading {
    if (input.lines.length === 0) throw refusal("empty-file");
    if (given.inputFormat === undefined && !given.costs) refuseWallList(input.lines);
    const wall = given.wall ?? (given.tiles === undefined ? undefined : tilesOf(given.tiles).wall);
    const plain = (symbols: string | undefined): string | undefined =>
      symbols && halfWidth(symbols).replaceAll("\ufe0f", "");
    const options = {
      ...{ ...given, wall: plain(wall), floor: plain(given.floor) },
      // JSON that is not Bearings' own can only be a matrix.
      inputFormat: given.inputFormat === "json" ? "matrix" : given.inputFormat,
    };
    const lines = given.inputFormat === "tiles" ? input.lines : withEvenWidths(input.lines, wall);
    return readingOf(sketchText(withHalfWidths(lines), options), options);
  },
};

/** Each kind of text claims the lines that look like its rows, and the claim that explains the most characters wins. */
function sketchText(all: readonly Line[], options: ReadOptions): Sketch {
  const { inputFormat, wall, costs } = options;
  const lines = withoutBanner(all);
  const family = inputFormat?.replace("wide-", "") ?? (costs ? "matrix" : undefined);
  const allows = (name: string): boolean => family === undefined || family === name;
  const array = family === "walls" ? undefined : arrayClaim(lines, options, (rows) => sketchText(rows, options));
  checkRowLengths(array?.rows ?? []);
  // Only an array can put a whole large maze on one line.
  if (array?.span.some(isTooLong)) return readClaim(array, all, options);
  checkRowLengths(lines);
  // If two claims explain as much, the stricter one wins, so it is listed first.
  const claims = [
    array,
    ...(allows("matrix") ? matrixClaims(lines, options) : []),
    allows("walls") && (wall === undefined || family === "walls") ? drawingClaim(lines, options) : undefined,
    ...(allows("tiles") ? tileClaims(lines, options) : []),
  ].filter((claim): claim is Claim => claim !== undefined && claim.rows.length > 0);

  const explained = (claim: Claim): number => {
    const { rows, span, share } = claim;
    const header = new Header(all, span);
    // A single line among many others is not a maze.
    if (claim !== array && span.length === 1 && lines.length > 3 + header.numeric.length) return 0;
    return share * lengthOf(span) + (header.statesSize(claim.width, rows.length) ? lengthOf(header.numeric) : 0);
  };
  const [best] = compete(claims, explained);
  if (best === undefined) throw noMaze(lines, options);
  return readClaim(best, all, options);
}

function readClaim({ rows, span, read }: Claim, all: readonly Line[], options: ReadOptions): Sketch {
  const header = new Header(all, span);
  const sketch = read(header);
  header.checkOneMaze(rows, sketch.board.grid.width);
  const stated = header.endsFor(sketch, options);
  const isUnused = ({ number }: Line): boolean => !stated.lines.includes(number);
  const isLast = span === rows && rows.at(-1) === all.at(-1) && options.inputFormat === undefined;
  return {
    ...sketch,
    marks: [...sketch.marks, ...stated.marks],
    doubt: sketch.doubt ?? (isLast ? cutShort(sketch, header, all[all.length - 1]) : undefined) ?? stated.doubt,
    notices: [
      ...skippedNotices(all.filter(isUnused), span),
      ...(stated.marks.length === 0 ? header.doubtsOfSize(sketch.board.grid) : []),
      ...sketch.notices,
      ...stated.notices,
    ],
  };
}

function noMaze(lines: readonly Line[], { inputFormat, costs }: ReadOptions): BearingsError {
  const line = lines[lines.length >> 1];
  if (line.text.includes("\ufffd")) return refusal("wrong-encoding", { line: line.number });
  const [character] = line.text.trimStart();
  const seen = { symbol: show(character), line: line.number, column: indentOf(line) + 1 };
  if (inputFormat === undefined && !costs) return refusal("no-maze", seen);
  return refusal("no-such-maze", {
    ...seen,
    givenSettings: [inputFormat ? setting("inputFormat", inputFormat) : "costs"],
  });
}
