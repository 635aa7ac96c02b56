import { IntList } from "../collections/int-list.ts";
import { NONE } from "../maze/directions.ts";
import { EventLog, type TraceEvent } from "./event-log.ts";
import { BACKTRACK, BRAID, BUILD, CARVE, CLOSE, ERASE, FILL, OPEN, REJECT, STAGE_STAIRS, WALK } from "./trace.ts";
import { Wave } from "./wave.ts";

/** The marks that a position can have at one moment of a run. */
export const UNSEEN = 0;
export const FRONTIER = 1;
export const VISITED = 2;
/** The algorithm has backtracked from the position, or filled it in. */
export const ABANDONED = 3;

/** The end that a search spreads from. Only a bidirectional search has both. */
export type Side = "start" | "goal";

/**
 * Rebuilds any moment of a run from its trace, forwards or backwards, in time proportional to the steps moved. A step
 * is one event and the OPEN events after it, such as expanding a position and queueing its neighbours.
 */
export class Playback {
  /** The mark of each position after `step` steps. */
  readonly marks: Uint8Array;
  /** Steps played so far, from 0 to `stepCount`. */
  step = 0;
  /** Positions expanded so far. At the end of a whole trace it equals the result's `visited`. */
  visited = 0;
  /** Called for each position whose appearance may have changed, so that a view can repaint only those. */
  onChange: ((position: number) => void) | null = null;
  protected readonly log: EventLog = new EventLog();
  private readonly stepStarts: IntList = new IntList();
  /** For each played event, the previous value of its wave's `latest`, which is enough to undo it. */
  private readonly earlier: IntList = new IntList();
  private readonly fromStart: Wave;
  private fromGoal: Wave | null = null;

  /** `size` is the number of positions in the maze. */
  constructor(size: number) {
    this.marks = new Uint8Array(size);
    this.fromStart = new Wave(size);
  }

  /** The number of steps received so far. */
  get stepCount(): number {
    return this.stepStarts.length;
  }

  /** Whether any step that was played came from the goal. */
  get isTwoEnded(): boolean {
    return this.fromGoal !== null && this.step > 0;
  }

  /** Where the last played step left the algorithm, or NONE before the first. */
  get current(): number {
    if (this.step === 0) return NONE;
    const { kind, position, from } = this.log.read(this.stepStarts.get(this.step - 1));
    return (kind === BACKTRACK || kind === ERASE) && from !== NONE ? from : position;
  }

  /** Adds a chunk from `Trace.take`. */
  append(chunk: Int32Array): void {
    const { log } = this;
    const first = log.length;
    log.append(chunk);
    for (let event = first; event < log.length; event++) {
      // Filling opens no position, so an OPEN after a FILL is the first step of the search that follows.
      if (event === 0 || log.kind(event) !== OPEN || log.kind(event - 1) === FILL) this.stepStarts.push(event);
    }
  }

  /** Moves to a step, clamped to those received so far. To keep a frame short, move part of the way. */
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

  /** The first event of the next step, if it has been received. */
  nextEvent(): TraceEvent | undefined {
    return this.step < this.stepCount ? this.log.read(this.stepStarts.get(this.step)) : undefined;
  }

  /** How a position was last reached, with its parent, g and h. For a walker, which opens nothing, that is its CLOSE. */
  arrival(position: number, side: Side = "start"): TraceEvent | undefined {
    let closing: TraceEvent | undefined;
    const latest = this.waveOf(side)?.latest[position] ?? 0;
    for (let event = latest - 1; event !== NONE; event = this.earlier.get(event) - 1) {
      if (this.log.kind(event) === OPEN) return this.log.read(event);
      if (this.log.kind(event) === CLOSE) closing = this.log.read(event);
    }
    return closing;
  }

  frontierSize(side: Side = "start"): number {
    return this.waveOf(side)?.waiting.length ?? 0;
  }

  /** The frontier's OPEN events, oldest first. */
  frontier(side: Side = "start"): TraceEvent[] {
    const wave = this.waveOf(side);
    const events = wave?.waiting.view().map((position) => wave.latest[position] - 1);
    return Array.from(events?.sort() ?? [], (event) => this.log.read(event));
  }

  protected play(event: number): void {
    const wave = this.waveFor(event);
    const position = this.log.position(event);
    const kind = this.log.kind(event);
    this.earlier.push(wave.latest[position]);
    this.visited += Number(kind === CLOSE || kind === FILL);
    // Stairs, their walls, keys and doors come after the generator, and leave its marks as they are.
    const isAddition = (kind === CARVE || kind === BUILD) && this.log.g(event) >= STAGE_STAIRS;
    if (kind !== REJECT && kind !== BRAID && !isAddition) this.setLatest(wave, position, event + 1);
  }

  protected undo(event: number): void {
    const kind = this.log.kind(event);
    this.visited -= Number(kind === CLOSE || kind === FILL);
    this.setLatest(this.waveFor(event), this.log.position(event), this.earlier.pop());
  }

  protected markAfter(kind: number): number {
    if (kind === OPEN) return FRONTIER;
    if (kind === CLOSE || kind === WALK) return VISITED;
    return kind === BACKTRACK || kind === FILL ? ABANDONED : UNSEEN;
  }

  private eventsBefore(step: number): number {
    return step < this.stepCount ? this.stepStarts.get(step) : this.log.length;
  }

  private waveOf(side: Side): Wave | null {
    return side === "start" ? this.fromStart : this.fromGoal;
  }

  private waveFor(event: number): Wave {
    if (!this.log.isFromGoal(event)) return this.fromStart;
    this.fromGoal ??= new Wave(this.marks.length);
    return this.fromGoal;
  }

  private markIn(wave: Wave | null, position: number): number {
    const latest = wave === null ? 0 : wave.latest[position];
    return latest === 0 ? UNSEEN : this.markAfter(this.log.kind(latest - 1));
  }

  private setLatest(wave: Wave, position: number, latest: number): void {
    wave.latest[position] = latest;
    const mark = this.markIn(wave, position);
    wave.setWaiting(position, mark === FRONTIER);
    // Where two waves overlap, a position is on the frontier as long as either has it waiting.
    const other = this.markIn(wave === this.fromStart ? this.fromGoal : this.fromStart, position);
    this.marks[position] = other === FRONTIER || mark === UNSEEN ? other : mark;
    this.onChange?.(position);
  }
}
