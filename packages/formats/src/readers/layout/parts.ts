import { show } from "@bearings/core/internal/errors";
import { refusal } from "../../facts/fact.ts";
import type { Layout, LayoutLine, NumberName } from "../../layouts/layout.ts";
import type { Line } from "../../reading/lines.ts";

/** What a file holds for each part of its layout. */
export interface Parts {
  readonly numbers: Partial<Record<NumberName, number>>;
  readonly width: number | undefined;
  readonly height: number | undefined;
  readonly rows: readonly Line[];
  /** For `{walls}`: a row and then a column for each. */
  readonly walls: readonly number[] | undefined;
  /** The first line after the layout's last. */
  readonly rest: Line | undefined;
}

type NumberLine = Exclude<LayoutLine, { block: "grid" | "walls" }>;

/** Numbers may be spread over lines in any way, as they may for `scanf`, but a grid has a row a line. */
export function splitByLayout(lines: readonly Line[], layout: Layout): Parts {
  const filled = layout.lines.filter(
    (line) => line.block !== undefined || line.numbers.length > 0 || line.texts[0].trim(),
  );
  const at = filled.findIndex(({ block }) => block !== undefined);
  const [before, after] = [filled.slice(0, at), filled.slice(at + 1)] as NumberLine[][];
  const numbers: Parts["numbers"] = {};
  const first = takeNumbers(lines, 0, before, numbers);
  const isGrid = filled[at].block === "grid";

  const count = isGrid ? (numbers.h ?? numbers.n) : numbers.k;
  const end = count === undefined ? lines.length - after.length : endOfBlock(lines, first, count, isGrid, layout);
  const rows = lines.slice(first, Math.max(end, first));
  const next = takeNumbers(lines, first + rows.length, after, numbers);
  const [width, height] = [numbers.w ?? numbers.n, numbers.h ?? numbers.n];
  if (width === 0 || height === 0 || (isGrid && rows.length === 0)) throw refusal("no-grid");
  const walls = isGrid ? undefined : rows.flatMap(pairOf);
  return { numbers, width, height, rows, walls, rest: lines[next] };
}

function endOfBlock(lines: readonly Line[], first: number, count: number, isGrid: boolean, layout: Layout): number {
  // A row of nothing but floor is a blank line where the floor is a space.
  if (isGrid && layout.tiles?.floor === " ") {
    const last = (lines[first - 1]?.number ?? 0) + count;
    return lines.findLastIndex(({ number }) => number <= last) + 1;
  }
  if (first + count <= lines.length) return first + count;
  throw refusal("few-rows", { count, found: lines.length - first });
}

function pairOf({ text, number }: Line): number[] {
  const pair = /^[\s(]*(\d+)[\s,]+(\d+)\)?$/.exec(text);
  if (pair === null) throw refusal("not-a-wall", { line: number, text: show(text.trim()) });
  return [Number(pair[1]), Number(pair[2])];
}

/** Reads the numbers of some lines of the layout, from `lines[first]` on, and returns the index of the next line. */
function takeNumbers(
  lines: readonly Line[],
  first: number,
  form: readonly NumberLine[],
  numbers: Parts["numbers"],
): number {
  if (form.length === 0) return first;
  const literal = (text: string): string =>
    text.replace(/[^\w\s]/g, (sign) => `\\s*\\u{${sign.codePointAt(0)?.toString(16)}}\\s*`).replace(/\s+/g, "\\s+");
  const names = form.flatMap((line) => line.numbers);
  const whole = form.map(({ texts }) =>
    texts
      .map(literal)
      .join("(\\d{1,15})")
      .replace(/^(\\s\+)+|(\\s\+)+$/g, ""),
  );
  const pattern = new RegExp(`^\\s*${whole.join("\\s+")}$`, "u");

  const most = Math.min(first + names.length + form.length, lines.length);
  for (let end = first + 1; end <= most; end++) {
    const text = lines.slice(first, end).map((line) => line.text.slice(0, 1000).replace(/\s+/g, " "));
    const found = pattern.exec(text.join(" "));
    if (found === null) continue;
    for (const [index, name] of names.entries()) numbers[name] = Number(found[index + 1]);
    return end;
  }
  const expected = form.map(({ texts, numbers }) =>
    texts.map((text, n) => text + (numbers[n] ? `{${numbers[n]}}` : "")).join(""),
  );
  const part = show(expected.join(" "));
  if (first >= lines.length) throw refusal("ends-early", { part });
  throw refusal("not-as-layout", { line: lines[first].number, part, text: show(lines[first].text.trim()) });
}
