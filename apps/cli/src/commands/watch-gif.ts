import { checkGifSize, watchesToGif } from "@bearings/animation";
import { captionOf } from "@bearings/messages/facts/caption";
import { lessonText } from "@bearings/messages/lesson";
import { progressText } from "@bearings/messages/progress";
import { say, usage } from "../io/failure.ts";
import { isStandardOutput, writeOutput } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { lessonOf, type Plan } from "../screens/watch/plan.ts";

export interface GifFlags {
  readonly output: string;
  readonly stage?: "carve" | "search";
  readonly pixels?: number;
  readonly speed?: number;
}

/** Writes what `watch` would show, or one stage of it. */
export async function writeGif(plan: Plan, { output, stage, pixels, speed }: GifFlags): Promise<void> {
  checkGifSize(plan);
  const watches = lessonOf(plan)
    .stages.map(({ watch }) => watch)
    .filter(({ kind }) => stage === undefined || (kind === "search") === (stage === "search"));
  if (watches.length === 0) throw usage(lessonText.noStage({ stage: `${stage}` }));
  const progress = new Progress(progressText.saving());
  const chunks = await watchesToGif(watches, {
    ...{ caption: captionOf, speed, width: pixels },
    onProgress: (done, total) => progress.update(done, total),
  }).finally(() => progress.end());
  await writeOutput(output, chunks);
  if (watches.some(({ isTruncated }) => isTruncated)) say(lessonText.truncated());
  if (!isStandardOutput(output)) say(lessonText.wrote({ file: output }));
}
