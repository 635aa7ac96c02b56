import { pageText } from "@bearings/messages/page";
import { type Drawing, EditSession, type MapRules } from "@bearings/view-models/edit";
import { type Cause, writeAddress } from "./address.ts";
import { rules, type Shown, shown } from "./current.ts";
import { dismiss, inform, type Notice } from "./notices.ts";

/** Every maze comes on screen through this, so that none can take a drawing's place for good. */
export const drawings = new EditSession<Shown>();

/** Why the maze is changing just now. Strokes, Undo and Redo leave it as it is. */
let cause: Cause = "edit";

/** The drawing that was put aside last, and the notice that offers it back. */
let offer: { drawing: Drawing<Shown>; notice: Notice } | undefined;

drawings.subscribe(() => {
  if (offer !== undefined && offer.drawing === drawings.current) {
    dismiss(offer.notice);
    offer = undefined;
  }
  const { maze, original, origin, rules: own } = drawings.current as Drawing<Shown>;
  if (drawings.isInStroke || (maze === shown.value?.maze && own === rules.value)) return;
  rules.set(own);
  if (maze !== shown.value?.maze) shown.set(maze === original ? origin : { maze, provenance: "edited" });
  writeAddress(cause);
});

/** Changes the drawings by `act`. If that hides one that was drawn on, a notice offers it back. */
export function changeDrawings(because: Cause, act: () => void): void {
  const before = drawings.current;
  cause = because;
  act();
  cause = "edit";
  if (before === drawings.current || !before?.hasStrokes) return;
  const bringBack = (): void => changeDrawings("choice", () => drawings.bringBack(before));
  const notice = inform(pageText.drawingPutAside(), { label: pageText.bringBack(), act: bringBack });
  offer = { drawing: before, notice };
}

export function chooseRules(choice: Partial<Pick<MapRules, "diagonals" | "size">>): void {
  changeDrawings("choice", () => drawings.chooseRules(choice));
}
