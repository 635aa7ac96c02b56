// Turns what each vector back end wrote into plain shapes, and finds their colour at a point, without the rasteriser.

import { crossings, gap, pathStrokes, pdfStrokes, segmentsOf } from "./paths.ts";

function shapeOf(strokes, colour, width, isDashed) {
  const closed = width === undefined ? strokes.map((stroke) => [...stroke, stroke[0]]) : strokes;
  return { segments: segmentsOf(closed), colour, width, isDashed };
}

export const svgShapes = (svg) =>
  [...svg.matchAll(/<path (.*) d="(.*)"/g)].map(([, paint, data]) => {
    const width = /stroke-width="(.*?)"/.exec(paint)?.[1];
    return shapeOf(pathStrokes(data), /#\w{6}/.exec(paint)[0], width && Number(width), paint.includes("dasharray"));
  });

export const pdfShapes = (page) =>
  [...page.matchAll(/^([\d. ]+) (?:rg|g|RG|G)(?: ([\d.]+) w \[(.*?)\] 0 d)?\n(.*?^(?:S|f\*)$)/gms)].map(
    ([, shares, width, dashes, path]) => {
      const channels = shares.split(" ").map((share) => Math.round(255 * share));
      const colour = `#${Buffer.from(channels.length === 1 ? Array(3).fill(channels[0]) : channels).toString("hex")}`;
      return shapeOf(pdfStrokes(path), colour, width && Number(width), Boolean(dashes));
    },
  );

/** A canvas context that keeps what is painted on it, in the units of a drawing that lies at 0,0. */
export function recordingContext(scale) {
  let [strokes, dashes] = [[], []];
  const ignore = () => {};
  const context = {
    shapes: [],
    ...{ save: ignore, restore: ignore, rect: ignore, clip: ignore, setTransform: ignore, resetTransform: ignore },
    beginPath: () => (strokes = []),
    setLineDash: (lengths) => (dashes = lengths),
    moveTo: (x, y) => strokes.push([{ x, y }]),
    lineTo: (x, y) => strokes.at(-1).push({ x, y }),
    closePath: () => strokes.at(-1).push(strokes.at(-1)[0]),
    arc(x, y, radius, from, to) {
      for (let step = 1; step <= 48; step++) {
        const angle = from + ((to - from) * step) / 48;
        context.lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
      }
    },
    fill: () => context.shapes.push(shapeOf(strokes, context.fillStyle)),
    stroke: () => context.shapes.push(shapeOf(strokes, context.strokeStyle, context.lineWidth, dashes.length > 0)),
    fillRect(left, top, width, height) {
      const [xs, ys] = [
        [left, left + width, left + width, left],
        [top, top, top + height, top + height],
      ];
      context.shapes.push(shapeOf([xs.map((x, at) => ({ x: x / scale, y: ys[at] / scale }))], context.fillStyle));
    },
  };
  return context;
}

function distanceTo([a, b], point) {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / (gap(a, b) ** 2 || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return gap(point, { x: a.x + share * (b.x - a.x), y: a.y + share * (b.y - a.y) });
}

/** The colour of the top shape at a point. Undefined within `margin` of that colour's edge, or on a dashed line. */
export function colourAt(shapes, point, margin = 0) {
  for (const { segments, colour, width, isDashed } of shapes.toReversed()) {
    const distance = segments.reduce((least, segment) => Math.min(least, distanceTo(segment, point)), Infinity);
    if (Math.abs(distance - (width ?? 0) / 2) < margin) return undefined;
    const isOn = width ? distance < width / 2 : crossings(segments, point, { x: -7.123, y: -3.456 }) % 2 === 1;
    if (isOn) return isDashed ? undefined : colour;
  }
  return "#ffffff";
}
