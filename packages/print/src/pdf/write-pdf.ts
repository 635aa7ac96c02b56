import { fillColour, PdfPen, painted, short } from "@bearings/render";
import { zlibSync } from "fflate";
import { PDFDocument, PDFName } from "pdf-lib";
import type { Drawing, Label, Page, ReportShare } from "../page/page.ts";
import type { Face } from "../text/face.ts";
import { FontSubset, GLYPH_UNITS } from "./font-subset.ts";

/** A font, and its name in the pages' operators. */
interface NamedFont {
  readonly name: string;
  readonly subset: FontSubset;
}

/**
 * Writes pages as a PDF, with a subset of each font embedded. It holds no date, so the same pages give the same bytes.
 * `report` is told how far each maze has got.
 */
export async function writePdf(pages: readonly Page[], title: string, report?: ReportShare): Promise<Uint8Array> {
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setCreator("Bearings");
  if (title !== "") document.setTitle(title);
  const { context } = document;
  const fonts = new Map<Face, NamedFont>();

  for (const { width, height, drawings, labels, bleed = 0 } of pages) {
    const page = document.addPage([width, height]);
    page.setTrimBox(bleed, bleed, width - 2 * bleed, height - 2 * bleed);
    const fontOf = (face: Face): NamedFont => {
      const font = fonts.get(face) ?? { name: `F${fonts.size}`, subset: new FontSubset(context, face.outlines) };
      fonts.set(face, font);
      page.node.setFontDictionary(PDFName.of(font.name), font.subset.ref);
      return font;
    };
    // As text, since pdf-lib's own operators cost several objects a line.
    const operators: string[] = [];
    for (const drawing of drawings) operators.push(await drawn(drawing, height, drawing.isMaze ? report : undefined));
    for (const label of labels) operators.push(written(label, height, fontOf));
    // pdf-lib's own deflate has no fast setting, and would take longer than drawing does.
    const content = zlibSync(new TextEncoder().encode(operators.join("")), { level: 2 });
    page.node.addContentStream(context.register(context.stream(content, { Filter: "FlateDecode" })));
  }
  for (const { subset } of fonts.values()) subset.embed();
  return document.save({ useObjectStreams: false });
}

async function drawn({ figures, origin, scale }: Drawing, pageHeight: number, report?: ReportShare): Promise<string> {
  const place = [scale, 0, 0, -scale, origin.x, pageHeight - origin.y].map((value) => value.toFixed(6));
  const operators: string[] = [];
  const total = figures.reduce((sum, { parts }) => sum + parts.length, 0);
  let done = 0;
  for (const figure of figures) {
    const pen = new PdfPen();
    for (const [index, draw] of figure.parts.entries()) {
      if (index > 0) await report?.(done / total);
      draw(pen);
      done++;
    }
    operators.push(painted(pen.text, figure));
  }
  await report?.(1);
  return `q ${place.join(" ")} cm 1 J 1 j\n${operators.join("")}Q\n`;
}

/** Each glyph goes where the typesetter put it: a number before it moves the pen back, and a mark has its own rise. */
function written(label: Label, pageHeight: number, fontOf: (face: Face) => NamedFont): string {
  const { line, origin, size, colour, runsDown } = label;
  const shows: { readonly state: string; readonly items: string[] }[] = [];
  let pen = 0;
  for (const { face, id, text, x, y } of line.glyphs) {
    const { name, subset } = fontOf(face);
    const state = `/${name} ${short(size)} Tf ${short(y * size)} Ts`;
    if (shows.at(-1)?.state !== state) shows.push({ state, items: [] });
    const back = Math.round(pen - x * GLYPH_UNITS);
    shows[shows.length - 1].items.push(`${back || ""}${subset.use(id, text)}`);
    pen += subset.advanceOf(id) - back;
  }
  const place = `${short(origin.x)} ${short(pageHeight - origin.y)}`;
  const start = `BT ${fillColour(colour)} ${runsDown ? `0 -1 1 0 ${place} Tm` : `${place} Td`}`;
  return `${start}\n${shows.map(({ state, items }) => `${state} [${items.join("")}] TJ\n`).join("")}ET\n`;
}
