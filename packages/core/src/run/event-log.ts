import { FROM_GOAL, POSITION_BITS, WORDS_PER_EVENT } from "./trace.ts";

export interface TraceEvent {
  /** One of the kinds in trace.ts, without FROM_GOAL. */
  readonly kind: number;
  readonly isFromGoal: boolean;
  readonly position: number;
  readonly from: number;
  readonly g: number;
  readonly h: number;
}

const PAGE_BITS = 14;
const PAGE_EVENTS = 2 ** PAGE_BITS;
const wordOf = (event: number): number => (event & (PAGE_EVENTS - 1)) * WORDS_PER_EVENT;

/** A trace's chunks, put together for reading by index. Fixed pages mean that growing never copies what is there. */
export class EventLog {
  length = 0;
  private readonly words: Int32Array[] = [];
  private readonly floats: Float32Array[] = [];

  append(chunk: Int32Array): void {
    for (let copied = 0; copied < chunk.length; ) {
      const offset = wordOf(this.length);
      if (offset === 0) this.addPage();
      const part = chunk.subarray(copied, copied + PAGE_EVENTS * WORDS_PER_EVENT - offset);
      this.words[this.length >> PAGE_BITS].set(part, offset);
      copied += part.length;
      this.length += part.length / WORDS_PER_EVENT;
    }
  }

  kind(event: number): number {
    return (this.word(event, 0) >>> POSITION_BITS) & ~FROM_GOAL;
  }

  isFromGoal(event: number): boolean {
    return ((this.word(event, 0) >>> POSITION_BITS) & FROM_GOAL) !== 0;
  }

  position(event: number): number {
    return this.word(event, 0) & (2 ** POSITION_BITS - 1);
  }

  from(event: number): number {
    return this.word(event, 1);
  }

  g(event: number): number {
    return this.floats[event >> PAGE_BITS][wordOf(event) + 2];
  }

  h(event: number): number {
    return this.floats[event >> PAGE_BITS][wordOf(event) + 3];
  }

  read(event: number): TraceEvent {
    return {
      kind: this.kind(event),
      isFromGoal: this.isFromGoal(event),
      position: this.position(event),
      from: this.from(event),
      g: this.g(event),
      h: this.h(event),
    };
  }

  private word(event: number, index: number): number {
    return this.words[event >> PAGE_BITS][wordOf(event) + index];
  }

  private addPage(): void {
    const page = new Int32Array(PAGE_EVENTS * WORDS_PER_EVENT);
    this.words.push(page);
    this.floats.push(new Float32Array(page.buffer));
  }
}
