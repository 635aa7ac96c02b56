import { BUILD, CLOSE, FILL, FROM_GOAL, opensWall, Trace } from "./trace.ts";

/** A trace that also counts the work, past its limit too. With a limit of 0 it only counts, as for a progress bar. */
export class TalliedTrace extends Trace {
  /** The number of walls opened or built, and of positions expanded. */
  work = 0;

  override record(kind: number, position: number, from: number, g?: number, h?: number): void {
    const action = kind & ~FROM_GOAL;
    this.work += Number(opensWall(action) || action === BUILD || action === CLOSE || action === FILL);
    super.record(kind, position, from, g, h);
  }
}
