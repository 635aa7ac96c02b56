import { BOOK_WORDS } from "@bearings/print/words";
import { catalogue } from "../catalogue.ts";

/** What the pages and the cover of a book say. */
export const bookText = catalogue("bookText", BOOK_WORDS);
