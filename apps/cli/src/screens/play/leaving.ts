import { playScreenText } from "@bearings/messages/play-screens";
import type { GameSession } from "@bearings/view-models/game";
import type { Notice } from "../layout.tsx";

/** A save that fails stops the player once, so that there is a chance to make room on the disk. */
export class Leaving {
  /** Shown between the first try and the second. */
  warning: Notice | undefined = undefined;

  /** Saves, and returns whether the player may go. */
  attempt(session: GameSession): boolean {
    if (session.leave() || this.warning !== undefined) return true;
    this.warning = { text: playScreenText.leaveUnsaved({ problem: session.archive.problem ?? "" }), isProblem: true };
    return false;
  }

  /** The player has stayed. */
  cancel(): void {
    this.warning = undefined;
  }
}
