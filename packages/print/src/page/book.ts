import { BearingsError } from "@bearings/core";
import { checkChoice, checkRange, checkWhole } from "@bearings/core/internal/errors";
import type { Size } from "@bearings/core/internal/maze";
import { type Box, cleanTitle, grown, INK_NAMES, INKS, type Ink, type InkName } from "@bearings/render";
import { notice } from "../sentences.ts";
import { type Block, fitBlock } from "../text/fit-block.ts";
import type { Typesetter } from "../text/typesetter.ts";
import { centred, type Page } from "./page.ts";
import { LAST_FIRST_PAGE, lengthInPoints, paperSize } from "./paper.ts";

export interface BookOptions {
  /** `a4` (the default), `letter`, or a trim size such as `6x9in` or `148x210mm`. */
  readonly paper?: string;
  /** Left clear all round, as in `0.5in`. Default: `40pt`, which every office printer can reach. */
  readonly margin?: string;
  /** Added to the margin on the bound side: the left of odd pages, and the right of even ones. */
  readonly gutter?: string;
  /** The number of the first page. Default: 1. */
  readonly firstPage?: number;
  /** `black` has no colour and no grey. Default: `colour`. */
  readonly ink?: InkName;
  /** A heading for every page. */
  readonly title?: string;
  /** A TrueType or OpenType file for all of the text. The built-in font has Latin, Greek, Cyrillic and more. */
  readonly font?: Uint8Array;
}

/** A new page, and the part of it that its heading and number leave free. */
export interface OpenPage {
  readonly page: Page;
  readonly body: Box;
}

export interface PageHeads {
  /** The title's largest size in points, or 0 to leave it out. */
  readonly titleSize?: number;
  /** A second line of heading. */
  readonly subtitle?: string;
  /** Words the page's number. Without it, none is shown. */
  readonly footer?: (pageNumber: number) => string;
  readonly isSideways?: boolean;
}

/** In points, as are all lengths here. */
const FOOTER_SIZE = 9;
const TITLE_SIZE = 22;
const SUBTITLE_SIZE = 13;
/** Keeps ink off the very edge of the margin, where a print shop's check could round either way. */
const CLEARANCE = 1;
/** The margins must leave this much each way. */
const LEAST_ROOM = 100;

/** Pages in the making, with their margins, headings and numbers. */
export class Book {
  readonly pages: Page[] = [];
  readonly title: string;
  readonly ink: Ink;
  readonly type: Typesetter;
  private readonly paper: Size;
  private readonly margin: number;
  private readonly gutter: number;
  private readonly firstPage: number;

  /** Checks every option, and that the title can be set. */
  constructor(options: BookOptions, type: Typesetter) {
    const { paper = "a4", margin = "40pt", gutter = "0", firstPage = 1, ink = "colour", title = "" } = options;
    this.paper = paperSize(paper);
    this.margin = lengthInPoints("margin", margin);
    this.gutter = lengthInPoints("gutter", gutter);
    this.firstPage = checkRange("firstPage", checkWhole("firstPage", firstPage, 1), 1, LAST_FIRST_PAGE);
    this.ink = INKS[checkChoice("ink", ink, INK_NAMES)];
    this.title = cleanTitle(title);
    this.type = type;
    type.line(this.title, "heading");
    if (Math.min(this.paper.width - this.gutter, this.paper.height) - 2 * this.margin < LEAST_ROOM) {
      throw new BearingsError("bad-argument", notice("no-room-on-page", { option: "margin" }));
    }
  }

  addPage(heads: PageHeads): OpenPage {
    const open = this.draftPage(heads);
    this.pages.push(open.page);
    return open;
  }

  /** The page that `addPage` would add. */
  draftPage({ titleSize = TITLE_SIZE, subtitle, footer, isSideways = false }: PageHeads): OpenPage {
    const { width, height } = isSideways ? { width: this.paper.height, height: this.paper.width } : this.paper;
    const number = this.firstPage + this.pages.length;
    const [inLeft, inRight] = number % 2 === 1 ? [this.gutter, 0] : [0, this.gutter];
    const page: Page = { width, height, drawings: [], labels: [] };

    const inside = grown({ left: inLeft, top: 0, right: width - inRight, bottom: height }, -this.margin - CLEARANCE);
    const room = { width: inside.right - inside.left, height: inside.bottom - inside.top };
    const middle = (inside.left + inside.right) / 2;
    let { top, bottom } = inside;
    const addHeading = (text: string, role: "heading" | "text", size: number): void => {
      const largest = Math.min(size, room.width / 18, room.height / 18);
      const block = fitBlock(this.type, text, role, { width: room.width, height: 1.7 * largest }, largest);
      top = this.setBlock(page, block, middle, top) + 0.6 * largest;
    };
    if (this.title !== "" && titleSize > 0) addHeading(this.title, "heading", titleSize);
    if (subtitle !== undefined) addHeading(subtitle, "text", SUBTITLE_SIZE);
    if (footer !== undefined) {
      const line = this.type.line(footer(number), "text");
      const baseline = { x: middle, y: bottom - line.descent * FOOTER_SIZE };
      page.labels.push(...centred([{ line, size: FOOTER_SIZE, colour: this.ink.note }], baseline, room.width));
      bottom -= 2 * FOOTER_SIZE;
    }
    return { page, body: { ...inside, top, bottom } };
  }

  /** Centres a block's lines on `middle`, from `top` down. Returns where it ends. */
  setBlock(page: Page, { lines, size }: Block, middle: number, top: number): number {
    let y = top;
    for (const line of lines) {
      y += line.ascent * size;
      page.labels.push(...centred([{ line, size, colour: this.ink.text }], { x: middle, y }, Infinity));
      y += line.descent * size;
    }
    return y;
  }
}
