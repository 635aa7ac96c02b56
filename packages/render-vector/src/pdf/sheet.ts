import type { Point } from "@bearings/core";
import { zlibSync } from "fflate";
import { grayscale, type PDFFont, type PDFPage } from "pdf-lib";
import type { Box } from "../outline/positions.ts";
import type { Figure } from "../picture/figure.ts";
import { short } from "../picture/text-pen.ts";
import { PdfPen } from "./pdf-pen.ts";

export interface TextStyle {
  readonly font: PDFFont;
  readonly size: number;
  /** From 0, black, to 1. */
  readonly grey?: number;
  /** The share of the text that lies left of its point: 0 (the default), 0.5 or 1. */
  readonly anchor?: number;
  /** The text shrinks if it would be wider. */
  readonly maxWidth?: number;
}

/** Is told the share of a long task that is done, from 0 to 1. */
export type ReportShare = (share: number) => Promise<void>;

/** Lines stop thickening once a cell is this many points wide, or a small maze would be all wall. */
const BOLDEST_SCALE = 26;

const MARGIN = 40;

/** A page, measured in points from its top left corner, as drawings are. */
export class Sheet {
  /** What every printer can reach. */
  readonly printable: Box;
  private readonly page: PDFPage;

  constructor(page: PDFPage) {
    this.page = page;
    this.printable = { left: MARGIN, top: MARGIN, right: page.getWidth() - MARGIN, bottom: page.getHeight() - MARGIN };
  }

  /** `y` is the baseline. */
  write(text: string, { x, y }: Point, { font, size, grey = 0.1, anchor = 0, maxWidth = Infinity }: TextStyle): void {
    const natural = font.widthOfTextAtSize(text, size);
    const width = Math.min(natural, maxWidth);
    this.page.drawText(text, {
      x: x - anchor * width,
      y: this.page.getHeight() - y,
      font,
      size: natural > maxWidth ? (size * maxWidth) / natural : size,
      color: grayscale(grey),
    });
  }

  /** Draws figures with their 0,0 at `origin`, and `scale` points to their unit. */
  async draw(figures: readonly Figure[], origin: Point, scale: number, report?: ReportShare): Promise<void> {
    const place = [scale, 0, 0, -scale, origin.x, this.page.getHeight() - origin.y].map((value) => value.toFixed(6));
    const weight = Math.min(1, BOLDEST_SCALE / scale);
    const operators: string[] = [];
    const total = figures.reduce((sum, { parts }) => sum + parts.length, 0);
    let done = 0;
    for (const { colour, lineWidth, parts } of figures) {
      const pen = new PdfPen();
      for (const [index, draw] of parts.entries()) {
        if (index > 0) await report?.(done / total);
        draw(pen);
        done++;
      }
      operators.push(painted(pen.text, colour, lineWidth && lineWidth * weight));
    }
    // As text, since pdf-lib's own operators cost several objects a line.
    const content = new TextEncoder().encode(`q ${place.join(" ")} cm 1 J 1 j\n${operators.join("")}Q\n`);
    const { context } = this.page.doc;
    // pdf-lib's own deflate has no fast setting, and would take longer than drawing does.
    const stream = context.stream(zlibSync(content, { level: 2 }), { Filter: "FlateDecode" });
    this.page.node.addContentStream(context.register(stream));
  }
}

function painted(path: string, colour: string, lineWidth: number | undefined): string {
  if (path === "") return "";
  const rgb = [1, 3, 5].map((at) => short(Number.parseInt(colour.slice(at, at + 2), 16) / 255)).join(" ");
  return lineWidth === undefined ? `${rgb} rg\n${path}f*\n` : `${rgb} RG ${short(lineWidth)} w\n${path}S\n`;
}
