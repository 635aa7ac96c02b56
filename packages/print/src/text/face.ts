import { BearingsError } from "@bearings/core";
import { create, type Font, type FontCollection } from "fontkit";
import { notice } from "../sentences.ts";
import { unpackWoff } from "./woff.ts";

export type Role = "heading" | "text";

/**
 * A font, opened twice. fontkit remembers which characters a glyph stood for when it was first asked for,
 * and the e inside the outline of an é stands for none. So glyphs are chosen from one copy, and drawn from the other.
 */
export interface Face {
  readonly shaper: Font;
  readonly outlines: Font;
}

/** Opens a TrueType or OpenType file. `sample` is the text that it will set, which picks the font of a collection. */
export function openFace(file: Uint8Array, sample: string = ""): Face {
  return readingFont(() => {
    const plain = unpackWoff(file);
    const open = (): Font => checkEmbeddable(fontFor(create(plain as never), sample));
    return { shaper: open(), outlines: open() };
  });
}

/** fontkit can embed a variable font only at its default weight, which for some is a hairline. */
export const isHairline = ({ outlines }: Face): boolean => (outlines.variationAxes.wght?.default ?? 400) < 300;

/** A font is parsed as it is used, so damage can show in any work on it. */
export function readingFont<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof BearingsError) throw error;
    throw new BearingsError("bad-file", notice("font-damaged", { option: "font" }));
  }
}

/** A collection for East Asia has a font for each region's forms of the same characters, often the Japanese first. */
function fontFor(file: Font | FontCollection, sample: string): Font {
  if (!("fonts" in file)) return file;
  const isChinese = /\p{sc=Han}/u.test(sample) && !/[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u.test(sample);
  const { fonts } = file;
  return fonts.find(({ familyName }) => isChinese && /\bSC\b/.test(familyName)) ?? fonts[0];
}

function checkEmbeddable(font: Font): Font {
  const { tables } = (font as Font & { directory: { tables: object } }).directory;
  if (["CBDT", "sbix", "COLR"].some((tag) => tag in tables)) {
    throw new BearingsError("bad-file", notice("font-in-colour", { option: "font" }));
  }
  if (font.type === "WOFF2" || !("glyf" in tables || "CFF " in tables)) {
    throw new BearingsError("bad-file", notice("font-not-embeddable", { option: "font" }));
  }
  return font;
}
