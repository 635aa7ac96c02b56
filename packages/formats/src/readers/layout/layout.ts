import type { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { linkTiles, NONE, WALL } from "@bearings/core/internal/maze";
import { isFileRefusal, type Notice, notice, refusal } from "../../facts/fact.ts";
import { cornersOf } from "../../layouts/corners.ts";
import { type Layout, layoutOf, type NumberName } from "../../layouts/layout.ts";
import { setting } from "../../reading/advice.ts";
import { readingOf } from "../../reading/ends.ts";
import type { Input } from "../../reading/input.ts";
import { checkRowLengths, withHalfWidths } from "../../reading/lines.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { blankBoard, type End, type Mark, type Sketch } from "../../reading/sketch.ts";
import { sketchGrid } from "./grid.ts";
import { type Parts, splitByLayout } from "./parts.ts";

/** A contest or course file, by the description that the options give. */
export const layoutReader: Reader = {
  formats: ["layout"],
  takes: ["layout", "tiles", "base", "exercise", "wall", "tileCosts"],
  fits: (_: Input, { layout, exercise }: ReadOptions): boolean => (layout ?? exercise) !== undefined,
  read(input: Input, options: ReadOptions): Reading {
    const layout = layoutOf(options);
    try {
      return readAs(layout, input, options);
    } catch (error) {
      throw (isFileRefusal(error) && swappedSides(layout, input, options)) || error;
    }
  },
};

function readAs(layout: Layout, input: Input, options: ReadOptions): Reading {
  checkRowLengths(input.lines);
  const parts = splitByLayout(withHalfWidths(input.lines), layout);
  const sketch = parts.walls === undefined ? sketchGrid(parts, layout, options) : sketchWalls(parts, layout, options);
  const corners = cornersOf(sketch.board);
  const marksOf = (end: End, row: NumberName, column: NumberName, corner: number): Mark[] => {
    const [r, c] = [parts.numbers[row], parts.numbers[column]];
    const marked = sketch.marks.filter((mark) => mark.end === end);
    if (r !== undefined && c !== undefined) return [{ end, position: tileAt(sketch, r, c, layout) }];
    if (marked.length > 0) return marked;
    const symbol = layout.tiles?.ends?.[Number(end === "goal")];
    const isGiven = (end === "start" ? options.from : options.to) !== undefined;
    if (symbol !== undefined && !isGiven && parts.walls === undefined)
      throw refusal("absent-mark", { symbol: show(symbol) });
    return [{ end, position: corner }];
  };
  const marks = [...marksOf("start", "sr", "sc", corners.start), ...marksOf("goal", "gr", "gc", corners.goals[0])];
  const notices: Notice[] = [...sketch.notices];
  if (parts.rest !== undefined) notices.push(notice("after-layout", { line: parts.rest.number }));

  const otherBase = parts.numbers.sr === undefined ? [] : [[setting("base", 1 - layout.base)]];
  const otherReadings = [
    ...(sketch.otherReadings ?? []),
    ...(options.exercise || options.base !== undefined ? [] : otherBase),
  ];
  return readingOf({ ...sketch, format: "layout", marks, notices, otherReadings }, options);
}

function sketchWalls({ width = 0, height = 0, walls = [] }: Parts, layout: Layout, options: ReadOptions): Sketch {
  const sketch = {
    format: "layout",
    board: blankBoard("blocks", width, height, options),
    marks: [],
    notices: [],
  } as const;
  for (let at = 0; at < walls.length; at += 2)
    sketch.board.kinds[tileAt(sketch, walls[at], walls[at + 1], layout)] = WALL;
  linkTiles(sketch.board);
  return sketch;
}

function tileAt({ board: { grid } }: Sketch, row: number, column: number, { base }: Layout): number {
  const tile = grid.positionOf(column - base, row - base);
  if (tile !== NONE) return tile;
  const values = { row, column, base, height: grid.height, width: grid.width };
  const other = 1 - base;
  if (grid.positionOf(column - other, row - other) === NONE) throw refusal("outside-grid", values);
  throw refusal("other-base", { ...values, advice: [setting("base", other)] });
}

/** The usual mistake in a layout is the order of its sides, so a file that fits the other order says so. */
function swappedSides(layout: Layout, input: Input, options: ReadOptions): BearingsError | undefined {
  const text = layout.text.replace(/\{([hw])\}/g, (_, side) => (side === "h" ? "{w}" : "{h}"));
  if (text === layout.text) return undefined;
  try {
    readAs(layoutOf({ ...options, layout: text }), input, options);
    return refusal("swapped-sides", { advice: [setting("layout", text.replaceAll("\n", "\\n"))] });
  } catch (error) {
    if (isFileRefusal(error)) return undefined;
    throw error;
  }
}
