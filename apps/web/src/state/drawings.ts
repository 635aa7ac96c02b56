import { pageText } from "@bearings/messages/page";
import { type Drawing, EditSession } from "@bearings/view-models/edit";
import { type Cause, writeAddress } from "./address.ts";
import { type Shown, shown } from "./current.ts";
import { inform } from "./notices.ts";

/** Every maze comes on screen through this, so that none can take a drawing's place for good. */
export const drawings = new EditSession<Shown>();

/** Why the maze is changing just now. Strokes, Undo and Redo leave it as it is. */
let cause: Cause = "edit";

drawings.subscribe(() => {
  const { maze, original, origin } = drawings.current as Drawing<Shown>;
  if (maze === shown.value?.maze) return;
  shown.set(maze === original ? origin : { maze, provenance: "edited" });
  writeAddress(cause);
});

/** Shows another maze, or a drawing that was put aside. If that hides a drawing, a notice offers it back. */
export function putOnScreen(next: Shown | Drawing<Shown>, because: Cause): void {
  const before = drawings.current;
  cause = because;
  if ("original" in next) drawings.bringBack(next);
  else drawings.open(next.maze, next);
  cause = "edit";
  if (before === drawings.current || !before?.hasStrokes) return;
  inform(pageText.drawingPutAside(), { label: pageText.bringBack(), act: () => putOnScreen(before, "choice") });
}
