import { saveText } from "@bearings/messages/export-dialogs";
import { titleOf } from "@bearings/messages/facts/terms";
import { type Shown, view } from "../state/current.ts";
import { useSolving } from "../state/solving.ts";
import { useStore } from "../state/store.ts";
import { inWorker, listener } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import type { Task } from "./dialog.tsx";
import { download, fileNameOf } from "./download.ts";

/** The GIF of what Learn or Race shows, or from another mode, of the chosen solver: a sentence on it, and what saves it. */
export function useAnimation({ maze, recipe: made }: Pick<Shown, "maze" | "recipe">): { about: string; save: Task } {
  const { mode, stage } = useStore(view);
  const { solver, race, diagonals } = useSolving(maze);
  const recipe = mode === "learn" && stage === "carve" ? made : undefined;
  const solvers = mode === "race" ? race : [solver];
  const names = recipe === undefined ? solvers : [recipe.generator];
  return {
    about: saveText.gifShows({ isCarving: recipe !== undefined, names: names.map(titleOf) }),
    async save(signal, report): Promise<void> {
      const request = { recipe, solvers, diagonals };
      const gif = await inWorker(signal, (jobs) => jobs.animate(sendable(maze), request, listener(signal, report)));
      download(gif, `${fileNameOf(maze)}-${names.join("-")}.gif`);
    },
  };
}
