import { show } from "@bearings/core/internal/errors";
import { checkPositionCount, type Mask } from "@bearings/core/internal/maze";
import { refusal } from "../../facts/fact.ts";
import { commonIndent, type Line, splitLines } from "../../reading/lines.ts";

const INSIDE = "#Xx*@Oo%1█▓■⬛";
const OUTSIDE = " .0-_·░□⬜";

/** One character is one square. Rows and columns keep their places in the file, so that messages can name them. */
export function maskOfText(text: string, maxPositions: number): Mask {
  const lines = splitLines(text);
  if (lines.length === 0) throw refusal("blank-mask");
  if (text.includes("\0")) {
    throw refusal("foreign-mask");
  }
  const width = lines.reduce((most, line) => Math.max(most, line.text.length), 0);
  const height = lines[lines.length - 1].number;
  checkPositionCount(width * height, `a ${width}x${height} mask`, maxPositions);

  // Tabs in the indent that all lines share only move the picture. The width of any other tab is unknown.
  const indent = lines[0].text.slice(0, commonIndent(lines));
  const blank = new Uint8Array(width);
  const rows: Uint8Array[] = Array.from({ length: height }, () => blank);
  for (const line of lines) {
    rows[line.number - 1] = rowOf(line, line.text.startsWith(indent) ? indent.length : 0, width);
  }
  return rows;
}

function rowOf(line: Line, from: number, width: number): Uint8Array {
  const row = new Uint8Array(width);
  for (let column = from; column < line.text.length; column++) {
    if (INSIDE.includes(line.text[column])) row[column] = 1;
    else if (!OUTSIDE.includes(line.text[column])) {
      const [character] = line.text.slice(column, column + 2);
      const place = { line: line.number, column: column + 1 };
      throw character === "\t"
        ? refusal("tab-in-mask", place)
        : refusal("not-in-mask", { ...place, symbol: show(character) });
    }
  }
  return row;
}
