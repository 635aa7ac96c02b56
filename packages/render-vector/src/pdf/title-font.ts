import { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { type PDFDocument, type PDFFont, StandardFonts } from "pdf-lib";

type Fontkit = Parameters<PDFDocument["registerFontkit"]>[0];

/** The font for a title: the bytes of a TrueType or OpenType file, or else Helvetica. It must have every letter. */
export async function embedTitleFont(document: PDFDocument, title: string, file?: Uint8Array): Promise<PDFFont> {
  const font = await (file === undefined
    ? document.embedFont(StandardFonts.HelveticaBold)
    : embedFile(document, file, title));
  const known = new Set(font.getCharacterSet());
  const missing = [...new Set(title)].filter((letter) => !known.has(letter.codePointAt(0) ?? 0));
  if (missing.length === 0) return font;
  const which = file === undefined ? "the built-in PDF font" : "that font";
  throw new BearingsError(
    "unsupported",
    `${which} cannot show ${show(missing.join(""))} in the title; give a .ttf or .otf font that can (--font FILE)`,
  );
}

async function embedFile(document: PDFDocument, file: Uint8Array, title: string): Promise<PDFFont> {
  const { create } = await import("fontkit");
  const open = (bytes: Uint8Array): object => {
    const font = create(bytes as never);
    // Systems ship their Chinese, Japanese and Korean fonts as collections, the usual face first.
    return withStreamedSubsets("fonts" in font ? font.fonts[0] : font);
  };
  document.registerFontkit({ create: open } as Fontkit);
  try {
    // Fonts are parsed lazily. Embedding the title at once finds damage now, and not when the pages are done.
    const font = await document.embedFont(file, { subset: true });
    font.encodeText(title);
    await font.embed();
    return font;
  } catch {
    throw new BearingsError(
      "bad-file",
      "the font is damaged, or is not a TrueType or OpenType font (.ttf, .otf, .ttc)",
    );
  }
}

interface Subsetting {
  createSubset(): { encode(): Uint8Array };
}

/** pdf-lib was written for fontkit 1, which gave a subset as a stream. Its own fork of that drops glyphs. */
function withStreamedSubsets(font: object): object {
  const createSubset = (font as Subsetting).createSubset.bind(font);
  return Object.assign(font, {
    createSubset(): object {
      const subset = createSubset();
      const stream = {
        on(event: string, listener: (bytes?: Uint8Array) => void): object {
          if (event === "data") listener(subset.encode());
          if (event === "end") listener();
          return stream;
        },
      };
      return Object.assign(subset, { encodeStream: (): object => stream });
    },
  });
}
