import { CLOSE, FILL, FROM_GOAL, Trace } from "./trace.ts";

/** A trace that keeps no events, only which positions were expanded, so it takes a byte a position on any maze. */
export class ExpansionTrace extends Trace {
  readonly expanded: Uint8Array;

  /** `size` is the number of positions in the maze. */
  constructor(size: number) {
    super(0);
    this.expanded = new Uint8Array(size);
  }

  override record(kind: number, position: number): void {
    const action = kind & ~FROM_GOAL;
    if (action === CLOSE || action === FILL) this.expanded[position] = 1;
  }
}
