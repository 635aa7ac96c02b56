import type { Source } from "../state/current.ts";
import { Store } from "../state/store.ts";

export type DialogName = "open" | "save" | "print" | "share";

export interface OpenDialog {
  readonly name: DialogName;
  /** For `open`: a file to look at, and why it could not be read, if it could not. */
  readonly source?: Source;
  readonly error?: unknown;
}

export const openDialog = new Store<OpenDialog | undefined>(undefined);

/** The text in the Open dialog. It stays until it has been opened. */
export const typedText = new Store<string>("");

export function closeDialog(): void {
  openDialog.set(undefined);
}
