/** A generator opened the wall between `from` and `position`. */
export const CARVE = 0;
/** A generator built a wall between `from` and `position`. */
export const BUILD = 1;
/** `position` joined the frontier, reached from `from` at cost g, with an estimate h of the cost still to come. */
export const OPEN = 2;
/** `position`, reached from `from` at cost g, was expanded. */
export const CLOSE = 3;
/** The algorithm backtracked from `position` to `from`. */
export const BACKTRACK = 4;
/** A walker stepped from `from` to `position` and changed nothing. */
export const WALK = 5;
/** `position` was filled in as a dead end. */
export const FILL = 6;
/** A generator made `position` the first cell of the maze. */
export const BEGIN = 7;
/** A generator kept the wall between `from` and `position`, because they are already connected. */
export const REJECT = 8;
/** Like CARVE, but it turns the dead end at `from` into a loop, after the generator has finished. */
export const BRAID = 9;
/** Like CARVE, but to a cell that hunt and kill found after its walk was stuck. */
export const HUNT = 10;
/** `position` was part of a loop in a random walk, and was erased. The walk now ends at `from`. */
export const ERASE = 11;
/** Added to OPEN or CLOSE by a search that runs from the goal. */
export const FROM_GOAL = 16;

export const opensWall = (kind: number): boolean => kind === CARVE || kind === BRAID || kind === HUNT;

/*
 * A CARVE or BUILD holds in g the stage of the generator's work, or 0 for a maze's own passages. An underpass leads
 * from `from` to `position`. The six stages after it belong to levels, and change the one tile at `position`.
 */
export const STAGE_UNDERPASS = 1;
export const STAGE_SCATTER = 2;
export const STAGE_SMOOTH = 3;
export const STAGE_POCKETS = 4;
export const STAGE_TUNNELS = 5;
export const STAGE_ROOMS = 6;
export const STAGE_CORRIDORS = 7;
/** A wall that breaks the loop which an underpass made. */
export const STAGE_WEAVE_WALLS = 8;
/** Stairs that lead up from `from` to `position`, and a wall that breaks a loop which stairs made. */
export const STAGE_STAIRS = 9;
export const STAGE_STAIR_WALLS = 10;
/** A door or a key at `position`, with the key's index in h. A key comes before its doors. */
export const STAGE_DOOR = 11;
export const STAGE_KEY = 12;

export const WORDS_PER_EVENT = 4;
export const POSITION_BITS = 27;

/** 128 MiB of events. */
export const DEFAULT_TRACE_LIMIT: number = 2 ** 23;

/**
 * Collects what an algorithm does, for a Playback to show. An event is four 32-bit words: the kind and the position
 * packed into one, then `from` (or NONE), then g and h as floats, which is precise enough to display. Traces are never
 * stored.
 */
export class Trace {
  /** Events recorded since the start. */
  length = 0;
  /** Set once the limit is reached. The run still goes on to its end, but the trace holds only its beginning. */
  isTruncated = false;
  private readonly limit: number;
  private words: Int32Array<ArrayBuffer> = new Int32Array(1024);
  private floats: Float32Array = new Float32Array(this.words.buffer);
  private used = 0;

  constructor(limit: number = DEFAULT_TRACE_LIMIT) {
    this.limit = limit;
  }

  record(kind: number, position: number, from: number, g: number = 0, h: number = 0): void {
    if (this.length === this.limit) {
      this.isTruncated = true;
      return;
    }
    if (this.used === this.words.length) this.grow();
    const { words, floats, used } = this;
    words[used] = (kind << POSITION_BITS) | position;
    words[used + 1] = from;
    floats[used + 2] = g;
    floats[used + 3] = h;
    this.used += WORDS_PER_EVENT;
    this.length++;
  }

  /** The events since the last call, as a chunk whose buffer can be transferred to another thread. */
  take(): Int32Array<ArrayBuffer> {
    const chunk = this.words.slice(0, this.used);
    this.used = 0;
    return chunk;
  }

  private grow(): void {
    const larger = new Int32Array(this.words.length * 2);
    larger.set(this.words);
    this.words = larger;
    this.floats = new Float32Array(larger.buffer);
  }
}

/** Where an algorithm's events go. */
export type Recorder = Pick<Trace, "record">;

/** For an algorithm that works on another board than the one that is watched. `place` leads from the one to the other. */
export function recorderVia(trace: Recorder | undefined, place: (position: number) => number): Recorder | undefined {
  if (trace === undefined) return undefined;
  return {
    record: (kind: number, position: number, from: number, g?: number, h?: number): void =>
      trace.record(kind, place(position), from < 0 ? from : place(from), g, h),
  };
}
