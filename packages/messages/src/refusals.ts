import { BearingsError } from "@bearings/core";
import type { FactValues } from "@bearings/core/internal/errors";
import { bookFacts } from "./en/book-facts.ts";
import { coreRefusals } from "./en/core-refusals.ts";
import { fileFacts } from "./en/file-facts.ts";
import { judgeRefusals } from "./en/judge-refusals.ts";
import { lessonRefusals } from "./en/lesson-refusals.ts";
import { shownValues } from "./fact-values.ts";

/** Something to tell a person that is no error, such as what a reader assumed. A `BearingsError` is a fact too. */
export interface Fact {
  readonly reason: string;
  readonly values: FactValues;
}

/** The catalogues whose keys are reasons. No two may share one. */
export const REASON_CATALOGUES: readonly object[] = [
  // One for each package or subject.
  coreRefusals,
  bookFacts,
  fileFacts,
  judgeRefusals,
  lessonRefusals,
];

const WORDINGS: ReadonlyMap<string, (values: FactValues) => string> = new Map(
  REASON_CATALOGUES.flatMap((catalogue) => Object.entries(catalogue)),
);

/** A fact in the current language, with the options and values that it names in the app's own terms. */
export function wordFact({ reason, values }: Fact): string {
  const word = WORDINGS.get(reason);
  if (word === undefined) throw new Error(`no catalogue words the reason ${reason}`);
  return word(shownValues(reason, values));
}

/** What to tell a person about an error. One whose reason no catalogue has keeps its own message. */
export function wordError(error: unknown): string {
  if (error instanceof BearingsError && WORDINGS.has(error.reason)) return wordFact(error);
  return error instanceof Error ? error.message : String(error);
}
