import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import { formatNumber } from "@bearings/messages";
import type { Figure, Pen } from "@bearings/render";
import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from "d3-scale";
import { columnsOf } from "../terminal/columns.ts";

export interface Plot {
  readonly title: string;
  /** Lines of small print under the title. */
  readonly notes: readonly string[];
  readonly xTitle: string;
  readonly yTitle: string;
  readonly xTicks: readonly { readonly x: number; readonly label: string }[];
  readonly lines: readonly { readonly name: string; readonly points: readonly (Point & { readonly sd: number })[] }[];
  /** Whether both axes are logarithmic, which makes a power law a straight line. */
  readonly isLogarithmic: boolean;
}

/** A line of text on the baseline through `at`. */
export interface Words {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly colour: string;
  /** The share of its width that lies left of `at`. */
  readonly anchor: 0 | 0.5 | 1;
  readonly isBold?: boolean;
}

/** A plot as shapes and words, from which each format is written. */
export interface Chart extends Size {
  readonly title: string;
  readonly groups: readonly { readonly name: string; readonly figures: readonly Figure[] }[];
  readonly words: readonly Words[];
}

type Scale = ScaleContinuousNumeric<number, number>;
type Stroke = readonly Point[];

const SIZE = { width: 760, height: 500 };
const FRAME = { left: 72, top: 104, right: 590, bottom: 444 };
const LEGEND = { left: FRAME.right + 20, line: 22 };
const TITLES_LEFT = 24;
const INK = "#1a1a1a";

/**
 * The Okabe-Ito palette, which is distinct with colour blindness. Markers and dashes also tell the lines apart in
 * greyscale.
 */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
/** Regular polygons: their corners, and the turn to the first of them from the top. */
const MARKERS = [
  [20, 0],
  [4, 1 / 8],
  [3, 0],
  [4, 0],
  [3, 1 / 2],
];
/** The length of a dash, and of a dash with its gap. */
const DASHES = [undefined, [6, 11], [0.5, 5]];

const figureOf = (strokes: readonly Stroke[], colour: string, lineWidth?: number): Figure => ({
  ...{ colour, lineWidth },
  parts: strokes.map((stroke) => (pen: Pen): void => {
    for (const [index, { x, y }] of stroke.entries()) index === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y);
  }),
});

const level = (y: number, left: number, right: number): Stroke => [left, right].map((x) => ({ x, y }));
const upright = (x: number, top: number, bottom: number): Stroke => [top, bottom].map((y) => ({ x, y }));

const words = (text: string, x: number, y: number, look: Partial<Words> = {}): Words => ({
  ...{ text, at: { x, y }, size: 13, colour: INK, anchor: 0 },
  ...look,
});

function marker({ x, y }: Point, [corners, turn]: readonly number[]): Stroke {
  const radius = 3.6 + 5 / corners;
  return Array.from({ length: corners }, (_, corner) => {
    const angle = 2 * Math.PI * (turn + corner / corners);
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  });
}

/** Cuts a line into dashes, so that they are the same in every format. */
function dashed(stroke: Stroke, pattern: readonly number[] | undefined): Stroke[] {
  if (pattern === undefined) return [stroke];
  const [dash, pitch] = pattern;
  return stroke.slice(1).flatMap((to, index) => {
    const from = stroke[index];
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const along = (distance: number): Point => {
      const share = Math.min(distance / length, 1);
      return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
    };
    return Array.from({ length: Math.ceil(length / pitch) }, (_, n) => [along(n * pitch), along(n * pitch + dash)]);
  });
}

