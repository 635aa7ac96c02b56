/* Each starter, and each link's code, has a draft of its own, so that choosing one or opening one loses no other. */
import { compressText, decompressText } from "@bearings/formats";
import { codeComments } from "@bearings/messages/code";
import { STARTER_NAMES, type StarterName, starterOf } from "@bearings/view-models/code";
import { withStorage } from "../state/storage.ts";
import { Store } from "../state/store.ts";

const KEY_PREFIX = "bearings-code-v1:";
/** The longest code, in bytes. */
const LONGEST_CODE = 2 ** 20;

function storedDrafts(): Map<string, string> {
  const entries = withStorage("localStorage", (storage) => Object.entries<string>({ ...storage })) ?? [];
  const own = entries.filter(([key]) => key.startsWith(KEY_PREFIX));
  return new Map(own.map(([key, text]) => [key.slice(KEY_PREFIX.length), text] as const).sort());
}

/** The code that differs from its original, by the `program` of a link: a starter's name, or compressed code. */
export const drafts = new Store<ReadonlyMap<string, string>>(storedDrafts());

/** The drafts that the browser would not store. They last until a reload. */
export const unsaved = new Map<string, string>();

addEventListener("storage", () => drafts.set(new Map([...storedDrafts(), ...unsaved])));

export const isStarter = (program: string): program is StarterName => STARTER_NAMES.some((name) => name === program);

/** The code as it was before any edit. It rejects if a link is damaged. */
export const originalOf = async (program: string): Promise<string> =>
  isStarter(program) ? starterOf(program, codeComments) : decompressText(program, LONGEST_CODE);

export function saveDraft(program: string, text: string, original: string): void {
  const next = new Map(drafts.value);
  if (text === original) next.delete(program);
  else next.set(program, text);
  const isStored = withStorage("localStorage", (storage) => {
    if (text === original) storage.removeItem(KEY_PREFIX + program);
    else storage.setItem(KEY_PREFIX + program, text);
    return true;
  });
  if (isStored || text === original) unsaved.delete(program);
  else unsaved.set(program, text);
  drafts.set(next);
}

/** The text that a link holds for a program's current code. Undefined if that is too long. */
export async function sharedForm(program: string): Promise<string | undefined> {
  return compressText(drafts.value.get(program) ?? (await originalOf(program)), LONGEST_CODE);
}
