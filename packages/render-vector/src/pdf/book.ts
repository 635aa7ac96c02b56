import { checkChoice } from "@bearings/core/internal/errors";
import type { Size } from "@bearings/core/internal/maze";
import { PDFDocument, type PDFFont, StandardFonts } from "pdf-lib";
import type { Box } from "../outline/positions.ts";
import { cleanTitle } from "../picture/title.ts";
import { PAPER_SIZES, PAPERS, type Paper } from "./paper.ts";
import { forOneDirection } from "./right-to-left.ts";
import { Sheet } from "./sheet.ts";
import { embedTitleFont } from "./title-font.ts";

export interface BookOptions {
  /** Default: `a4`. */
  readonly paper?: Paper;
  /** A heading for every page. */
  readonly title?: string;
  /** A TrueType or OpenType file to set the title in. The built-in font has Western European letters only. */
  readonly font?: Uint8Array;
}

export interface Fonts {
  readonly title: PDFFont;
  readonly bold: PDFFont;
  readonly plain: PDFFont;
  readonly code: PDFFont;
}

/** A new page, and the part of it that its heading leaves free. */
export interface Page {
  readonly sheet: Sheet;
  readonly body: Box;
}

interface PageOptions {
  /** A second line of heading. */
  readonly subtitle?: string;
  readonly isSideways?: boolean;
  readonly isNumbered?: boolean;
}

const FOOTER_SIZE = 9;
const TITLE_SIZE = 22;
const SUBTITLE_SIZE = 13;

/** A PDF in the making. It holds no date, so the same pages give the same bytes. */
export class Book {
  readonly fonts: Fonts;
  private readonly document: PDFDocument;
  private readonly paper: Size;
  private readonly title: string;

  static async open({ paper = "a4", title = "", font }: BookOptions): Promise<Book> {
    const size = PAPER_SIZES[checkChoice("paper", paper, PAPERS)];
    const heading = cleanTitle(title);
    const document = await PDFDocument.create({ updateMetadata: false });
    document.setCreator("Bearings");
    if (heading !== "") document.setTitle(heading);
    return new Book(document, size, forOneDirection(heading), {
      title: await embedTitleFont(document, heading, font),
      bold: await document.embedFont(StandardFonts.HelveticaBold),
      plain: await document.embedFont(StandardFonts.Helvetica),
      code: await document.embedFont(StandardFonts.CourierBold),
    });
  }

  private constructor(document: PDFDocument, paper: Size, title: string, fonts: Fonts) {
    this.document = document;
    this.paper = paper;
    this.title = title;
    this.fonts = fonts;
  }

  get pageCount(): number {
    return this.document.getPageCount();
  }

  addPage({ subtitle = "", isSideways = false, isNumbered = false }: PageOptions): Page {
    const { width, height } = this.paper;
    const sheet = new Sheet(this.document.addPage(isSideways ? [height, width] : [width, height]));
    const { left, right, bottom } = sheet.printable;
    let { top } = sheet.printable;
    const writeLine = (text: string, font: PDFFont, size: number): void => {
      if (text === "") return;
      sheet.write(text, { x: (left + right) / 2, y: top + size }, { font, size, anchor: 0.5, maxWidth: right - left });
      top += 1.6 * size;
    };
    writeLine(this.title, this.fonts.title, TITLE_SIZE);
    writeLine(subtitle, this.fonts.plain, SUBTITLE_SIZE);
    if (isNumbered) {
      const style = { font: this.fonts.plain, size: FOOTER_SIZE, grey: 0.35, anchor: 0.5 };
      sheet.write(`Page ${this.pageCount}`, { x: (left + right) / 2, y: bottom }, style);
    }
    return { sheet, body: { left, top, right, bottom: bottom - 2.5 * FOOTER_SIZE } };
  }

  save(): Promise<Uint8Array> {
    return this.document.save({ useObjectStreams: false });
  }
}
