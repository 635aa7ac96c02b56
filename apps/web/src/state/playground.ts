import { recipeOfCode } from "@bearings/core/internal/generate";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { checkPlaygroundSize, type Link, readLink } from "@bearings/formats";
import { nextTask } from "../worker/next-task.ts";
import { inWorker, listener } from "../worker/pool.ts";
import type { Progress } from "../worker/slices.ts";
import { withProgressBar } from "./activity.ts";
import { type Cause, compressed, noteArrival, writeAddress } from "./address.ts";
import { type Shown, settings, shown, USUAL_VIEW, type View, view } from "./current.ts";
import { dismissAll, isCancellation, reportFailure } from "./notices.ts";
import { reconciled, type Settings, usualSettings } from "./settings.ts";

type Load = (signal: AbortSignal, report: (progress: Progress) => void) => Promise<Shown>;

/** The one maze that is on its way. Asking for another aborts it. */
let loading = new AbortController();
/** What the maze panel goes back to if that maze never arrives. */
let settled = settings.value;

export function chooseView(choice: Partial<View>): void {
  view.set({ ...view.value, ...choice });
  writeAddress("choice");
}

export function showMaze(next: Shown, cause: Cause = "choice"): void {
  loading.abort();
  settled = settings.value;
  shown.set(next);
  writeAddress(cause);
}

/** Shows the maze that `load` gives. If it fails or is cancelled, everything stays as it was, and the promise rejects. */
export async function loadMaze(label: string, load: Load, cause: Cause = "choice"): Promise<void> {
  loading.abort();
  const controller = new AbortController();
  loading = controller;
  try {
    showMaze(await withProgressBar(label, controller, (report) => load(controller.signal, report)), cause);
  } catch (error) {
    if (loading === controller) settings.set(settled);
    throw error;
  }
}

function generate(
  settle: (signal: AbortSignal) => Settings | Promise<Settings>,
  cause: Cause,
  alongWith?: Partial<View>,
): Promise<void> {
  const load: Load = async (signal, report) => {
    const next = await settle(signal);
    checkPlaygroundSize(next);
    settings.set(next);
    const { packed, recipe } = await inWorker(signal, (jobs) => jobs.make(next, listener(signal, report)));
    const maze = unpackTrusted(packed);
    // Unpacking a large maze and first showing it would together make a long task.
    await nextTask();
    signal.throwIfAborted();
    if (alongWith !== undefined) view.set({ ...view.value, ...alongWith });
    return { maze, recipe, origin: next.mask && "Masked" };
  };
  return loadMaze("Generating", load, cause);
}

/** Makes a new maze, from a change that may take some work to find. The view changes by `alongWith` when it arrives. */
export function changeSettings(
  change: Partial<Settings> | ((signal: AbortSignal) => Promise<Partial<Settings>>),
  alongWith?: Partial<View>,
): void {
  const settle = async (signal: AbortSignal): Promise<Settings> =>
    reconciled({ ...settings.value, ...(typeof change === "function" ? await change(signal) : change) });
  dismissAll();
  generate(settle, "choice", alongWith).catch((error) => reportFailure("The maze could not be made", error));
}

export function showEmptyMap(): void {
  const { shape, width, height } = shown.value?.maze ?? settings.value;
  const load: Load = async (signal) => {
    const packed = await inWorker(signal, (jobs) => jobs.empty(shape, width, height));
    return { maze: unpackTrusted(packed), origin: "Empty map" };
  };
  loadMaze("Clearing", load).catch((error) => reportFailure("The map could not be made", error));
}

/** Shows what a link describes. A link without a maze keeps the one on screen. */
export async function openLink({ code, maze: text, ...choices }: Link, cause: Cause): Promise<void> {
  const before = shown.value?.maze;
  // A bare code names a maze, and nothing else.
  if (cause === "arrival" || choices.mode !== undefined) view.set({ ...USUAL_VIEW, ...choices });
  if (code !== undefined && code !== before?.code) return generate(() => recipeOfCode(code), cause);
  if (text !== undefined && text !== (before && compressed.get(before))) {
    const load: Load = async (signal) => {
      const maze = unpackTrusted(await inWorker(signal, (jobs) => jobs.decompress(text)));
      compressed.set(maze, text);
      return { maze, origin: "From a link" };
    };
    return loadMaze("Opening", load, cause);
  }
  if (before === undefined) return generate(() => settings.value, cause);
  loading.abort();
  writeAddress(cause);
}

/** Shows what the address describes. A damaged one gets a message, and an ordinary maze if none is on screen. */
export async function followAddress(): Promise<void> {
  noteArrival();
  dismissAll();
  try {
    await openLink(readLink(location.hash), "arrival");
  } catch (error) {
    const isOvertaken = isCancellation(error) && !loading.signal.aborted;
    reportFailure(location.hash === "" ? "The maze could not be made" : "This link could not be opened", error);
    if (shown.value !== undefined || isOvertaken) return;
    // A new entry of the history keeps the damaged link within reach, to be mended.
    await generate(usualSettings, "choice").catch((next) => reportFailure("The maze could not be made", next));
  }
}
