import { recipeOfCode } from "@bearings/core/internal/generate";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { checkPlaygroundSize, type Link, readLink } from "@bearings/formats";
import { pageText } from "@bearings/messages/page";
import { progressText } from "@bearings/messages/progress";
import { nextTask } from "../worker/next-task.ts";
import { inWorker, listener } from "../worker/pool.ts";
import type { Progress } from "../worker/slices.ts";
import { withProgressBar } from "./activity.ts";
import { type Cause, compressed, type EntryState, entryState, linked, noteArrival, writeAddress } from "./address.ts";
import { type Shown, settings, shown, USUAL_VIEW, type View, view } from "./current.ts";
import { drawings, putOnScreen } from "./drawings.ts";
import { dismissAll, isCancellation, reportFailure } from "./notices.ts";
import { reconciled, type Settings, usualSettings } from "./settings.ts";

type Load = (signal: AbortSignal, report: (progress: Progress) => void) => Promise<Shown>;

/** A change to the settings, or the work that finds one from the settings as they then stand. */
type Change = Partial<Settings> | ((current: Settings, signal: AbortSignal) => Promise<Partial<Settings>>);

/** The one maze that is on its way. Asking for another aborts it. */
let loading = new AbortController();
/** What the maze panel goes back to if that maze never arrives. */
let settled = settings.value;
/** How the view changes when a generated maze arrives. */
let viewOnArrival: Partial<View> = {};
/** Changes to the settings take effect in the order in which they were made, unless a maze is opened meanwhile. */
let changes = { queue: Promise.resolve(), controller: new AbortController() };

export function chooseView(choice: Partial<View>): void {
  viewOnArrival = { ...viewOnArrival, ...choice };
  view.set({ ...view.value, ...choice });
  writeAddress("choice");
}

/** Gives up whatever maze was asked for and has not arrived. */
function stopLoading(): void {
  loading.abort();
  changes.controller.abort();
  changes = { queue: Promise.resolve(), controller: new AbortController() };
  viewOnArrival = {};
}

/** Shows the maze that `load` gives. If it fails or is cancelled, everything stays as it was, and the promise rejects. */
export function loadMaze(label: string, load: Load, cause: Cause = "choice"): Promise<void> {
  stopLoading();
  settings.set(settled);
  return replaceMaze(label, load, cause);
}

async function replaceMaze(label: string, load: Load, cause: Cause): Promise<void> {
  loading.abort();
  const controller = new AbortController();
  loading = controller;
  try {
    const next = await withProgressBar(label, controller, (report) => load(controller.signal, report));
    controller.signal.throwIfAborted();
    settled = settings.value;
    putOnScreen(next, cause);
  } catch (error) {
    if (loading === controller) {
      settings.set(settled);
      viewOnArrival = {};
    }
    throw error;
  }
}

function generate(next: Settings, cause: Cause): Promise<void> {
  const load: Load = async (signal, report) => {
    settings.set(next);
    const { packed, recipe } = await inWorker(signal, (jobs) => jobs.make(next, listener(signal, report)));
    const maze = unpackTrusted(packed);
    // Unpacking a large maze and first showing it would together make a long task.
    await nextTask();
    signal.throwIfAborted();
    view.set({ ...view.value, ...viewOnArrival });
    viewOnArrival = {};
    return { maze, recipe, difficulty: next.difficulty, provenance: next.mask && "masked" };
  };
  return replaceMaze(progressText.generating(), load, cause);
}

const reportNotMade = (error: unknown): void => reportFailure(pageText.mazeFailed(), error);

/** Makes a new maze, on top of any change that is still on its way. The view changes by `alongWith` when it arrives. */
export function changeSettings(change: Change, alongWith?: Partial<View>): void {
  const { signal } = changes.controller;
  const apply = async (): Promise<void> => {
    const own = new AbortController();
    const found =
      typeof change === "function"
        ? await withProgressBar(progressText.reading(), own, () =>
            change(settings.value, AbortSignal.any([signal, own.signal])),
          )
        : change;
    signal.throwIfAborted();
    const next = reconciled({ ...settings.value, ...found });
    checkPlaygroundSize(next);
    viewOnArrival = { ...viewOnArrival, ...alongWith };
    generate(next, "choice").catch(reportNotMade);
  };
  dismissAll();
  changes.queue = changes.queue.then(apply).catch(reportNotMade);
}

export function showEmptyMap(): void {
  const { shape, width, height } = shown.value?.maze ?? settings.value;
  const load: Load = async (signal) => {
    const packed = await inWorker(signal, (jobs) => jobs.empty(shape, width, height));
    return { maze: unpackTrusted(packed), provenance: "empty" };
  };
  loadMaze(progressText.clearing(), load).catch(reportNotMade);
}

/** Shows what a link describes. A link without a maze keeps the one on screen. `known` is what the link cannot tell. */
export async function openLink(
  { code, maze: text, step, ...choices }: Link,
  cause: Cause,
  known?: EntryState,
): Promise<void> {
  const before = shown.value?.maze;
  stopLoading();
  settled = known?.settings ?? settled;
  settings.set(settled);
  // A bare code names a maze, and nothing else.
  if (cause === "arrival" || choices.mode !== undefined) view.set({ ...USUAL_VIEW, ...choices });
  linked.set(step === undefined ? undefined : { step, view: view.value, name: code ?? text });

  if (code !== undefined && code !== before?.code) return openCode(code, cause, known);
  if (text !== undefined && text !== (before && compressed.get(before))) {
    const drawing = drawings.putAside.find(({ maze }) => compressed.get(maze) === text);
    if (drawing !== undefined) return putOnScreen(drawing, cause);
    const load: Load = async (signal) => {
      const maze = unpackTrusted(await inWorker(signal, (jobs) => jobs.decompress(text)));
      compressed.set(maze, text);
      return { provenance: "linked", ...known?.shown, maze };
    };
    return loadMaze(progressText.opening(), load, cause);
  }
  if (before === undefined) return generate(settings.value, cause);
  writeAddress(cause);
}

function openCode(code: string, cause: Cause, known: EntryState | undefined): Promise<void> {
  const recipe = recipeOfCode(code);
  const load: Load = async (signal, report) => {
    settings.set(known?.settings ?? recipe);
    const { packed } = await inWorker(signal, (jobs) => jobs.make(recipe, listener(signal, report)));
    const maze = unpackTrusted(packed);
    await nextTask();
    return { ...known?.shown, maze, recipe };
  };
  return replaceMaze(progressText.generating(), load, cause);
}

/** Shows what the address describes. A damaged one gets a message, and an ordinary maze if none is on screen. */
export async function followAddress(): Promise<void> {
  noteArrival();
  dismissAll();
  try {
    await openLink(readLink(location.hash), "arrival", entryState());
  } catch (error) {
    const isOvertaken = isCancellation(error) && !loading.signal.aborted;
    reportFailure(location.hash === "" ? pageText.mazeFailed() : pageText.linkFailed(), error);
    if (shown.value !== undefined || isOvertaken) return;
    // A new entry of the history keeps the damaged link within reach, to be mended.
    await generate(usualSettings(), "choice").catch(reportNotMade);
  }
}
