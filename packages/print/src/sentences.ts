import { noticesFrom } from "@bearings/core/internal/errors";

/** What printing refuses, by reason. */
export const PRINT_SENTENCES = {
  "bad-paper": "the paper must be a4, letter, or a width and height in in or mm, as in 6x9in or 148x210mm, not {typed}",
  "paper-out-of-range": "each side of the paper must be from {least} to {most} inches, which {typed} is not",
  "bad-length": "{option} must be a length in in or mm, as in 0.5in or 12mm, not {typed}",
  "no-room-on-page": "the margin and gutter leave no room for a maze; make them smaller, or the paper larger",
  "page-too-small":
    "this page has no room for {perPage} to a page; print fewer to a page, or use larger paper or smaller margins",
  "no-room-for-text": "{option} does not fit on a page of this size; make it shorter, or the paper larger",
  "no-room-for-guide":
    "this paper is too small for the page that explains the marks; use larger paper, or leave it out ({guideOption})",
  "fill-with-size": "{fillPageOption} chooses the size of the mazes, so it cannot be used with a size of your own",
  "font-damaged": "the font is damaged, or is not a TrueType or OpenType font (.ttf, .otf, .ttc)",
  "font-in-colour":
    "that is a colour font, whose pictures a PDF cannot embed as letters; give a font with plain outlines",
  "font-not-embeddable":
    "that font is WOFF2, variable CFF or a bitmap, which cannot be embedded; give its plain .ttf or .otf",
  "chinese-font-not-loaded":
    "the Chinese font could not be loaded; connect to the network and reload, or give a font of your own ({fontOption})",
  "font-lacks":
    'that font cannot show "{text}": it lacks {letters}; give a .ttf, .otf or .ttc font that can ({fontOption})',
  "built-in-font-lacks":
    'the built-in PDF font cannot show "{text}": it lacks {letters}; give a .ttf, .otf or .ttc font that can ({fontOption})',
} as const;

export const notice = /* @__PURE__ */ noticesFrom(PRINT_SENTENCES);
