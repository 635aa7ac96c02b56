import { excessOver } from "@bearings/core/internal/analyze";
import { type CarvingReview, endedWell, type ProgramRun, type SearchReview } from "@bearings/judge/steps";
import type { Finding, ProgramNotes } from "@bearings/view-models/watch";
import { judgeReport, madeMazeText } from "../en/judge-report.ts";
import { programText as text } from "../en/program.ts";
import { stepText } from "../en/steps.ts";
import { wordFault, wordPlace } from "./answer.ts";
import { joinSentences } from "./terms.ts";

/**
 * What a program did in one step of its lane, with its own captions as they are, or how it ended. Its mistakes are in
 * the list of findings instead.
 */
export function wordProgramStep(notes: ProgramNotes, step: number): string {
  const steps = notes.stepsAt(step);
  if (step === 0) return stepText.ready();
  if (steps.length === 0) return notes.endsBadly ? text.ended() : wordEnding(notes);
  const [first] = steps;
  const sentence = text[first.kind]({ at: wordPlace(first, notes.run.base), added: steps.length - 1 });
  return joinSentences([sentence, ...steps.map(({ caption }) => caption)]);
}

/** A finding for a list of them, with its step. */
export function listFinding(notes: ProgramNotes, finding: Finding): string {
  const sentence = wordFinding(notes, finding);
  if (notes.stepCount === 0) return sentence;
  return finding.what.kind === "ending" ? text.atEnd({ sentence }) : text.atStep({ step: finding.step, sentence });
}

function wordFinding(notes: ProgramNotes, { what }: Finding): string {
  if (what.kind === "ending") return wordEnding(notes);
  const { base } = notes.run;
  const at = wordPlace(what.taken, base);
  if (what.kind === "out-of-order") {
    const { moves, skippedMoves } = what;
    return text[what.kind]({ at, moves, skippedMoves, skipped: wordPlace(what.skipped, base) });
  }
  const does = text.does({ kind: what.taken.kind, at });
  return joinSentences([text[what.kind]({ does }), what.isSwapped && text.swapped()]);
}

export function wordEnding(notes: ProgramNotes): string {
  const { run, review } = notes;
  const result = (): string => ("product" in review ? wordProduct(run, review) : wordAnswer(notes, review));
  return joinSentences([
    !endedWell(run) && wordStop(run),
    (endedWell(run) || run.answer !== undefined) && result(),
    run.isTruncated && text.truncated({ count: notes.stepCount }),
  ]);
}

/** Why a run did not end well. */
export function wordStop({ ending, line }: Pick<ProgramRun, "ending" | "line">): string {
  const sentence = (): string => {
    if (ending.kind === "signal") return judgeReport.signal(ending);
    if (ending.kind === "exit") return judgeReport.status(ending);
    if (ending.kind === "error") return ending.message;
    return ending.kind === "time-limit" ? text.timeLimit() : text.outputLimit();
  };
  return line === undefined ? sentence() : text.atLine({ line, sentence: sentence() });
}

function wordAnswer({ run: { answer, base }, maze }: ProgramNotes, { fault, found, leastCost }: SearchReview): string {
  const route = answer?.kind === "path" ? answer.points : undefined;
  if (fault) return joinSentences([route && text.inRoute(), wordFault(fault, { maze, route, base })]);
  if (answer?.kind === "none") return text.rightlyNone();
  if (found === undefined) return text.noAnswer({ hasRoute: leastCost < Infinity, least: leastCost });
  const hasCost = found.cost !== found.moves;
  return joinSentences([
    text.answered({ ...found, hasCost, isRoute: route !== undefined }),
    excessOver(leastCost, found.cost).cost === 0 ? text.shortest() : text.longer({ hasCost, least: leastCost }),
  ]);
}

function wordProduct({ isTruncated, steps }: ProgramRun, { fault, misstep }: CarvingReview): string {
  if (fault !== undefined && "at" in fault) return madeMazeText[fault.kind]({ count: fault.at.length });
  return misstep || isTruncated || steps.length === 0 ? text.ended() : text.made();
}

/** A word or two on a finding, for a table or a caption. Without one, it is for a run that gave no answer. */
export function briefFinding({ run }: ProgramNotes, finding: Finding | undefined): string {
  const kind = finding?.what.kind ?? "silent";
  if (kind !== "ending") return text.brief({ kind: kind === "out-of-order" ? "outOfOrder" : kind });
  return text.brief({ kind: endedWell(run) ? "wrong" : run.ending.kind.endsWith("limit") ? "stopped" : "crash" });
}
