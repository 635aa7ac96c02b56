import type { Point } from "@bearings/core";
import { formatNumber } from "@bearings/messages";
import { escaped } from "@bearings/render-vector";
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
  /** On both axes, so that a power law is a straight line. */
  readonly isLogarithmic: boolean;
}

type Scale = ScaleContinuousNumeric<number, number>;

const SIZE = { width: 760, height: 480 };
const FRAME = { left: 84, top: 84, right: 590, bottom: 424 };
const LEGEND = { left: FRAME.right + 20, line: 22 };
const INK = "#1a1a1a";

/** Okabe and Ito's, which stay apart with colour blindness. Markers and dashes keep the lines apart in grey too. */
const COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const MARKERS = [
  "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
  "m-3.5-3.5h7v7h-7z",
  "m0-5l4.5 8h-9z",
  "m0-5l5 5l-5 5l-5-5z",
  "m0 5l4.5-8h-9z",
];
const DASHES = ["none", "7 3", "2 3"];

const short = (value: number): number => Number(value.toFixed(1));
const at = ({ x, y }: Point): string => `${short(x)} ${short(y)}`;

const text = (words: string, { x, y }: Point, attributes: string = ""): string =>
  `<text x="${short(x)}" y="${short(y)}" ${attributes}>${escaped(words)}</text>`;

/** A line chart with error bars, as plain SVG. */
export function plotToSvg(plot: Plot): string {
  const [x, y] = scalesOf(plot);
  const [least] = y.domain();
  // The legend is in the order in which the lines end.
  const ranked = plot.lines.toSorted((a, b) => (b.points.at(-1)?.y ?? 0) - (a.points.at(-1)?.y ?? 0));
  const lines = plot.lines.map(({ name, points }, index) => {
    const shown = points.filter((point) => point.y >= least);
    const bars = shown.map((point) => {
      const [low, high] = [Math.max(point.y - point.sd, least), point.y + point.sd].map(y);
      return `M${at({ x: x(point.x) - 3, y: low })}h6m-3 0V${short(high)}m-3 0h6`;
    });
    const legend = { x: LEGEND.left, y: FRAME.top + 8 + ranked.indexOf(plot.lines[index]) * LEGEND.line };
    const places = shown.map((point) => ({ x: x(point.x), y: y(point.y) }));
    const colour = COLOURS[index % COLOURS.length];
    const marks = [...places, { ...legend, x: legend.x + 15 }].map(
      (place) => `M${at(place)}${MARKERS[index % MARKERS.length]}`,
    );
    const stroke = places.map((place, step) => `${step === 0 ? "M" : "L"}${at(place)}`).join("");
    return [
      `<g id="${escaped(name)}" stroke="${colour}" fill="none">`,
      `<path d="${bars.join("")}" opacity="0.5"/>`,
      `<path d="${stroke}M${at(legend)}h30" stroke-width="1.8" stroke-dasharray="${DASHES[index % DASHES.length]}"/>`,
      `<path d="${marks.join("")}" fill="${colour}" stroke="none"/>`,
      text(name, { x: legend.x + 38, y: legend.y + 4.5 }, `fill="${INK}" stroke="none"`),
      "</g>",
    ].join("\n");
  });
  const { width, height } = SIZE;
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` font-family="Helvetica, Arial, sans-serif" font-size="13" fill="${INK}">`,
    `<title>${escaped(plot.title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    text(plot.title, { x: FRAME.left, y: 28 }, `font-size="17" font-weight="bold"`),
    ...plot.notes.map((note, line) =>
      text(note, { x: FRAME.left, y: 48 + 16 * line }, `font-size="12" fill="#555555"`),
    ),
    ...axes(plot, x, y),
    ...lines,
    "</svg>\n",
  ].join("\n");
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

function axes({ xTicks, xTitle, yTitle, isLogarithmic }: Plot, x: Scale, y: Scale): string[] {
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
  return [
    `<path d="${yTicks.map((value) => `M${at({ x: left, y: y(value) })}H${right}`).join("")}" stroke="#e2e2e2"/>`,
    `<path d="M${left} ${top}V${bottom}H${right}${xTicks.map((tick) => `M${at({ x: x(tick.x), y: bottom })}v5`).join("")}" stroke="${INK}" fill="none"/>`,
    ...yTicks.map((value) =>
      text(formatNumber(value, decimals(value)), { x: left - 7, y: y(value) + 4.5 }, `text-anchor="end"`),
    ),
    ...labelled.map((tick) => text(tick.label, { x: x(tick.x), y: bottom + 20 }, `text-anchor="middle"`)),
    text(xTitle, { x: (left + right) / 2, y: bottom + 42 }, `text-anchor="middle"`),
    text(yTitle, { x: -(top + bottom) / 2, y: 18 }, `text-anchor="middle" transform="rotate(-90)"`),
  ];
}
