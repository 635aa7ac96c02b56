import { BearingsError } from "@bearings/core";
import { printable } from "@bearings/core/internal/errors";
import type { Font, Glyph, GlyphPosition } from "fontkit";
import { loadChineseFontFile, loadFontFiles } from "#built-in-font";
import { notice } from "../sentences.ts";
import { type Face, openFace, type Role, readingFont } from "./face.ts";
import { type Direction, directionOf, graphemesOf, runsOf, type TextRun } from "./runs.ts";

/** Lengths are in ems, from the start of the line's baseline, with y upwards. */
export interface PlacedGlyph {
  readonly face: Face;
  readonly id: number;
  /** What it stands for, so that a PDF can be searched. */
  readonly text: string;
  readonly x: number;
  readonly y: number;
}

/** A shaped line. Its measures are in ems, and hold all of its ink. */
export interface Line {
  readonly glyphs: readonly PlacedGlyph[];
  readonly width: number;
  readonly ascent: number;
  readonly descent: number;
}

/** Lines are at least this tall, so that baselines do not move with the letters on them. */
const LEAST = { ascent: 0.9, descent: 0.3 };

/** What the Chinese font is loaded for: Chinese and Japanese characters, and their full-width punctuation. */
const EAST_ASIAN = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\uff00-\uffef]/u;

/** Turns text into glyphs: in the user's font, and in the built-in ones where that lacks a letter. */
export class Typesetter {
  /** The letters that the user's font lacked, so far. */
  readonly borrowed: Set<string> = new Set();
  /** The user's font. */
  readonly own: Face | undefined;
  private readonly builtIn: Record<Role, Face>;
  /** Undefined if no text needs it. Null if it could not be loaded, as in a browser that is offline. */
  private chinese: Face | null | undefined;
  private readonly lines: Map<string, Line> = new Map();

  /** `sample` holds all the text that will be set. The Chinese font is loaded only if that text needs it. */
  static async open(font: Uint8Array | undefined, sample: string): Promise<Typesetter> {
    const [heading, text] = (await loadFontFiles()).map((file) => openFace(file));
    const type = new Typesetter(font && openFace(font, sample), { heading, text });
    if (type.missingFrom(sample, "text").some((letter) => EAST_ASIAN.test(letter))) {
      type.chinese = await loadChineseFontFile().then(openFace, () => null);
    }
    return type;
  }

  private constructor(own: Face | undefined, builtIn: Record<Role, Face>) {
    this.own = own;
    this.builtIn = builtIn;
  }

  canSet(text: string): boolean {
    return this.missingFrom(text, "text").length === 0;
  }

  /** `direction` is that of the paragraph, if the line is one of several. */
  line(text: string, role: Role, direction: Direction = directionOf(text)): Line {
    const key = `${role} ${direction} ${text}`;
    let line = this.lines.get(key);
    if (line === undefined) {
      this.checkLetters(text, role);
      const runs = runsOf(text, direction, (grapheme) => this.takeFace(grapheme, role));
      line = readingFont(() => shape(runs));
      this.lines.set(key, line);
    }
    return line;
  }

  private takeFace(grapheme: string, role: Role): Face {
    const face = this.faceFor(grapheme, role) ?? this.builtIn.text;
    if (this.own !== undefined && face !== this.own && grapheme !== " ") this.borrowed.add(grapheme);
    return face;
  }

  private faceFor(grapheme: string, role: Role): Face | undefined {
    const visible = [...grapheme.replace(/\p{Default_Ignorable_Code_Point}/gu, "")];
    const hasIt = ({ shaper }: Face): boolean =>
      visible.every((character) => shaper.hasGlyphForCodePoint(character.codePointAt(0) as number));
    const faces = [this.own, this.builtIn[role], this.builtIn.text, this.chinese].flatMap((face) => face ?? []);
    return readingFont(() => faces.find(hasIt));
  }

  private missingFrom(text: string, role: Role): string[] {
    return [...new Set(graphemesOf(text))].filter((grapheme) => this.faceFor(grapheme, role) === undefined);
  }

  /** Throws an error that names the letters that no font has. */
  checkLetters(text: string, role: Role): void {
    const letters = this.missingFrom(text, role);
    if (letters.length === 0) return;
    if (this.chinese === null) throw new BearingsError("unsupported", notice("chinese-font-not-loaded"));
    const reason = this.own ? "font-lacks" : "built-in-font-lacks";
    throw new BearingsError("unsupported", notice(reason, { option: "font", text: printable(text), letters }));
  }
}

function shape(runs: readonly TextRun<Face>[]): Line {
  const glyphs: PlacedGlyph[] = [];
  let [pen, left, right, ascent, descent] = [0, 0, 0, LEAST.ascent, LEAST.descent];
  for (const { text, font: face, direction } of runs) {
    const em = face.shaper.unitsPerEm;
    for (const [{ id, codePoints }, { xAdvance, xOffset, yOffset }] of leftToRight(face.shaper, text, direction)) {
      const [x, y] = [pen + xOffset / em, yOffset / em];
      glyphs.push({ face, id, text: String.fromCodePoint(...codePoints), x, y });
      pen += xAdvance / em;
      // The box of a glyph without ink runs from infinity back to minus infinity, and so changes nothing.
      const { minX, minY, maxX, maxY } = face.outlines.getGlyph(id).bbox;
      left = Math.min(left, x + minX / em);
      right = Math.max(right, pen, x + maxX / em);
      ascent = Math.max(ascent, y + maxY / em);
      descent = Math.max(descent, -y - minY / em);
    }
  }
  return { glyphs: glyphs.map((glyph) => ({ ...glyph, x: glyph.x - left })), width: right - left, ascent, descent };
}

/** fontkit turns a right-to-left run round only if the font has layout tables. */
function leftToRight(font: Font, text: string, direction: Direction): [Glyph, GlyphPosition][] {
  const { glyphs, positions } = font.layout(text, [], undefined, undefined, direction);
  const placed = glyphs.map((glyph, index): [Glyph, GlyphPosition] => [glyph, positions[index]]);
  const isTurned = ["GSUB", "GPOS", "morx"].some((table) => table in font);
  return direction === "rtl" && !isTurned ? placed.reverse() : placed;
}
