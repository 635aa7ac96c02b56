import { PAPERS, type Paper } from "@bearings/render-vector";
import type { PdfOptions } from "@bearings/render-vector/pdf";
import { Option } from "commander";
import { readBytes } from "../io/files.ts";
import { choice } from "./parsers.ts";

export interface PageFlags {
  readonly paper?: Paper;
  readonly title?: string;
  readonly font?: string;
}

/** The flags of every command that can write SVG or PDF. */
export function pageFlags(): Record<keyof PageFlags, Option> {
  return {
    title: new Option("--title <text>", "a heading, for SVG and PDF"),
    paper: new Option("--paper <size>", "a4 (default) or letter").argParser((text: string) =>
      choice("paper", PAPERS)(text.toLowerCase()),
    ),
    font: new Option(
      "--font <file>",
      "a .ttf or .otf font for a PDF's title, if it has letters beyond Western European",
    ),
  };
}

/** The flags as render-vector's options, with the font read. */
export async function pageOptions({ paper, title, font }: PageFlags): Promise<Omit<PdfOptions, "solution">> {
  return { paper, title, font: font === undefined ? undefined : await readBytes(font) };
}
