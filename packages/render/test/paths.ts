// Reads SVG and PDF paths back into strokes of short straight lines, sharing no code with the writers.

import { decodePDFRawStream, PDFDocument, PDFName } from "pdf-lib";

const PIECES = 24;
const shares = Array.from({ length: PIECES }, (_, piece) => (piece + 1) / PIECES);

export const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function svgStrokes(svg, layer) {
  return pathStrokes(new RegExp(`<g id="${layer}".*\\n<path .* d="(.*)"`).exec(svg)[1]);
}

export function pathStrokes(data) {
  const strokes = [];
  for (const [, command, text] of data.matchAll(/([A-Z])([^A-Z]*)/g)) {
    const numbers = text.split(" ").map(Number);
    if (command === "M") strokes.push([]);
    const stroke = strokes.at(-1);
    const from = stroke.at(-1);
    const to = { x: numbers.at(-2), y: numbers.at(-1) };
    if (command === "H") stroke.push({ x: numbers[0], y: from.y });
    else if (command === "V") stroke.push({ x: from.x, y: numbers[0] });
    else if (command === "Z") stroke.push(stroke[0]);
    else if (command === "A") stroke.push(...smallArc(from, to, numbers[0], numbers[4] === 1 ? 1 : -1));
    else stroke.push(to);
  }
  return strokes;
}

function smallArc(from, to, radius, turn) {
  const chord = gap(from, to);
  const rise = (turn * Math.sqrt(radius ** 2 - chord ** 2 / 4)) / chord;
  const centre = { x: (from.x + to.x) / 2 - rise * (to.y - from.y), y: (from.y + to.y) / 2 + rise * (to.x - from.x) };
  const begin = Math.atan2(from.y - centre.y, from.x - centre.x);
  const sweep = 2 * turn * Math.asin(chord / 2 / radius);
  return shares.map((share) => ({
    x: centre.x + radius * Math.cos(begin + share * sweep),
    y: centre.y + radius * Math.sin(begin + share * sweep),
  }));
}

const decoded = (stream) => Buffer.from(decodePDFRawStream(stream).decode()).toString("latin1");

/** The operators of each page, with each glyph as the letters that its font says it stands for. */
export async function pdfPages(bytes) {
  const document = await PDFDocument.load(bytes);
  return document.getPages().map(({ node }) => {
    const operators = node
      .Contents()
      .asArray()
      .map((ref) => decoded(document.context.lookup(ref)));
    return operators.join("\n").replace(/^\/(\w+) .* TJ$/gm, (line, name) => {
      const font = node.normalizedEntries().Font.lookup(PDFName.of(name));
      const map = decoded(font.lookup(PDFName.of("ToUnicode")));
      return line.replace(/<\w{4}>/g, (glyph) => {
        const [, hex] = new RegExp(`^${glyph} <(\\w+)>`, "m").exec(map);
        return `‹${Buffer.from(hex, "hex").swap16().toString("utf16le")}›`;
      });
    });
  });
}

/** The lines of text on a page, each from left to right. */
export const textsOf = (page) =>
  [...page.matchAll(/^BT .*?^ET$/gms)].map(([line]) => line.match(/(?<=‹).*?(?=›)/g).join(""));

/** The first figure of a page, in the maze's own units. */
export function pdfStrokes(page) {
  const strokes = [];
  for (const line of page.slice(0, page.search(/^(S|f\*)$/m)).split("\n")) {
    const [x, y, ...rest] = line.split(" ").slice(0, -1).map(Number);
    const stroke = strokes.at(-1);
    if (line.endsWith(" m")) strokes.push([{ x, y }]);
    if (line.endsWith(" l")) stroke.push({ x, y });
    if (line === "h") stroke.push(stroke[0]);
    if (!line.endsWith(" c")) continue;
    const from = stroke.at(-1);
    const cubic = (t, a, b, c, d) =>
      (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t ** 2 * c + t ** 3 * d;
    stroke.push(
      ...shares.map((t) => ({ x: cubic(t, from.x, x, rest[0], rest[2]), y: cubic(t, from.y, y, rest[1], rest[3]) })),
    );
  }
  return strokes;
}

export const segmentsOf = (strokes) =>
  strokes.flatMap((stroke) => stroke.slice(1).map((to, index) => [stroke[index], to]));

export const lengthOf = (strokes) => segmentsOf(strokes).reduce((sum, [from, to]) => sum + gap(from, to), 0);

/** How many of the segments a straight line crosses. */
export function crossings(segments, a, b) {
  const isLeft = (from, to, point) => (to.x - from.x) * (point.y - from.y) > (to.y - from.y) * (point.x - from.x);
  return segments.filter(([c, d]) => isLeft(a, b, c) !== isLeft(a, b, d) && isLeft(c, d, a) !== isLeft(c, d, b)).length;
}
