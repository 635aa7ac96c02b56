import type { Source } from "../state/current.ts";
import { Store } from "../state/store.ts";

export type DialogName = "open" | "save" | "print" | "share";

export interface OpenDialog {
  readonly name: DialogName;
  /** For `open`: a file that could not be read, and why. */
  readonly failure?: { readonly source: Source; readonly error: unknown };
}

/** A picture that is better solved where it is than turned into a maze of tiles. */
export interface PictureToTrace {
  readonly source: Source;
  /** A grid was found in it too. */
  readonly hasGrid: boolean;
}

export const pictureToTrace = new Store<PictureToTrace | undefined>(undefined);

export const openDialog = new Store<OpenDialog | undefined>(undefined);

/** The text in the Open dialog. It stays until it has been opened. */
export const typedText = new Store<string>("");

export function closeDialog(): void {
  openDialog.set(undefined);
  pictureToTrace.set(undefined);
}
