import { printable } from "@bearings/core/internal/errors";
import { recipeFor } from "@bearings/core/internal/generate";
import { writeRun } from "@bearings/judge/steps";
import { captionOf } from "@bearings/messages/facts/caption";
import { listFinding, wordEnding } from "@bearings/messages/facts/program";
import { lessonText } from "@bearings/messages/lesson";
import { progressText } from "@bearings/messages/progress";
import { checkGifSize, watchesToGif } from "@bearings/view-models/gif";
import type { Lesson } from "@bearings/view-models/watch";
import { say, usage } from "../io/failure.ts";
import { isStandardOutput, printLines, writeOutput } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { lessonOf, type Plan } from "../screens/watch/plan.ts";
import { asResult } from "../terminal/language.ts";

export interface GifFlags {
  readonly output: string;
  readonly stage?: "carve" | "search";
  readonly pixels?: number;
  readonly speed?: number;
  readonly wallWidth?: number;
}

/** Writes what `watch` would show, or one stage of it. */
export async function writeGif(plan: Plan, { output, stage, pixels, speed, wallWidth }: GifFlags): Promise<void> {
  checkGifSize(plan);
  const lesson = lessonOf(plan);
  const watches = lesson.stages
    .map(({ watch }) => watch)
    .filter(({ kind }) => stage === undefined || (kind === "search") === (stage === "search"));
  if (watches.length === 0) throw usage(lessonText.noStage({ stage: `${stage}` }));
  const progress = new Progress(progressText.saving());
  const chunks = await watchesToGif(watches, {
    ...{ caption: captionOf, speed, wallWidth, width: pixels },
    onProgress: (done, total) => progress.update(done, total),
  }).finally(() => progress.end());
  await writeOutput(output, chunks);
  if (watches.some(({ isTruncated }) => isTruncated)) say(lessonText.truncated());
  if (!isStandardOutput(output)) await reportWritten(lesson, output);
}

/** Writes a program's run, with its maze and its rivals. */
export async function writeRunFile(plan: Plan, output: string): Promise<void> {
  const { run, maze, solvers, recipes } = plan as Required<Plan>;
  const generators = recipes.length === 0 ? undefined : recipes.map((recipe) => recipeFor(recipe).generator);
  await writeOutput(output, writeRun({ run, maze, solvers, generators }));
  await reportWritten(lessonOf(plan), output);
}

/** Prints the findings about a program's run, which are the command's result. */
async function reportWritten({ stages }: Lesson, file: string): Promise<void> {
  const { program } = stages[0].watch.lanes[0];
  if (program !== undefined) {
    const findings = (): string[] => program.findings.map((finding) => listFinding(program, finding));
    await printLines(
      asResult(() => [...findings(), ...(program.endsBadly ? [] : [wordEnding(program)])].map(printable)),
    );
  }
  say(lessonText.wrote({ file }));
}
