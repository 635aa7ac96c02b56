import { looksLikeCode, recipeOfCode } from "@bearings/core/internal/generate";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { type Link, MAX_FILE_BYTES, type ReadOptions, readLink } from "@bearings/formats";
import { pageText } from "@bearings/messages/page";
import { progressText } from "@bearings/messages/progress";
import { rules, type Source, settings } from "../state/current.ts";
import { drawings } from "../state/drawings.ts";
import { followLanguage } from "../state/language.ts";
import { dismissAll, inform, isCancellation } from "../state/notices.ts";
import { type Load, loadMaze, openLink } from "../state/playground.ts";
import { inWorker, listener } from "../worker/pool.ts";
import { closeDialog, openDialog, typedText } from "./dialogs.ts";

/** A browser takes seconds to lay out a longer text in a field. */
const LONGEST_TYPED = 2 ** 18;

/** Opens a maze, a recording or a program's run. If it cannot be read, the Open dialog says why and offers the choices. */
export function openFile(source: Source): void {
  const { name } = source.file;
  const load: Load = async (signal, report) => {
    const onProgress = listener(signal, (share: number) =>
      report({ done: Math.round(100 * share), total: 100, unit: "%" }),
    );
    const opened = await inWorker(signal, async (jobs) => await jobs.read(source, onProgress));
    if (opened === "needs-a-look") {
      openDialog.set({ name: "open", source });
      // The maze on screen stays, as it does when a reading is cancelled.
      throw AbortSignal.abort().reason;
    }
    const { packed, notices, moves, saved } = opened;
    const maze = unpackTrusted(packed);
    const checked = { ...source, isChecked: true };
    const { wordFact } = await import("@bearings/messages/refusals");
    if (notices.length > 0) {
      const change = { label: pageText.change(), act: (): void => openDialog.set({ name: "open", source: checked }) };
      inform([name, ...notices.map(wordFact)].join("\n"), change);
    }
    if (saved !== undefined) return { maze, origin: name, saved, view: { mode: "code" } };
    if (moves === undefined) {
      // To read the same file in another way is no reason to forget the rule that was chosen for it.
      const { diagonals } = drawings.current?.origin.source?.file === source.file ? rules.value : opened.rules;
      return { maze, origin: name, source: checked, rules: { ...opened.rules, diagonals } };
    }
    const recipe = maze.code === undefined ? undefined : recipeOfCode(maze.code);
    if (recipe !== undefined) settings.set(recipe);
    return { maze, recipe, origin: name, recording: { ...moves, maze }, view: { mode: "play" } };
  };
  void attempt(source, () => loadMaze(progressText.reading(), load));
}

/** A copy stays readable when the file on disk changes. One that is too large or cannot be read is left to be refused. */
export async function copyOf(file: File): Promise<File> {
  const bytes = file.size > MAX_FILE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
  return bytes === undefined ? file : new File([bytes], file.name, { type: file.type });
}

/** Opens one of the files. The others are for it to name. They replace their namesakes in an `earlier` source. */
export async function openFiles(onDisk: readonly File[], options: ReadOptions = {}, earlier?: Source): Promise<void> {
  const kept = earlier === undefined ? [] : [earlier.file, ...(earlier.beside ?? [])];
  const files = [
    ...(await Promise.all(onDisk.map(copyOf))),
    ...kept.filter(({ name }) => onDisk.every((other) => other.name !== name)),
  ];
  const file = files.length === 1 ? files[0] : await (await import("./main-file.ts")).mainFile(files);
  openFile({ file, beside: files.filter((other) => other !== file), onDisk, options });
}

/** The code or the link that a text is, if it is one. */
export const linkIn = (text: string): string | undefined =>
  looksLikeCode(text) ? text.trim() : /^\s*https?:[^\s#]*(#\S*)\s*$/.exec(text)?.[1];

export const sourceOfText = (text: string): Source => ({
  file: new File([text], pageText.pastedText()),
  text: text.length > LONGEST_TYPED ? undefined : text,
  options: {},
});

/** Opens a code, a link or a maze as text. */
export function openText(text: string, options: ReadOptions = {}, beside?: Source["beside"]): void {
  const [link, source] = [linkIn(text), { ...sourceOfText(text), options, beside }];
  if (link === undefined) openFile(source);
  else void attempt(source, () => openPasted(readLink(link)));
}

function openPasted(link: Link): Promise<void> {
  followLanguage(link.lang);
  return openLink(link, "choice");
}

async function attempt(source: Source, open: () => Promise<void>): Promise<void> {
  closeDialog();
  dismissAll();
  try {
    await open();
    if (source.text === typedText.value) typedText.set("");
  } catch (error) {
    if (isCancellation(error)) return;
    if (source.text !== undefined) typedText.set(source.text);
    openDialog.set({ name: "open", source, error });
  }
}
