import { printText } from "@bearings/messages/print";
import { LAST_FIRST_PAGE, lengthInPoints, paperSize, STOCK_NAMES, type StockName } from "@bearings/print";
import type { PdfOptions } from "@bearings/print/pdf";
import { INK_NAMES, type InkName, WALL_WIDTHS } from "@bearings/render";
import { Option } from "commander";
import { readBytes } from "../io/files.ts";
import { choice, decimal, type Parser, repeated, whole } from "./parsers.ts";

export interface PageFlags {
  readonly paper?: string;
  readonly title?: string;
  readonly font?: string;
  readonly wallWidth?: number;
}

export interface BookFlags {
  readonly margin?: string;
  readonly gutter?: string;
  readonly firstPage?: number;
  readonly titlePage?: boolean;
  readonly ink?: InkName;
  readonly codes?: boolean;
  readonly subtitle?: string;
  readonly author?: string;
  readonly copyright?: readonly string[];
  readonly guide?: boolean;
  readonly oneSided?: boolean;
}

export interface CoverFlags {
  readonly cover?: string;
  readonly stock?: StockName;
  readonly blurb?: readonly string[];
}

/** A parser that returns the text unchanged, after `check` has accepted it. */
const checkedBy =
  (check: (text: string) => unknown): Parser<string> =>
  (text: string): string => {
    check(text);
    return text;
  };

export const wallWidthFlag = (): Option =>
  new Option("--wall-width <share>", printText.wallWidth(WALL_WIDTHS)).argParser(
    decimal("--wall-width", WALL_WIDTHS.least, WALL_WIDTHS.most),
  );

/** The flags of every command that can write SVG or PDF. */
export function pageFlags(): Record<keyof PageFlags, Option> {
  return {
    title: new Option("--title <text>", printText.title()),
    paper: new Option("--paper <size>", printText.paper()).argParser(checkedBy(paperSize)),
    font: new Option("--font <file>", printText.font()),
    wallWidth: wallWidthFlag(),
  };
}

/** The flags that make a booklet a book. */
export function bookFlags(): Record<keyof BookFlags | "noGuide", Option> {
  return {
    margin: new Option("--margin <length>", printText.margin()).argParser(
      checkedBy((text) => lengthInPoints("margin", text)),
    ),
    gutter: new Option("--gutter <length>", printText.gutter()).argParser(
      checkedBy((text) => lengthInPoints("gutter", text)),
    ),
    firstPage: new Option("--first-page <n>", printText.firstPage()).argParser(
      whole("--first-page", 1, LAST_FIRST_PAGE),
    ),
    titlePage: new Option("--title-page", printText.titlePage()),
    subtitle: new Option("--subtitle <text>", printText.subtitle()),
    author: new Option("--author <name>", printText.author()),
    copyright: new Option("--copyright <text>", printText.copyright()).argParser(repeated(String)),
    guide: new Option("--guide", printText.guide()),
    noGuide: new Option("--no-guide", printText.noGuide()),
    oneSided: new Option("--one-sided", printText.oneSided()),
    ink: new Option("--ink <name>", printText.ink()).argParser((text) =>
      choice("ink", INK_NAMES)(text === "color" ? "colour" : text),
    ),
    codes: new Option("--no-codes", printText.noCodes()),
  };
}

export function coverFlags(): Record<keyof CoverFlags, Option> {
  return {
    cover: new Option("--cover <file>", printText.cover()),
    stock: new Option("--stock <name>", printText.stock({ choices: STOCK_NAMES })).argParser((text) =>
      choice("stock", STOCK_NAMES)(text.replace(/color$/, "colour")),
    ),
    blurb: new Option("--blurb <text>", printText.blurb()).argParser(repeated(String)),
  };
}

/** The flags as the options of a page, with the font read. */
export async function pageOptions({ paper, title, font, wallWidth }: PageFlags): Promise<Omit<PdfOptions, "solution">> {
  return { paper, title, wallWidth, font: font === undefined ? undefined : await readBytes(font) };
}
