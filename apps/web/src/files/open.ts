import { looksLikeCode, recipeOfCode } from "@bearings/core/internal/generate";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { type ReadOptions, readLink } from "@bearings/formats";
import { type Shown, type Source, settings, view } from "../state/current.ts";
import { describeError, dismissAll, inform, isCancellation, reportFailure } from "../state/notices.ts";
import { loadMaze, openLink } from "../state/playground.ts";
import { inWorker } from "../worker/pool.ts";
import { closeDialog, openDialog } from "./dialogs.ts";

/** Opens a maze or a recording. If it cannot be read, the Open dialog says why and offers the choices. */
export function openFile(source: Source): void {
  const { name } = source.file;
  const load = async (signal: AbortSignal): Promise<Shown> => {
    const { packed, notices, moves } = await inWorker(signal, (jobs) => jobs.read(source));
    const maze = unpackTrusted(packed);
    const { wordFact } = await import("@bearings/messages/refusals");
    for (const notice of notices) inform(`${name}: ${wordFact(notice)}`);
    if (moves === undefined) return { maze, origin: name, source };

    const recipe = maze.code === undefined ? undefined : recipeOfCode(maze.code);
    if (recipe !== undefined) settings.set(recipe);
    view.set({ ...view.value, mode: "play" });
    return { maze, recipe, origin: name, recording: { ...moves, maze } };
  };
  closeDialog();
  dismissAll();
  loadMaze("Reading", load).catch(async (error) => {
    if (!isCancellation(error))
      openDialog.set({ name: "open", failure: { source, message: await describeError(error) } });
  });
}

/** Opens a code, a link or a maze as text. */
export function openText(text: string, options: ReadOptions = {}): void {
  const link = looksLikeCode(text) ? text.trim() : /^\s*https?:[^\s#]*(#\S*)\s*$/.exec(text)?.[1];
  if (link === undefined) {
    openFile({ file: new File([text], "Pasted text"), options });
    return;
  }
  const open = async (): Promise<void> => openLink(readLink(link), "choice");
  closeDialog();
  dismissAll();
  open().catch((error) => reportFailure("That could not be opened", error));
}
