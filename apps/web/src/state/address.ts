import type { Maze } from "@bearings/core";
import { type Link, writeLink } from "@bearings/formats";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { shown, USUAL_VIEW, view } from "./current.ts";
import { inform, reportFailure } from "./notices.ts";

/** Why the address changes. `arrival` rewrites the current entry of the history, and so do edits after the first. */
export type Cause = "arrival" | "choice" | "edit";

/** The text of mazes without a code: undefined for one that no link can hold. */
export const compressed = new WeakMap<Maze, string | undefined>();

let writing = new AbortController();
let lastCause: Cause = "arrival";

/** The link to what is on screen. It has neither code nor maze if the maze is too large. */
export async function currentLink(signal: AbortSignal): Promise<Link> {
  const { mode, stage, solver, race, diagonals } = view.value;
  const maze = shown.value?.maze;
  if (maze !== undefined && maze.code === undefined && !compressed.has(maze)) {
    compressed.set(maze, await inWorker(signal, (jobs) => jobs.compress(sendable(maze))));
  }
  return {
    mode,
    stage: stage === USUAL_VIEW.stage ? undefined : stage,
    solver,
    race: mode === "race" || race !== USUAL_VIEW.race ? race : undefined,
    diagonals: diagonals === USUAL_VIEW.diagonals ? undefined : diagonals,
    code: maze?.code,
    maze: maze && compressed.get(maze),
  };
}

const holdsMaze = (hash: string): boolean => /&(code|maze)=/.test(hash);

/** Brings the address up to date, so that Reload and Back work. */
export function writeAddress(cause: Cause): void {
  writing.abort();
  writing = new AbortController();
  currentLink(writing.signal)
    .then((link) => {
      const hash = `#${writeLink(link)}`;
      if (hash === location.hash) return;
      if (holdsMaze(location.hash) && !holdsMaze(hash) && shown.value !== undefined) {
        inform("This maze is too large for the address, so a reload will lose it. Save it as a file to keep it.");
      }
      const isSameEntry = cause === "arrival" || (cause === "edit" && lastCause === "edit");
      history[isSameEntry ? "replaceState" : "pushState"](null, "", hash);
      lastCause = cause;
    })
    .catch((error) => reportFailure("The address could not be brought up to date", error));
}

/** Call when the user has gone to another entry of the history, which the next edit must not overwrite. */
export function noteArrival(): void {
  writing.abort();
  lastCause = "arrival";
}
