import type { Maze } from "@bearings/core";
import { type PictureOptions, pictureOf } from "../scene/picture.ts";
import { short } from "../scene/text-pen.ts";
import { cleanTitle } from "../scene/title.ts";
import { svgPath } from "./svg-path.ts";

export interface SvgOptions extends PictureOptions {
  /** A heading above the maze. */
  readonly title?: string;
  /** Text that is stored and not shown, from which the maze can be opened again. */
  readonly metadata?: string;
}

const PIXELS_PER_UNIT = 24;
/** Many programs that turn SVG into pixels refuse a picture much larger than this. */
const MOST_PIXELS = 8192;
const MARGIN = 0.4;

/** Plain SVG, without styles or scripts. The walls, the solution and the ends are each a layer. */
export function mazeToSvg(maze: Maze, { title = "", metadata, ...options }: SvgOptions = {}): string {
  const { bounds, layers } = pictureOf(maze, options);
  const heading = cleanTitle(title);
  const width = bounds.right - bounds.left + 2 * MARGIN;
  // The viewer picks the font, so allow for the widest letters: one em each.
  const fontSize = heading === "" ? 0 : Math.min(width / 18, width / [...heading].length);
  const height = bounds.bottom - bounds.top + 2 * MARGIN + 1.8 * fontSize;
  const [left, top] = [bounds.left - MARGIN, bounds.bottom + MARGIN - height];
  const scale = Math.min(PIXELS_PER_UNIT, MOST_PIXELS / Math.max(width, height));
  const pixels = (length: number): number => Math.ceil(length * scale);

  // Set large and scaled down, because viewers space letters badly at a font size near 1.
  const place = `translate(${short(left + width / 2)} ${short(top + MARGIN + fontSize)}) scale(${short(fontSize) / 100})`;
  const font = `font-family="Helvetica, Arial, sans-serif" font-size="100" font-weight="bold" text-anchor="middle"`;
  return [
    `<?xml version="1.0" encoding="UTF-8"?>`,
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"` +
      ` width="${pixels(width)}" height="${pixels(height)}" viewBox="${[left, top, width, height].map(short).join(" ")}">`,
    `<title>${escaped(heading || "Maze")}</title>`,
    ...(maze.code === undefined ? [] : [`<desc>${escaped(maze.code)}</desc>`]),
    ...(metadata === undefined ? [] : [`<metadata>${escaped(metadata)}</metadata>`]),
    ...group("Paper", [
      `<rect x="${short(left)}" y="${short(top)}" width="${short(width)}" height="${short(height)}" fill="#ffffff"/>`,
    ]),
    ...(heading === "" ? [] : group("Title", [`<text transform="${place}" ${font}>${escaped(heading)}</text>`])),
    ...layers.flatMap(({ name, figures }) => group(name, figures.map(svgPath))),
    "</svg>\n",
  ].join("\n");
}

/** Inkscape takes such a group as a layer, and other programs name it by its id. */
function group(name: string, elements: readonly string[]): string[] {
  return [`<g id="${name.toLowerCase()}" inkscape:groupmode="layer" inkscape:label="${name}">`, ...elements, "</g>"];
}

export const escaped = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
