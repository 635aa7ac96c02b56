import type { Source } from "../state/current.ts";
import { Store } from "../state/store.ts";

export type DialogName = "open" | "save" | "print" | "share";

export interface OpenDialog {
  readonly name: DialogName;
  /** For `open`: a file that could not be read, and why. */
  readonly failure?: { readonly source: Source; readonly message: string };
}

export const openDialog = new Store<OpenDialog | undefined>(undefined);

export const closeDialog = (): void => openDialog.set(undefined);
