import { badArgument } from "@bearings/core/internal/errors";

/** More would have to be set too small to read on one line. */
const LONGEST_TITLE = 120;

/** A title as one line. Line breaks become spaces, and what is not text at all is refused. */
export function cleanTitle(title: string): string {
  const line = title.normalize("NFC").replace(/\s+/g, " ").trim();
  if (/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/u.test(line)) {
    throw badArgument("the title", "text without control characters", title);
  }
  if ([...line].length > LONGEST_TITLE) throw badArgument("the title", `at most ${LONGEST_TITLE} characters`, title);
  return line;
}