/** A line chart with error bars. */
export function chartOf(plot: Plot): Chart {
  const [x, y] = scalesOf(plot);
  const [least] = y.domain();
  // The legend is in the order in which the lines end.
  const ranked = plot.lines.toSorted((a, b) => (b.points.at(-1)?.y ?? 0) - (a.points.at(-1)?.y ?? 0));
  const legendAt = (line: Plot["lines"][number]): number => FRAME.top + 8 + ranked.indexOf(line) * LEGEND.line;
  const lines = plot.lines.map((line, index) => {
    const shown = line.points.filter((point) => point.y >= least);
    const bars = shown.flatMap((point) => {
      const [low, high] = [Math.max(point.y - point.sd, least), point.y + point.sd].map(y);
      const middle = x(point.x);
      return [upright(middle, low, high), ...[low, high].map((end) => level(end, middle - 3, middle + 3))];
    });
    const places = shown.map((point) => ({ x: x(point.x), y: y(point.y) }));
    const sample = level(legendAt(line), LEGEND.left, LEGEND.left + 30);
    const strokes = [places, sample].flatMap((stroke) => dashed(stroke, DASHES[index % DASHES.length]));
    const marks = [...places, { x: LEGEND.left + 15, y: legendAt(line) }].map((place) =>
      marker(place, MARKERS[index % MARKERS.length]),
    );
    const colour = COLOURS[index % COLOURS.length];
    return {
      name: line.name,
      figures: [figureOf(bars, colour, 0.6), figureOf(strokes, colour, 1.8), figureOf(marks, colour)],
    };
  });
  const axes = axesOf(plot, x, y);
  return {
    ...{ ...SIZE, title: plot.title },
    groups: [{ name: "axes", figures: axes.figures }, ...lines],
    words: [
      words(plot.title, TITLES_LEFT, 30, { size: 17, isBold: true }),
      ...plot.notes.map((note, line) => words(note, TITLES_LEFT, 50 + 16 * line, { size: 12, colour: "#555555" })),
      ...axes.words,
      ...plot.lines.map((line) => words(line.name, LEGEND.left + 38, legendAt(line) + 4.5)),
    ],
  };
}

function scalesOf({ xTicks, lines, isLogarithmic }: Plot): [Scale, Scale] {
  const points = lines.flatMap((line) => line.points).filter((point) => point.y > 0);
  const highest = Math.max(...points.map(({ y, sd }) => y + sd), points.length === 0 ? 1 : 0);
  const lowest = isLogarithmic ? Math.min(...points.map(({ y }) => y), highest / 10) : 0;
  const scale = isLogarithmic ? scaleLog : scaleLinear;
  const inset = 24;
  return [
    scale([xTicks[0].x, xTicks[xTicks.length - 1].x], [FRAME.left + inset, FRAME.right - inset]),
    scale([lowest, highest], [FRAME.bottom, FRAME.top]).nice(),
  ];
}

function axesOf(
  { xTicks, xTitle, yTitle, isLogarithmic }: Plot,
  x: Scale,
  y: Scale,
): { figures: Figure[]; words: Words[] } {
  const { left, top, right, bottom } = FRAME;
  const yTicks = isLogarithmic ? y.ticks().filter((value) => /^1e/.test(value.toExponential())) : y.ticks(8);
  const decimals = (value: number): number =>
    Number.isInteger(value) ? 0 : (String(value).split(".")[1]?.length ?? 6);
  let clearFrom = 0;
  // Sizes that lie close together all get a tick, but only those with room get a label.
  const labelled = xTicks.filter((tick) => {
    const half = 4 * columnsOf(tick.label) + 2;
    const hasRoom = x(tick.x) - half >= clearFrom;
    if (hasRoom) clearFrom = x(tick.x) + half;
    return hasRoom;
  });
  const ticks = xTicks.map((tick) => upright(x(tick.x), bottom, bottom + 5));
  return {
    figures: [
      figureOf(
        yTicks.map((value) => level(y(value), left, right)),
        "#e2e2e2",
        1,
      ),
      figureOf([upright(left, top, bottom), level(bottom, left, right), ...ticks], INK, 1),
    ],
    words: [
      ...yTicks.map((value) => words(formatNumber(value, decimals(value)), left - 7, y(value) + 4.5, { anchor: 1 })),
      ...labelled.map((tick) => words(tick.label, x(tick.x), bottom + 20, { anchor: 0.5 })),
      words(xTitle, (left + right) / 2, bottom + 42, { anchor: 0.5 }),
      words(yTitle, TITLES_LEFT, top - 14),
    ],
  };
}
