import type { LaneFacts } from "@bearings/view-models/watch";
import { lessonText } from "../en/lesson.ts";
import { programText } from "../en/program.ts";
import { inEnglish } from "../language.ts";
import { briefFinding } from "./program.ts";
import { titleOf } from "./terms.ts";

/** The lines above and below a maze in a GIF. They are English, since the built-in font has no Chinese. */
export const captionOf = (facts: LaneFacts): { title: string; status: string } =>
  inEnglish(() => ({ title: headingOf(facts), status: statusOf(facts) }));

const FITS_THE_FONT = /^[ -~\xa1-\xff]{1,60}$/;

function headingOf({ name, program }: LaneFacts): string {
  if (program === undefined) return titleOf(name);
  return FITS_THE_FONT.test(name) ? name : programText.anyProgram();
}

function statusOf({ state, work, moves, cost, program }: LaneFacts): string {
  if (program?.finding) {
    const { notes, finding } = program;
    return programText.atStep({ step: finding.step, sentence: briefFinding(notes, finding) });
  }
  // A program that gives no route has not given up.
  const named = state !== "gave-up" ? state : program ? "searching" : "gaveUp";
  return lessonText.caption({ state: named, work, moves, cost, hasCost: cost !== moves });
}
