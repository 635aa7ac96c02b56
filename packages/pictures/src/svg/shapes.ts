import type { Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
import svgpath from "svgpath";
import type { Element } from "./element.ts";

const PIXELS_A_UNIT: Readonly<Record<string, number>> = {
  in: 96,
  cm: 96 / 2.54,
  mm: 96 / 25.4,
  pt: 4 / 3,
  pc: 16,
  em: 16,
};

/** A length in pixels, or 0 if it is missing. A percentage is of `whole`. */
export function lengthOf(text: string = "", whole: number = 0): number {
  const trimmed = text.trim();
  const unit = trimmed.endsWith("%") ? whole / 100 : (PIXELS_A_UNIT[trimmed.slice(-2)] ?? 1);
  return Number.parseFloat(trimmed) * unit || 0;
}

/** The outline of a shape as path data, or undefined for any other element. */
export function pathOf({ name, attributes }: Element, viewport: Size): string | undefined {
  const across = (key: string): number => lengthOf(attributes[key], viewport.width);
  const down = (key: string): number => lengthOf(attributes[key], viewport.height);
  const ellipse = (rx: number, ry: number): string =>
    `M${across("cx") - rx} ${down("cy")}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
  switch (name) {
    case "path":
      return attributes.d;
    case "line":
      return `M${across("x1")} ${down("y1")}L${across("x2")} ${down("y2")}`;
    case "polyline":
    case "polygon":
      return attributes.points && `M${attributes.points}${name === "polygon" ? "z" : ""}`;
    case "rect":
      return `M${across("x")} ${down("y")}h${across("width")}v${down("height")}h${-across("width")}z`;
    case "circle":
      return ellipse(across("r"), across("r"));
    case "ellipse":
      return ellipse(across("rx"), down("ry"));
    default:
      return undefined;
  }
}

/**
 * The number of straight segments that replace one curve. svgpath splits an arc into curves of at most a quarter turn.
 */
const CURVE_STEPS = 24;

/** Each part of a path as a line of points. One that is closed ends with its first stretch again, so that it has no ends. */
export function linesOf(path: string, transform: string): Point[][] {
  const lines: Point[][] = [];
  const plain = svgpath(path).abs().unshort().unarc().transform(transform);
  plain.iterate(([command, ...numbers], _, x, y) => {
    if (command === "M") lines.push([]);
    const line = lines[lines.length - 1];
    const values = command === "H" ? [numbers[0], y] : command === "V" ? [x, numbers[0]] : numbers;
    const points = Array.from(
      { length: values.length / 2 },
      (_, at): Point => ({ x: values[2 * at] as number, y: values[2 * at + 1] as number }),
    );
    if (command.toUpperCase() === "Z") {
      line.push(...line.slice(0, 2));
      lines.push([line[0]]);
    } else if (points.length === 1) line.push(points[0]);
    else
      for (let step = 1; step <= CURVE_STEPS; step++) line.push(alongCurve([{ x, y }, ...points], step / CURVE_STEPS));
  });
  return lines.filter((line) => line.length > 1);
}

/** De Casteljau's algorithm. */
function alongCurve(controls: readonly Point[], share: number): Point {
  const between = controls.slice(1).map(({ x, y }, at) => ({
    x: controls[at].x + share * (x - controls[at].x),
    y: controls[at].y + share * (y - controls[at].y),
  }));
  return between.length === 1 ? between[0] : alongCurve(between, share);
}

/** How much longer a transform makes a line, on average. */
export function scaleOf(transform: string): number {
  const [[origin, across, down]] = linesOf("M0 0L1 0L0 1", transform);
  return Math.sqrt(Math.abs((across.x - origin.x) * (down.y - origin.y) - (across.y - origin.y) * (down.x - origin.x)));
}
