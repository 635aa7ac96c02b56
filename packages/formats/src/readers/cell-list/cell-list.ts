import type { Point } from "@bearings/core";
import { notice, refusal } from "../../facts/fact.ts";
import { END_LABELS } from "../../guess/header.ts";
import { setting, textOfPoint } from "../../reading/advice.ts";
import { readingOf } from "../../reading/ends.ts";
import type { Input } from "../../reading/input.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reader, Reading } from "../../reading/reader.ts";
import { checkSize } from "../../reading/sketch.ts";
import { type CellBits, CLOCKWISE_WALLS, countFaults, type Sides, sketchCellBits } from "../cell-bits.ts";
import {
  type CellRecord,
  csvRecords,
  type Fields,
  isCsvOfCells,
  isJsonOfCells,
  jsonRecords,
  type Pair,
  pairOf,
} from "./records.ts";

/** One way to lay the cells out. */
interface Arrangement {
  readonly cells: CellBits;
  readonly sides: Sides;
  readonly isTransposed: boolean;
  readonly pointOf: (numbers: readonly number[]) => Point;
}

const CLOCKWISE_OPENINGS: Sides = { ...CLOCKWISE_WALLS, flip: 15 };

/** A CSV with a row for each cell, or JSON with an object for each, that names the four sides. */
export const cellListReader: Reader = {
  formats: ["wall-bits"],
  takes: [],
  hasSignature: ({ head }: Input): boolean => isJsonOfCells(head) || isCsvOfCells(head),
  read(input: Input, options: ReadOptions): Reading {
    const { records, document, skipped } = isJsonOfCells(input.head)
      ? { ...jsonRecords(input), skipped: [] }
      : { ...csvRecords(input.lines), document: {} };
    if (records.length === 0) throw refusal("unplaced-cells");
    const arrangement = arrange(records, options);
    const { width, height } = arrangement.cells;
    const sketch = sketchCellBits("wall-bits", arrangement.cells, arrangement.sides, options);

    const ends = (["start", "goal"] as const).flatMap((end) => {
      const option = end === "start" ? "from" : "to";
      const stated = options[option] === undefined ? statedEnd(document, END_LABELS[end]) : undefined;
      if (stated === undefined) return [];
      const point = arrangement.pointOf(inOrderOf(records[0].place, stated.pair, arrangement));
      const line = input.lines.find(({ text }) => text.includes(`"${stated.key}"`))?.number ?? 1;
      if (point.x < 0 || point.x >= width || point.y < 0 || point.y >= height) {
        throw refusal("end-off-grid", { line, point: textOfPoint(point), width, height });
      }
      const taken = notice("header-ends", { line, settings: [setting(option, textOfPoint(point))] });
      return [{ mark: { end, position: point.y * width + point.x }, taken }];
    });
    return readingOf(
      { ...sketch, marks: ends.map(({ mark }) => mark), notices: [...skipped, ...ends.map(({ taken }) => taken)] },
      options,
    );
  },
};

/**
 * Files differ in which coordinate is the row, whether rows count up or down, and whether a true side is a wall or a
 * way through. The right arrangement is the one in which neighbours agree and the outer wall is shut.
 */
function arrange(records: readonly CellRecord[], options: ReadOptions): Arrangement {
  const [least, most] = [Math.min, Math.max].map((pick) =>
    [0, 1].map((axis) =>
      records.reduce((found, { place }) => pick(found, place.numbers[axis]), records[0].place.numbers[axis]),
    ),
  );
  const arrangements = [false, true].flatMap((isTransposed) => {
    const [across, down] = isTransposed ? [0, 1] : [1, 0];
    const [width, height] = [across, down].map((axis) => most[axis] - least[axis] + 1);
    const count = records.length;
    if (count !== width * height) throw refusal("cell-records", { width, height, count });
    checkSize(width, height, options);
    return [false, true].flatMap((countsUp) => {
      const pointOf = (numbers: readonly number[]): Point => ({
        x: numbers[across] - least[across],
        y: countsUp ? most[down] - numbers[down] : numbers[down] - least[down],
      });
      const UNSET = 255;
      const values = new Uint8Array(count).fill(UNSET);
      for (const { place, sides } of records) {
        const { x, y } = pointOf(place.numbers);
        values[y * width + x] = sides;
      }
      if (values.includes(UNSET)) throw refusal("cell-records", { width, height, count });
      const cells = { width, height, values };
      return [CLOCKWISE_WALLS, CLOCKWISE_OPENINGS].map((sides) => ({ cells, sides, isTransposed, pointOf }));
    });
  });
  const faults = arrangements.map(({ cells, sides }) => countFaults(cells, sides));
  return arrangements[faults.indexOf(Math.min(...faults))];
}

function statedEnd(document: Fields, labels: string): { key: string; pair: Pair } | undefined {
  const label = new RegExp(`^(${labels})`, "i");
  return Object.keys(document).flatMap((key) => {
    const pair = label.test(key) ? pairOf(document[key]) : undefined;
    return pair === undefined ? [] : [{ key, pair }];
  })[0];
}

/**
 * An end's coordinates in the same order as a cell's. An end without names is assumed to be written in the cells' own
 * order.
 */
function inOrderOf(cell: Pair, { numbers, names }: Pair, { isTransposed }: Arrangement): readonly number[] {
  const isSwapped = names === undefined ? cell.names === "x y" : cell.names === undefined && isTransposed;
  return isSwapped ? numbers.toReversed() : numbers;
}
