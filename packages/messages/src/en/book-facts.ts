import { PRINT_SENTENCES } from "@bearings/print/sentences";
import { DRAWING_SENTENCES } from "@bearings/render/sentences";
import { catalogue } from "../catalogue.ts";

/** By reason: what making a PDF refuses, and what it says before printing. */
export const bookFacts = catalogue("bookFacts", {
  ...DRAWING_SENTENCES,
  ...PRINT_SENTENCES,
  "maze-without-route": "maze {number} has no route from its start to a goal",
  "mazes-too-fine":
    "{count, plural, one {maze {mazes} is} other {mazes {mazes} are}} too fine for a pencil, with passages down to {millimetres} mm wide; {perPage, plural, one {print smaller mazes, or on larger paper} other {print fewer to a page, or smaller mazes}}",
  "letters-borrowed": "the font lacks some of the letters, so the built-in font sets those: {letters}",
  "font-hairline": "this variable font is set at its default weight, which is very thin; its static files print better",
  "kdp-page-count":
    "Amazon KDP binds {least} to {most} pages of this paper, and this book has {pages}; change the number of mazes, or how many go on a page",
  "kdp-trim-size": "Amazon KDP prints books from 4 to 8.5 inches wide and from 6 to 11.69 inches tall; change {option}",
  "kdp-outer-margin": "Amazon KDP asks for margins of at least {inches} inches; increase {option}",
  "kdp-inner-margin": "for {pages} pages, Amazon KDP asks for {inches} inches on the bound side; increase {option}",
  "pages-in-english":
    "the pages are in English, because the font for this language could not be loaded; connect to the network and reload, or give a font of your own ({option})",
});
