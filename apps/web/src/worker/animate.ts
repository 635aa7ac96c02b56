import type { DiagonalRule, GenerateOptions, PackedMaze, SolverName } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import type { SavedRun } from "@bearings/judge/steps";
import { type Language, setLanguage } from "@bearings/messages";
import { captionOf } from "@bearings/messages/facts/caption";
import { checkGifSize, watchesToGif } from "@bearings/view-models/gif";
import { Lesson, runPlan } from "@bearings/view-models/watch";
import { jobSignal, type Listener, type Progress } from "./slices.ts";

export interface AnimateRequest {
  /** Given, its carving is shown in place of a search. */
  readonly recipe?: GenerateOptions;
  /** Given, it is shown beside its own rivals, and the maze is its own. */
  readonly saved?: Omit<SavedRun, "maze">;
  readonly solvers: readonly SolverName[];
  readonly diagonals: DiagonalRule;
  readonly wallWidth?: number;
  /** Of the captions. */
  readonly language: Language;
}

/** The GIF that `bearings watch -o` writes for one stage. */
export async function animate(
  packed: PackedMaze,
  { recipe, saved, wallWidth, language, ...search }: AnimateRequest,
  listener: Listener<Progress>,
): Promise<Blob> {
  const signal = jobSignal();
  const maze = unpackTrusted(packed);
  const plan = saved ? runPlan({ ...saved, maze }) : { ...search, maze, recipes: recipe === undefined ? [] : [recipe] };
  checkGifSize(plan);
  await setLanguage(language);
  const chunks = await watchesToGif([new Lesson(plan).stages[0].watch], {
    caption: captionOf,
    wallWidth,
    async onProgress(done: number, total: number): Promise<void> {
      await listener({ done: Math.floor((100 * done) / total), total: 100, unit: "%" });
      signal.throwIfAborted();
    },
  });
  return new Blob(chunks, { type: "image/gif" });
}
