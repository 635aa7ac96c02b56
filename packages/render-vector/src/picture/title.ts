import { Refusal, show } from "@bearings/core/internal/errors";

/** More would have to be set too small to read on one line. */
const LONGEST_TITLE = 120;

/** A title as one line. Line breaks become spaces, and what is not text at all is refused. */
export function cleanTitle(title: string): string {
  const line = title.normalize("NFC").replace(/\s+/g, " ").trim();
  if (/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u.test(line)) {
    const typed = show(title);
    const message = `the title must be text without control characters, not ${typed}`;
    throw new Refusal("bad-argument", "title-not-text", { option: "title", typed }, message);
  }
  const { length } = [...line];
  if (length > LONGEST_TITLE) {
    const message = `the title must be at most ${LONGEST_TITLE} characters, not ${length}`;
    throw new Refusal("bad-argument", "title-too-long", { option: "title", most: LONGEST_TITLE, length }, message);
  }
  return line;
}
