import type { SavedRun } from "@bearings/judge/steps";
import { currentLanguage } from "@bearings/messages";
import { saveText } from "@bearings/messages/export-dialogs";
import { titleOf } from "@bearings/messages/facts/terms";
import { type Shown, view, watchedRun } from "../state/current.ts";
import { useSolving } from "../state/solving.ts";
import { useStore } from "../state/store.ts";
import { inWorker, listener } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import type { Task } from "./dialog.tsx";
import { download, fileNameOf } from "./download.ts";

/** The GIF of what Learn, Race or Code shows, or from another mode, of the chosen solver: a sentence on it, and what saves it. */
export function useAnimation(
  { maze, recipe: made }: Pick<Shown, "maze" | "recipe">,
  wallWidth?: number,
): { about: string; save: Task } {
  const { mode, stage } = useStore(view);
  const { solver, race, diagonals } = useSolving(maze);
  const recipe = mode === "learn" && stage === "carve" ? made : undefined;
  const solvers = mode === "race" ? race : [solver];
  const watched = useStore(watchedRun);
  const rivals = watched && (watched.solvers ?? watched.generators ?? []);
  const names = rivals ?? (recipe === undefined ? solvers : [recipe.generator]);
  const titles = [...(watched ? [watched.run.name] : []), ...names.map(titleOf)];
  const isCarving = watched ? watched.run.task === "generate" : recipe !== undefined;
  return {
    about: saveText.gifShows({ isCarving, names: titles }),
    async save(signal, report): Promise<void> {
      const { maze: shown = maze, ...saved } = watched ?? {};
      const request = {
        recipe,
        solvers,
        diagonals,
        wallWidth,
        language: currentLanguage(),
        saved: watched && (saved as SavedRun),
      };
      const gif = await inWorker(signal, (jobs) => jobs.animate(sendable(shown), request, listener(signal, report)));
      download(gif, `${fileNameOf(maze)}-${[...(watched ? ["run"] : []), ...names].join("-")}.gif`);
    },
  };
}
