import type { Maze } from "@bearings/core";
import type { Recipe } from "@bearings/core/internal/generate";
import { type Link, MAX_LINK_LENGTH, writeLink } from "@bearings/formats";
import { pageText } from "@bearings/messages/page";
import { type MapRules, writeRules } from "@bearings/view-models/edit";
import { inWorker } from "../worker/pool.ts";
import { sendable } from "../worker/sendable.ts";
import { rules, type Shown, settings, shown, USUAL_VIEW, type View, view } from "./current.ts";
import { language, languageForAddress } from "./language.ts";
import { inform, reportFailure } from "./notices.ts";
import type { Settings } from "./settings.ts";
import { Store } from "./store.ts";

/** Why the address changes. `arrival` rewrites the current entry of the history, and so do edits after the first. */
export type Cause = "arrival" | "choice" | "edit";

/** The text of mazes without a code, and of their recipes: undefined for one that no link can hold. */
export const compressed = new WeakMap<Maze | Recipe, string | undefined>();

/** The step of the link that was opened last, with what it is a step of. */
export const linked = new Store<{ step: number; maze: Maze; rules: MapRules; view: View } | undefined>(undefined);

/** The step at which a link asked for what is on screen now, if one did. */
export function linkedStep(): number | undefined {
  const link = linked.value;
  const isShown = link?.view === view.value && link.rules === rules.value && link.maze === shown.value?.maze;
  return isShown ? link.step : undefined;
}

let writing = new AbortController();
let lastCause: Cause = "arrival";
/** Whether a change that is still being written needs an entry of its own. A write that overtakes it makes that entry. */
let isEntryOwed = false;
/** False from when the user goes to an address until the page has written it. */
let isAddressOurs = false;

/** What a link calls a maze: its code, or else its text. Undefined if no link can hold it. */
export async function nameOf(maze: Maze, signal: AbortSignal): Promise<string | undefined> {
  if (maze.code === undefined && !compressed.has(maze)) {
    compressed.set(maze, await inWorker(signal, (jobs) => jobs.compress(sendable(maze))));
  }
  return maze.code ?? compressed.get(maze);
}

/** The link to what is on screen, at a step. It has neither code nor maze if the maze is too large. */
export async function currentLink(signal: AbortSignal, step: number | undefined): Promise<Link> {
  const { mode, stage, solver, race, sandbox, program } = view.value;
  const { maze, recipe } = shown.value ?? {};
  const stored = maze && writeRules(maze, rules.value);
  const isMaking = stage === "carve" && recipe !== undefined;
  if (maze !== undefined) await nameOf(maze, signal);
  const link: Link = {
    mode,
    stage: isMaking ? stage : undefined,
    solver,
    race: mode === "race" || race !== USUAL_VIEW.race ? race : undefined,
    diagonals: stored?.diagonals,
    sandbox: [sandbox, stored?.sandbox].filter(Boolean).join() || undefined,
    program: program === USUAL_VIEW.program ? undefined : program,
    lang: languageForAddress(),
    step,
    code: maze?.code,
    maze: maze && compressed.get(maze),
  };
  return isMaking && mode === "learn" && link.maze !== undefined ? withRecipe(link, recipe, signal) : link;
}

/** Only its recipe shows the making of a masked maze. If the link has no room for that, it shows the search, from the start. */
async function withRecipe(link: Link, recipe: Recipe, signal: AbortSignal): Promise<Link> {
  if (!compressed.has(recipe)) compressed.set(recipe, await inWorker(signal, (jobs) => jobs.compressRecipe(recipe)));
  const whole = { ...link, recipe: compressed.get(recipe) };
  const fits = whole.recipe !== undefined && writeLink(whole).length <= MAX_LINK_LENGTH;
  return fits ? whole : { ...link, stage: undefined, step: undefined };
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
  isAddressOurs = true;
  isEntryOwed ||= cause === "choice" || (cause === "edit" && lastCause !== "edit");
  const { signal } = writing;
  currentLink(signal, linkedStep())
    .then((link) => {
      signal.throwIfAborted();
      const hash = `#${writeLink(link)}`;
      const isNewEntry = isEntryOwed;
      isEntryOwed = false;
      if (hash === location.hash) return history.replaceState(currentEntryState(), "");
      if (holdsMaze(location.hash) && !holdsMaze(hash) && shown.value !== undefined) {
        inform(pageText.tooLargeForAddress());
      }
      history[isNewEntry ? "pushState" : "replaceState"](currentEntryState(), "", hash);
      lastCause = cause;
    })
    .catch((error) => reportFailure(pageText.addressFailed(), error));
}

/** Call when the user has gone to another entry of the history, which the next edit must not overwrite. */
export function noteArrival(): void {
  writing.abort();
  isAddressOurs = false;
  isEntryOwed = false;
  lastCause = "arrival";
}

language.subscribe(() => {
  // While a link is being opened, the address is that link's, and is written when its maze arrives.
  if (isAddressOurs) writeAddress("arrival");
});
