import { type Recipe, recipeOfCode } from "@bearings/core/internal/generate";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { checkPlaygroundSize, type Link, readLink } from "@bearings/formats";
import { pageText } from "@bearings/messages/page";
import { progressText } from "@bearings/messages/progress";
import { type Drawing, type MapRules, readRules, USUAL_RULES, withoutRules } from "@bearings/view-models/edit";
import { nextTask } from "../worker/next-task.ts";
import { inWorker, listener } from "../worker/pool.ts";
import type { Progress } from "../worker/slices.ts";
import { withProgressBar } from "./activity.ts";
import { type Cause, compressed, type EntryState, entryState, linked, noteArrival, writeAddress } from "./address.ts";
import { rules, type Shown, settings, shown, USUAL_VIEW, type View, view } from "./current.ts";
import { changeDrawings, drawings } from "./drawings.ts";
import { followLanguage, languageInAddress } from "./language.ts";
import { dismissAll, isCancellation, reportFailure } from "./notices.ts";
import { reconciled, type Settings, usualSettings } from "./settings.ts";

/** A maze, and all that changes with it. Nothing of it shows before the maze does. */
export interface Arrival extends Shown {
  /** Any rule that is not given has its usual value, whatever the maze before had. */
  readonly rules?: Partial<MapRules>;
  readonly view?: Partial<View>;
}

export type Load = (signal: AbortSignal, report: (progress: Progress) => void) => Promise<Arrival>;

/** A change to the settings, or the work that finds one from the settings as they then stand. */
type Change = Partial<Settings> | ((current: Settings, signal: AbortSignal) => Promise<Partial<Settings>>);

/** The one maze that is on its way. Asking for another aborts it. */
let loading = new AbortController();
/** What the maze panel goes back to if that maze never arrives. */
let settled = settings.value;
/** How the view changes when that maze arrives. */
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
  loading = new AbortController();
  settings.set(settled);
  changes.controller.abort();
  changes = { queue: Promise.resolve(), controller: new AbortController() };
  viewOnArrival = {};
}

/** Shows the maze that `load` gives. If it fails or is cancelled, everything stays as it was, and the promise rejects. */
export function loadMaze(label: string, load: Load, cause: Cause = "choice"): Promise<void> {
  stopLoading();
  return replaceMaze(label, load, cause);
}

async function replaceMaze(label: string, load: Load, cause: Cause, step?: number): Promise<void> {
  loading.abort();
  const controller = new AbortController();
  loading = controller;
  try {
    const arrival = await withProgressBar(label, controller, (report) => load(controller.signal, report));
    controller.signal.throwIfAborted();
    const { rules: own, view: choice, ...next } = arrival;
    viewOnArrival = { ...viewOnArrival, ...choice };
    arrive(cause, step, () => drawings.open(next.maze, next, { ...USUAL_RULES, ...own }));
  } catch (error) {
    if (loading === controller) {
      settings.set(settled);
      viewOnArrival = {};
    }
    throw error;
  }
}

/** Changes the panel, the view and the address together with the drawing, which `show` puts on screen. */
function arrive(cause: Cause, step: number | undefined, show: () => void): void {
  settled = settings.value;
  view.set({ ...view.value, ...viewOnArrival });
  viewOnArrival = {};
  changeDrawings(cause, show);
  const { maze } = shown.value as Shown;
  linked.set(step === undefined ? undefined : { step, maze, rules: rules.value, view: view.value });
  writeAddress(cause);
}

/** The rules that a maze from the panel takes over, since the panel goes on showing them. */
const panelRules = (): Partial<MapRules> => ({ diagonals: rules.value.diagonals, size: rules.value.size });

/** Makes a maze from `options`, while the maze panel shows `panel`. */
const generating =
  (options: Settings, panel: Settings = options): Load =>
  async (signal, report) => {
    settings.set(panel);
    const { packed, recipe } = await inWorker(signal, (jobs) => jobs.make(options, listener(signal, report)));
    const maze = unpackTrusted(packed);
    // Unpacking a large maze and first showing it would together make a long task.
    await nextTask();
    const provenance = options.mask && "masked";
    return { maze, recipe, difficulty: options.difficulty, provenance, rules: panelRules() };
  };

const generate = (options: Settings): Promise<void> =>
  replaceMaze(progressText.generating(), generating(options), "choice");

const reportNotMade = (error: unknown): void => reportFailure(pageText.mazeFailed(), error);

