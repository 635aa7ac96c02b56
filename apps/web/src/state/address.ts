import type { Maze } from "@bearings/core";
import { type Link, writeLink } from "@bearings/formats";
import { pageText } from "@bearings/messages/page";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { type Shown, settings, shown, USUAL_VIEW, type View, view } from "./current.ts";
import { inform, reportFailure } from "./notices.ts";
import type { Settings } from "./settings.ts";
import { Store } from "./store.ts";

/** Why the address changes. `arrival` rewrites the current entry of the history, and so do edits after the first. */
export type Cause = "arrival" | "choice" | "edit";

/** The text of mazes without a code: undefined for one that no link can hold. */
export const compressed = new WeakMap<Maze, string | undefined>();

/** The step of the link that was opened last, with the view and the name of the maze that it is a step of. */
export const linked = new Store<{ step: number; view: View; name: string | undefined } | undefined>(undefined);

/** The step at which a link asked for what is on screen now, if one did. */
export function linkedStep(): number | undefined {
  const maze = shown.value?.maze;
  const isShown =
    linked.value?.view === view.value && linked.value.name === (maze?.code ?? (maze && compressed.get(maze)));
  return isShown ? linked.value?.step : undefined;
}

let writing = new AbortController();
let lastCause: Cause = "arrival";

/** What a link calls a maze: its code, or else its text. Undefined if no link can hold it. */
export async function nameOf(maze: Maze, signal: AbortSignal): Promise<string | undefined> {
  if (maze.code === undefined && !compressed.has(maze)) {
    compressed.set(maze, await inWorker(signal, (jobs) => jobs.compress(sendable(maze))));
  }
  return maze.code ?? compressed.get(maze);
}

/** The link to what is on screen. It has neither code nor maze if the maze is too large. */
export async function currentLink(signal: AbortSignal): Promise<Link> {
  const { mode, stage, solver, race, diagonals, sandbox, program } = view.value;
  const maze = shown.value?.maze;
  if (maze !== undefined) await nameOf(maze, signal);
  return {
    mode,
    stage: stage === USUAL_VIEW.stage ? undefined : stage,
    solver,
    race: mode === "race" || race !== USUAL_VIEW.race ? race : undefined,
    diagonals: diagonals === USUAL_VIEW.diagonals ? undefined : diagonals,
    sandbox: sandbox || undefined,
    program: program === USUAL_VIEW.program ? undefined : program,
    step: linkedStep(),
    code: maze?.code,
    maze: maze && compressed.get(maze),
  };
}

/** What an entry of the browser's history holds beside its link, and a reload keeps. */
export interface EntryState {
  readonly version: 1;
  readonly settings: Settings;
  readonly shown: Pick<Shown, "recipe" | "difficulty" | "origin" | "provenance">;
}

export const entryState = (): EntryState | undefined => (history.state?.version === 1 ? history.state : undefined);

/** A browser limits the size of an entry. */
const MOST_MASK_PIXELS = 2 ** 22;

function currentEntryState(): EntryState | undefined {
  const { recipe, difficulty, origin, provenance } = shown.value ?? {};
  const masks = [settings.value.mask, recipe?.mask];
  if (shown.value === undefined || masks.some((mask) => mask && mask.length * mask[0].length > MOST_MASK_PIXELS)) {
    return undefined;
  }
  return { version: 1, settings: settings.value, shown: { recipe, difficulty, origin, provenance } };
}

const holdsMaze = (hash: string): boolean => /&(code|maze)=/.test(hash);

/** Brings the address up to date, so that Reload and Back work. */
export function writeAddress(cause: Cause): void {
  writing.abort();
  writing = new AbortController();
  currentLink(writing.signal)
    .then((link) => {
      const hash = `#${writeLink(link)}`;
      if (hash === location.hash) return history.replaceState(currentEntryState(), "");
      if (holdsMaze(location.hash) && !holdsMaze(hash) && shown.value !== undefined) {
        inform(pageText.tooLargeForAddress());
      }
      const isSameEntry = cause === "arrival" || (cause === "edit" && lastCause === "edit");
      history[isSameEntry ? "replaceState" : "pushState"](currentEntryState(), "", hash);
      lastCause = cause;
    })
    .catch((error) => reportFailure(pageText.addressFailed(), error));
}

/** Call when the user has gone to another entry of the history, which the next edit must not overwrite. */
export function noteArrival(): void {
  writing.abort();
  lastCause = "arrival";
}
