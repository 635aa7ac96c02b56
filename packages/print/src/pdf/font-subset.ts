import type { Font, Subset } from "fontkit";
import { type PDFContext, type PDFRef, PDFString } from "pdf-lib";
import { readingFont } from "../text/face.ts";

/** PDF measures glyphs in thousandths of an em. */
export const GLYPH_UNITS = 1000;

/** The most entries that one block of a CMap may have. */
const ENTRIES_PER_BLOCK = 100;
/** The font descriptor's flag for glyphs beyond the standard Latin set. */
const SYMBOLIC = 4;

const hex = (value: number): string => value.toString(16).padStart(4, "0");

/**
 * The glyphs of one font that a PDF uses, embedded as a composite font (ISO 32000-1, 9.7).
 * pdf-lib's own embedding takes text and not glyphs, and drops their kerning and the places of marks.
 */
export class FontSubset {
  readonly ref: PDFRef;
  private readonly context: PDFContext;
  private readonly font: Font;
  private readonly subset: Subset;
  /** By their numbers in the subset. Glyph 0 is always there. */
  private readonly used: { readonly id: number; readonly text: string }[] = [{ id: 0, text: "" }];

  constructor(context: PDFContext, font: Font) {
    this.ref = context.nextRef();
    this.context = context;
    this.font = font;
    this.subset = font.createSubset();
  }

  /** Includes a glyph, and returns the string that shows it. */
  use(id: number, text: string): string {
    const number = Number(this.subset.includeGlyph(this.font.getGlyph(id)));
    this.used[number] ??= { id, text };
    return `<${hex(number)}>`;
  }

  /** How far a viewer moves on after a glyph, in GLYPH_UNITS. */
  advanceOf(id: number): number {
    return this.scaled(this.font.getGlyph(id).advanceWidth);
  }

  /** Writes the font. No glyph can be used afterwards. */
  embed(): void {
    readingFont(() => {
      const { context, font } = this;
      const isCff = "CFF " in font;
      const name = `${this.tag()}+${(font.postscriptName ?? "").replace(/[^\w-]/g, "") || "Font"}`;
      const file = this.subset.encode();
      const stream = context.flateStream(file, isCff ? { Subtype: "CIDFontType0C" } : { Length1: file.length });
      const { minX, minY, maxX, maxY } = font.bbox;
      const descriptor = context.obj({
        Type: "FontDescriptor",
        FontName: name,
        Flags: SYMBOLIC,
        FontBBox: [minX, minY, maxX, maxY].map((length) => this.scaled(length)),
        ItalicAngle: font.italicAngle,
        Ascent: this.scaled(font.ascent),
        Descent: this.scaled(font.descent),
        CapHeight: this.scaled(font.capHeight || font.ascent),
        StemV: 0,
        [isCff ? "FontFile3" : "FontFile2"]: context.register(stream),
      });
      const glyphs = context.obj({
        Type: "Font",
        Subtype: isCff ? "CIDFontType0" : "CIDFontType2",
        BaseFont: name,
        CIDSystemInfo: { Registry: PDFString.of("Adobe"), Ordering: PDFString.of("Identity"), Supplement: 0 },
        FontDescriptor: context.register(descriptor),
        W: [0, this.used.map(({ id }) => this.advanceOf(id))],
        ...(!isCff && { CIDToGIDMap: "Identity" }),
      });
      const composite = context.obj({
        Type: "Font",
        Subtype: "Type0",
        BaseFont: name,
        Encoding: "Identity-H",
        DescendantFonts: [context.register(glyphs)],
        ToUnicode: context.register(context.flateStream(this.toUnicode())),
      });
      context.assign(this.ref, composite);
    });
  }

  private scaled(length: number): number {
    return Math.round((length * GLYPH_UNITS) / this.font.unitsPerEm);
  }

  /** Six capitals mark a subset. They follow from its glyphs, so that two books can be merged without a clash. */
  private tag(): string {
    const start = this.advanceOf(this.used[this.used.length - 1].id);
    const hash = this.used.reduce((sum, { id }) => (sum * 65_599 + id) % 26 ** 6, start);
    return String.fromCharCode(...Array.from({ length: 6 }, (_, place) => 65 + (Math.floor(hash / 26 ** place) % 26)));
  }

  private toUnicode(): string {
    const utf16 = (text: string): string => text.replace(/./gs, (unit) => hex(unit.charCodeAt(0)));
    const entries = this.used.flatMap(({ text }, number) => (text === "" ? [] : `<${hex(number)}> <${utf16(text)}>`));
    const blocks: string[] = [];
    for (let first = 0; first < entries.length; first += ENTRIES_PER_BLOCK) {
      const block = entries.slice(first, first + ENTRIES_PER_BLOCK);
      blocks.push(`${block.length} beginbfchar`, ...block, "endbfchar");
    }
    return [
      "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
      "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
      "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
      "1 begincodespacerange <0000> <ffff> endcodespacerange",
      ...blocks,
      "endcmap CMapName currentdict /CMap defineresource pop end end",
    ].join("\n");
  }
}
