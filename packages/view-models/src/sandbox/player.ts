import { Observable } from "../observable.ts";
import { STEP_MILLISECONDS } from "./settings.ts";
import type { WalkFrame } from "./walk.ts";

/**
 * Shows a crowd that is planned elsewhere. The planner is kept one step ahead, so that an edit takes effect at once.
 */
export class CrowdPlayer extends Observable {
  /** Units are drawn between these two. */
  from: WalkFrame | undefined = undefined;
  to: WalkFrame | undefined = undefined;
  /** How far the step has got: 0 at `from`, and 1 at `to`. */
  share = 1;
  isPaused = false;
  private waiting: { frame: WalkFrame; isEdited: () => boolean; onTaken: () => void } | undefined = undefined;

  /**
   * Resolves when the frame is shown and the next one is needed. While the crowd is at rest, that waits until
   * `isEdited` says that the map has changed.
   */
  offer(frame: WalkFrame, isEdited: () => boolean): Promise<void> {
    return new Promise((onTaken) => {
      this.waiting = { frame, isEdited, onTaken };
      this.changed();
    });
  }

  /** Lets some milliseconds pass. Returns whether units are still sliding. */
  tick(elapsed: number): boolean {
    this.share += elapsed / STEP_MILLISECONDS;
    if (this.share >= 1 && this.waiting !== undefined && this.wants(this.waiting.frame, this.waiting.isEdited)) {
      const { frame, onTaken } = this.waiting;
      this.waiting = undefined;
      this.from = this.to ?? frame;
      this.to = frame;
      // Carry over the extra time to keep the speed even, but do not catch up after a long wait.
      this.share = this.share < 1.5 ? this.share - 1 : 0;
      onTaken();
      this.changed();
    }
    this.share = Math.min(this.share, 1);
    return this.share < 1;
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    this.changed();
  }

  /** Takes the units away, and frees a planner that waits. */
  clear(): void {
    this.waiting?.onTaken();
    Object.assign(this, { from: undefined, to: undefined, waiting: undefined, share: 1, isPaused: false });
    this.changed();
  }

  private wants(frame: WalkFrame, isEdited: () => boolean): boolean {
    const { to } = this;
    if (to === undefined) return true;
    const isAtRest = frame.counts.moving + frame.counts.stuck === 0 && isAlike(frame, to);
    return !this.isPaused && (!isAtRest || isEdited());
  }
}

const isAlike = (one: WalkFrame, other: WalkFrame): boolean =>
  one.positions.every(
    (position, unit) => position === other.positions[unit] && one.statuses[unit] === other.statuses[unit],
  ) &&
  (one.places?.every((coordinate, index) => coordinate === other.places?.[index]) ?? true);
