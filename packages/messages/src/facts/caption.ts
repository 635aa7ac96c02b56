import { printable } from "@bearings/core/internal/errors";
import type { LaneFacts } from "@bearings/view-models/watch";
import { lessonText } from "../en/lesson.ts";
import { programText } from "../en/program.ts";
import { briefFinding } from "./program.ts";
import { titleOf } from "./terms.ts";

const LONGEST_NAME = 60;

/** The lines above and below a maze in a GIF. `canSet` tells whether its fonts can show a student's name for a program. */
export function captionOf(facts: LaneFacts, canSet?: (text: string) => boolean): { title: string; status: string } {
  const { name, program } = facts;
  const isShown = name.length <= LONGEST_NAME && name === printable(name) && canSet?.(name) !== false;
  const title = program === undefined ? titleOf(name) : isShown ? name : programText.anyProgram();
  return { title, status: statusOf(facts) };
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
