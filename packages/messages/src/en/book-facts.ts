import { catalogue } from "../catalogue.ts";

/** By reason: what making a PDF refuses, and what it says before printing. */
export const bookFacts = catalogue("bookFacts", {
  "bad-paper": "the paper must be a4, letter, or a width and height in in or mm, as in 6x9in or 148x210mm, not {typed}",
  "paper-out-of-range": "each side of the paper must be from {least} to {most} inches, which {typed} is not",
  "bad-length": "{option} must be a length in in or mm, as in 0.5in or 12mm, not {typed}",
  "no-room-on-page": "the margin and gutter leave no room for a maze; make them smaller, or the paper larger",
  "page-too-small":
    "this page has no room for {perPage} to a page; print fewer to a page, or use larger paper or smaller margins",
  "title-not-text": "the title must be text without control characters, not {typed}",
  "title-too-long": "the title must be at most {most} characters, not {length, number}",
  "font-damaged": "the font is damaged, or is not a TrueType or OpenType font (.ttf, .otf, .ttc)",
  "font-in-colour":
    "that is a colour font, whose pictures a PDF cannot embed as letters; give a font with plain outlines",
  "font-not-embeddable":
    "that font is WOFF2, variable CFF or a bitmap, which cannot be embedded; give its plain .ttf or .otf",
  "font-lacks":
    'that font cannot show "{text}": it lacks {letters}; give a .ttf, .otf or .ttc font that can{app, select, terminal { (--font FILE)} other {}}',
  "built-in-font-lacks":
    'the built-in PDF font cannot show "{text}": it lacks {letters}; give a .ttf, .otf or .ttc font that can{app, select, terminal { (--font FILE)} other {}}',
  "too-few-different-mazes":
    "found only {found, plural, one {# different maze} other {# different mazes}} of this kind, not {count}; use a larger size or a smaller count",
  "maze-without-route": "maze {number} has no route from its start to a goal",
  "mazes-too-fine":
    "{count, plural, one {maze {mazes} is} other {mazes {mazes} are}} too fine for a pencil, with passages down to {millimetres} mm wide; {perPage, plural, one {print smaller mazes, or on larger paper} other {print fewer to a page, or smaller mazes}}",
  "letters-borrowed": "the font lacks some of the letters, so the built-in font sets those: {letters}",
  "font-hairline": "this variable font is set at its default weight, which is very thin; its static files print better",
  "pages-in-english":
    "the pages are in English, since the font lacks this language's letters; give one that has them with {option}",
});
