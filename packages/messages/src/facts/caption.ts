import { printable } from "@bearings/core/internal/errors";
import type { LaneFacts } from "@bearings/view-models/watch";
import { lessonText } from "../en/lesson.ts";
import { programText } from "../en/program.ts";
import { inEnglish } from "../language.ts";
import { briefFinding } from "./program.ts";
import { titleOf } from "./terms.ts";

const LONGEST_NAME = 60;

/**
 * The lines above and below a maze in a GIF. `canSet` tells whether its fonts have the letters of a text. The lines are
 * in English if they do not, as in a browser that is offline and has not loaded the Chinese font.
 */
export function captionOf(facts: LaneFacts, canSet?: (text: string) => boolean): { title: string; status: string } {
  const { name, program } = facts;
  const isShown = name.length <= LONGEST_NAME && name === printable(name) && canSet?.(name) !== false;
  const word = (): { title: string; status: string } => ({
    title: program === undefined ? titleOf(name) : isShown ? name : programText.anyProgram(),
    status: statusOf(facts),
  });
  const caption = word();
  return canSet?.(caption.title + caption.status) === false ? inEnglish(word) : caption;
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
