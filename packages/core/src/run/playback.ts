import { IntList } from "../collections/int-list.ts";
import { NONE } from "../maze/directions.ts";
import { EventLog, type TraceEvent } from "./event-log.ts";
import { BACKTRACK, CLOSE, FILL, OPEN, WALK } from "./trace.ts";

/** How a position stands at one moment of a run. */
export const UNSEEN = 0;
export const FRONTIER = 1;
export const VISITED = 2;
/** Backed out of, or filled in. */
export const ABANDONED = 3;

const MARK_AFTER = new Uint8Array(8);
MARK_AFTER[OPEN] = FRONTIER;
MARK_AFTER[CLOSE] = VISITED;
MARK_AFTER[WALK] = VISITED;
MARK_AFTER[BACKTRACK] = ABANDONED;
MARK_AFTER[FILL] = ABANDONED;

/**
 * Rebuilds any moment of a run from its trace, forwards or backwards, at a cost that follows the distance moved.
 * A step is one event and the OPEN events after it, such as expanding a position and queueing its neighbours.
 */
export class Playback {
  /** The mark of each position after `step` steps. */
  readonly marks: Uint8Array;
  /** Steps played so far, from 0 to `stepCount`. */
  step = 0;
  /** Positions expanded so far. At the end of a whole trace it equals the result's `visited`. */
  visited = 0;
  /** Told of each position whose look may have changed, so that a view can repaint only those. */
  onChange: ((position: number) => void) | null = null;
  protected readonly log: EventLog = new EventLog();
  private readonly stepStarts: IntList = new IntList();
  /** For each position, 1 + the last played event about it, or 0. */
  private readonly latest: Int32Array;
  /** For each played event, what `latest` held before it: enough to undo it. */
  private readonly earlier: IntList = new IntList();
  private readonly waiting: IntList = new IntList();
  private readonly slotInWaiting: Int32Array;

  /** `size` is the number of positions in the maze. */
  constructor(size: number) {
    this.marks = new Uint8Array(size);
    this.latest = new Int32Array(size);
    this.slotInWaiting = new Int32Array(size);
  }

  /** Steps that have arrived. */
  get stepCount(): number {
    return this.stepStarts.length;
  }

  get frontierSize(): number {
    return this.waiting.length;
  }

  /** Where the last played step left the algorithm, or NONE before the first. */
  get current(): number {
    if (this.step === 0) return NONE;
    const { kind, position, from } = this.log.read(this.stepStarts.get(this.step - 1));
    return kind === BACKTRACK && from !== NONE ? from : position;
  }

  /** Adds a chunk from `Trace.take`. */
  append(chunk: Int32Array): void {
    const first = this.log.length;
    this.log.append(chunk);
    for (let event = first; event < this.log.length; event++) {
      if (event === 0 || this.log.kind(event) !== OPEN) this.stepStarts.push(event);
    }
  }

  /** Moves to a step, clamped to those that have arrived. To keep a frame short, move part of the way. */
  seek(step: number): void {
    this.step = Math.max(0, Math.min(Math.floor(step), this.stepCount));
    const played = this.eventsBefore(this.step);
    while (this.earlier.length < played) this.play(this.earlier.length);
    while (this.earlier.length > played) this.undo(this.earlier.length - 1);
  }

  /** The events of the last played step. */
  stepEvents(): TraceEvent[] {
    const first = this.eventsBefore(Math.max(this.step - 1, 0));
    return Array.from({ length: this.earlier.length - first }, (_, index) => this.log.read(first + index));
  }

  /** How a position was last reached, with its parent, g and h; undefined if it has not been. */
  arrival(position: number): TraceEvent | undefined {
    const event = this.lastOpening(position);
    return event === NONE ? undefined : this.log.read(event);
  }

  /** The g of `arrival`, or NaN, without allocating: for heat maps. */
  costTo(position: number): number {
    const event = this.lastOpening(position);
    return event === NONE ? NaN : this.log.g(event);
  }

  /** The frontier's OPEN events, oldest first. */
  frontier(): TraceEvent[] {
    const events = this.waiting.view().map((position) => this.latest[position] - 1);
    return Array.from(events.sort(), (event) => this.log.read(event));
  }

  protected play(event: number): void {
    const position = this.log.position(event);
    this.earlier.push(this.latest[position]);
    this.visited += this.visitsIn(event);
    this.setLatest(position, event + 1);
  }

  protected undo(event: number): void {
    this.visited -= this.visitsIn(event);
    this.setLatest(this.log.position(event), this.earlier.pop());
  }

  private visitsIn(event: number): number {
    const kind = this.log.kind(event);
    return Number(kind === CLOSE || kind === FILL);
  }

  private eventsBefore(step: number): number {
    return step < this.stepCount ? this.stepStarts.get(step) : this.log.length;
  }

  /** The last OPEN of a position or, for a walker, which opens nothing, its CLOSE. */
  private lastOpening(position: number): number {
    let closing = NONE;
    for (let event = this.latest[position] - 1; event !== NONE; event = this.earlier.get(event) - 1) {
      const kind = this.log.kind(event);
      if (kind === OPEN) return event;
      if (kind === CLOSE) closing = event;
    }
    return closing;
  }

  private setLatest(position: number, latest: number): void {
    const { marks, waiting, slotInWaiting } = this;
    const mark = latest === 0 ? UNSEEN : MARK_AFTER[this.log.kind(latest - 1)];
    if (mark === FRONTIER && marks[position] !== FRONTIER) {
      slotInWaiting[position] = waiting.length;
      waiting.push(position);
    } else if (mark !== FRONTIER && marks[position] === FRONTIER) {
      slotInWaiting[waiting.last()] = slotInWaiting[position];
      waiting.take(slotInWaiting[position]);
    }
    this.latest[position] = latest;
    marks[position] = mark;
    this.onChange?.(position);
  }
}