/** Makes a new maze, on top of any change that is still on its way. The view changes by `alongWith` when it arrives. */
export function changeSettings(change: Change, alongWith?: Partial<View>): void {
  const { signal } = changes.controller;
  const apply = async (): Promise<void> => {
    const own = new AbortController();
    signal.throwIfAborted();
    signal.addEventListener("abort", () => own.abort());
    const found =
      typeof change === "function"
        ? await withProgressBar(progressText.reading(), own, () => change(settings.value, own.signal))
        : change;
    signal.throwIfAborted();
    const next = reconciled({ ...settings.value, ...found });
    checkPlaygroundSize(next);
    viewOnArrival = { ...viewOnArrival, ...alongWith };
    generate(next).catch(reportNotMade);
  };
  dismissAll();
  changes.queue = changes.queue.then(apply).catch(reportNotMade);
}

export function showEmptyMap(): void {
  const { shape, width, height } = shown.value?.maze ?? settings.value;
  const load: Load = async (signal) => {
    const packed = await inWorker(signal, (jobs) => jobs.empty(shape, width, height));
    return { maze: unpackTrusted(packed), provenance: "empty", rules: panelRules() };
  };
  loadMaze(progressText.clearing(), load).catch(reportNotMade);
}

/** Shows what a link describes. A link without a maze keeps the one on screen. `known` is what the link cannot tell. */
export async function openLink(link: Link, cause: Cause, known?: EntryState): Promise<void> {
  const { code, maze, recipe, diagonals, lang, step, sandbox = "", ...choices } = link;
  stopLoading();
  settings.set(known?.settings ?? settled);
  // A bare code names a maze, and nothing else.
  if (cause === "arrival" || choices.mode)
    viewOnArrival = { ...USUAL_VIEW, ...choices, sandbox: withoutRules(sandbox) };
  if (shown.value === undefined) view.set({ ...view.value, ...viewOnArrival });

  const drawing = drawingOf(link, known);
  if (drawing !== undefined) {
    const { diagonals, size } = readRules(drawing.maze, link);
    return arrive(cause, step, () => {
      drawings.bringBack(drawing);
      drawings.chooseRules({ diagonals, size: Math.max(size, drawing.rules.openedSize) });
    });
  }
  const load: Load = async (signal, report) => {
    const arrival = await loadLinked(link, known)(signal, report);
    const facts = (code ?? maze) === undefined ? undefined : known?.shown;
    return { ...arrival, ...facts, recipe: arrival.recipe, rules: readRules(arrival.maze, link) };
  };
  return replaceMaze(maze === undefined ? progressText.generating() : progressText.opening(), load, cause, step);
}

/** The drawing that a link describes, if the page still has it, with its strokes and its file. */
function drawingOf(link: Link, known: EntryState | undefined): Drawing<Shown> | undefined {
  const { current, putAside } = drawings;
  const name = link.code ?? link.maze;
  if (current === undefined || name === undefined) return current;
  const alike = [current, ...putAside].filter(({ maze, original, origin, rules: own }) => {
    const { origin: file, recipe } = maze === original ? origin : ({} as Partial<Shown>);
    const { doors, openedSize } = readRules(maze, link);
    return (
      (maze.code ?? compressed.get(maze)) === name &&
      `${[openedSize, doors]}` === `${[own.openedSize, own.doors]}` &&
      (known === undefined || known.shown.origin === file) &&
      (link.recipe === undefined || (recipe && compressed.get(recipe)) === link.recipe)
    );
  });
  return alike.find((drawing) => drawing.rules.diagonals === (link.diagonals ?? "never")) ?? alike[0];
}

function loadLinked({ code, maze: text, recipe: recipeText }: Link, known: EntryState | undefined): Load {
  return async (signal, report) => {
    const remake = (recipe: Recipe): Promise<Arrival> => generating(recipe, known?.settings)(signal, report);
    if (code !== undefined) return remake(recipeOfCode(code));
    if (recipeText !== undefined) return remake(await inWorker(signal, (jobs) => jobs.decompressRecipe(recipeText)));
    if (text === undefined) return generating(settings.value)(signal, report);
    const maze = unpackTrusted(await inWorker(signal, (jobs) => jobs.decompress(text)));
    compressed.set(maze, text);
    return { maze, provenance: "linked", recipe: known?.shown.recipe };
  };
}

/** Shows what the address describes. A damaged one gets a message, and an ordinary maze if none is on screen. */
export async function followAddress(): Promise<void> {
  const known = entryState();
  noteArrival();
  dismissAll();
  // Back and Forward leave the language alone. Only a link that is new to this tab changes it.
  if (known === undefined) followLanguage(languageInAddress());
  try {
    await openLink(readLink(location.hash), "arrival", known);
  } catch (error) {
    const isOvertaken = isCancellation(error) && !loading.signal.aborted;
    reportFailure(location.hash === "" ? pageText.mazeFailed() : pageText.linkFailed(), error);
    if (isOvertaken) return;
    // What is on screen gets a new entry of the history, which keeps the link within reach, to be mended or tried again.
    if (shown.value === undefined) await generate(usualSettings()).catch(reportNotMade);
    else if (isCancellation(error)) writeAddress("choice");
  }
}
