import { BearingsError } from "@bearings/core";
import { checkChoice, checkRange, checkWhole } from "@bearings/core/internal/errors";
import type { Size } from "@bearings/core/internal/maze";
import { type Box, cleanTitle, grown, INK_NAMES, INKS, type Ink, type InkName } from "@bearings/render";
import { notice } from "../sentences.ts";
import { fitBlock, heightOf } from "../text/fit-block.ts";
import type { Typesetter } from "../text/typesetter.ts";
import { centred, centredBlock, type Page } from "./page.ts";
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
  /** Of thin walls, as a share of a cell. Default: 0.12, or less in a small maze. */
  readonly wallWidth?: number;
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

/** The options that say where a page's text area lies, checked. */
export interface Sheet {
  readonly paper: Size;
  readonly margin: number;
  readonly gutter: number;
  readonly firstPage: number;
}

export function sheetOf({ paper = "a4", margin = "40pt", gutter = "0", firstPage = 1 }: BookOptions): Sheet {
  const sheet = {
    paper: paperSize(paper),
    margin: lengthInPoints("margin", margin),
    gutter: lengthInPoints("gutter", gutter),
    firstPage: checkRange("firstPage", checkWhole("firstPage", firstPage, 1), 1, LAST_FIRST_PAGE),
  };
  if (Math.min(sheet.paper.width - sheet.gutter, sheet.paper.height) - 2 * sheet.margin >= LEAST_ROOM) return sheet;
  throw new BearingsError("bad-argument", notice("no-room-on-page", { option: "margin" }));
}

/** Pages in the making, with their margins, headings and numbers. */
export class Book {
  readonly pages: Page[] = [];
  readonly sheet: Sheet;
  readonly title: string;
  readonly ink: Ink;
  readonly wallWidth: number | undefined;
  readonly type: Typesetter;

  /** Checks every option, and that the title can be set. */
  constructor(options: BookOptions, type: Typesetter) {
    const { ink = "colour", title = "" } = options;
    this.sheet = sheetOf(options);
    this.ink = INKS[checkChoice("ink", ink, INK_NAMES)];
    this.wallWidth = options.wallWidth;
    this.title = cleanTitle(title);
    this.type = type;
    type.line(this.title, "heading");
  }

  /** The number of the page that will be added next. Odd pages lie on the right. */
  get nextNumber(): number {
    return this.sheet.firstPage + this.pages.length;
  }

  /** Adds a blank page if the next one would lie on the left, and so on the back of the last. */
  skipToRightPage(): void {
    if (this.nextNumber % 2 === 0) this.addPage({ titleSize: 0 });
  }

  addPage(heads: PageHeads): OpenPage {
    const open = this.draftPage(heads);
    this.pages.push(open.page);
    return open;
  }

  /** The page that `addPage` would add. */
  draftPage({ titleSize = TITLE_SIZE, subtitle, footer, isSideways = false }: PageHeads): OpenPage {
    const { paper, margin, gutter } = this.sheet;
    const { width, height } = isSideways ? { width: paper.height, height: paper.width } : paper;
    const number = this.nextNumber;
    const [inLeft, inRight] = number % 2 === 1 ? [gutter, 0] : [0, gutter];
    const page: Page = { width, height, drawings: [], labels: [] };

    const inside = grown({ left: inLeft, top: 0, right: width - inRight, bottom: height }, -margin - CLEARANCE);
    const room = { width: inside.right - inside.left, height: inside.bottom - inside.top };
    const middle = (inside.left + inside.right) / 2;
    let { top, bottom } = inside;
    const addHeading = (text: string, role: "heading" | "text", size: number): void => {
      const largest = Math.min(size, room.width / 18, room.height / 18);
      const block = fitBlock(this.type, text, role, { width: room.width, height: 1.7 * largest }, largest);
      page.labels.push(...centredBlock(block, { x: middle, y: top }, this.ink.text));
      top += heightOf(block.lines) * block.size + 0.6 * largest;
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
}
