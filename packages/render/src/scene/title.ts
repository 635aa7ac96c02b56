import { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { notice } from "../sentences.ts";

/** More would have to be set too small to read on one line. */
const LONGEST_TITLE = 120;

/** A title, or the text of another option, as one line. Line breaks become spaces, and what is not text is refused. */
export function cleanTitle(title: string, option: string = "title", most: number = LONGEST_TITLE): string {
  const line = title.normalize("NFC").replace(/\s+/g, " ").trim();
  if (/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u.test(line)) {
    const typed = show(title);
    throw new BearingsError("bad-argument", notice("title-not-text", { option, typed }));
  }
  const { length } = [...line];
  if (length > most) {
    throw new BearingsError("bad-argument", notice("title-too-long", { option, most, length }));
  }
  return line;
}
