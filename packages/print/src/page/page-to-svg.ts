import { short, svgPath } from "@bearings/render";
import type { Drawing, Label, Page } from "./page.ts";

/** A picture of a page as its PDF shows it. Its letters are outlines, so it needs no font. */
export function pageToSvg({ width, height, drawings, labels }: Page): string {
  const size = `width="${short(width)}" height="${short(height)}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${short(width)} ${short(height)}">`,
    `<rect ${size} fill="#ffffff"/>`,
    ...drawings.map(drawn),
    ...labels.map(written),
    "</svg>\n",
  ].join("\n");
}

function drawn({ figures, origin, scale }: Drawing): string {
  const place = `translate(${short(origin.x)} ${short(origin.y)}) scale(${scale})`;
  return `<g transform="${place}">${figures.map(svgPath).join("")}</g>`;
}

function written({ line, origin, size, colour, runsDown }: Label): string {
  const outlines = line.glyphs.map(({ face: { outlines: font }, id, x, y }) => {
    const scale = size / font.unitsPerEm;
    return font
      .getGlyph(id)
      .path.transform(scale, 0, 0, -scale, origin.x + x * size, origin.y - y * size)
      .toSVG();
  });
  const turn = runsDown ? ` transform="rotate(90 ${short(origin.x)} ${short(origin.y)})"` : "";
  return `<path fill="${colour}"${turn} d="${outlines.join("")}"/>`;
}
