import type { Point } from "@bearings/core";
import { inEnglish } from "@bearings/messages";
import { programText } from "@bearings/messages/program";
import { type Page, pageToPixels } from "@bearings/print";
import { escaped, svgPath } from "@bearings/render";
import { asResult } from "../terminal/language.ts";
import { type Chart, chartOf, type Plot } from "./plot.ts";

/** This scale makes a PNG sharp on a slide and on paper. */
const PNG_SCALE = 2;
const ORIGIN: Point = { x: 0, y: 0 };

/** A line chart in the format that the file's name ends in. */
export async function plotFile(name: string, plot: () => Plot): Promise<string | Uint8Array> {
  const chart = chartOf(asResult(plot, false));
  if (/\.svg$/i.test(name)) return toSvg(chart);
  const page = await toPage(chart);
  if (/\.pdf$/i.test(name)) return (await import("@bearings/print/pdf")).writePdf([page], chart.title);
  const { width, height, data, palette } = pageToPixels(page, PNG_SCALE);
  return (await import("fast-png")).encode({ width, height, data, palette, channels: 1 });
}

/** A chart as SVG. Its labels stay text, in the viewer's own fonts. */
function toSvg({ width, height, title, groups, words }: Chart): string {
  const anchors = { 0: "start", 0.5: "middle", 1: "end" };
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"` +
      ` font-family="Helvetica, Arial, sans-serif">`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
    ...groups.map(({ name, figures }) => `<g id="${escaped(name)}">\n${figures.map(svgPath).join("\n")}\n</g>`),
    ...words.map(({ text, at, size, colour, anchor, isBold }) => {
      const look = `font-size="${size}" fill="${colour}" text-anchor="${anchors[anchor]}"${isBold ? ` font-weight="bold"` : ""}`;
      return `<text x="${at.x.toFixed(1)}" y="${at.y.toFixed(1)}" ${look}>${escaped(text)}</text>`;
    }),
    "</svg>\n",
  ].join("\n");
}

const MARGIN = 8;

async function toPage({ width, height, groups, words }: Chart): Promise<Page> {
  const { Typesetter } = await import("@bearings/print/text");
  const type = await Typesetter.open(undefined, words.map(({ text }) => text).join(" "));
  const labels = words.map(({ text, at, size: asked, colour, anchor, isBold }) => {
    // Only a student's file can have a name with letters that the fonts lack.
    const line = type.line(type.canSet(text) ? text : inEnglish(programText.anyProgram), isBold ? "heading" : "text");
    const size = anchor === 0 ? Math.min(asked, (width - MARGIN - at.x) / line.width) : asked;
    return { line, size, colour, origin: { x: at.x - anchor * size * line.width, y: at.y } };
  });
  const figures = groups.flatMap((group) => group.figures);
  return { width, height, drawings: [{ figures, origin: ORIGIN, scale: 1 }], labels };
}
