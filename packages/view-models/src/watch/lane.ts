import type { Maze, Point } from "@bearings/core";
import { boardOf, NONE, pointOf } from "@bearings/core/internal/maze";
import {
  frontierInOrder,
  type Narration,
  nextTaken,
  type Playback,
  priorityOf,
  type Side,
  type StepFact,
  stepFactOf,
} from "@bearings/core/internal/run";
import type { ProgramNotes } from "./program-notes.ts";

/** The next part of a run's trace. */
export interface TraceChunk {
  readonly events: Int32Array<ArrayBuffer>;
  readonly isTruncated: boolean;
}

export interface FrontierEntry {
  readonly point: Point;
  /** The entry's priority, if the frontier is a heap. */
  readonly priority: number | undefined;
}

/** The current contents of a queue, stack or heap. */
export interface FrontierList {
  /** Which side this is. It is undefined unless the search is bidirectional. */
  readonly side: Side | undefined;
  readonly size: number;
  /** The entries, in the order in which they will be taken. Undefined if there are too many to sort. */
  readonly entries: readonly FrontierEntry[] | undefined;
  /** Whether the algorithm goes on from the first entry. */
  readonly isNext: boolean;
}

/**
 * Something that a step did, which highlights a line of pseudocode. An opened passage also has its direction. `goal` is
 * the visit that ends a search, and `found` is the route after it.
 */
export type Cue =
  | StepFact["kind"]
  | `${"carve" | "join"}-${"across" | "down"}`
  | `${"begin" | "carve" | "take"}-added`
  | "goal"
  | "found";

const STEPS_BETWEEN_CHECKS = 512;

/**
 * One algorithm's run: its trace so far, played up to some step. The lane ends one step after the trace's last and then
 * shows the result, so that the last step also gets its sentence.
 */
export abstract class Lane<Name extends string = string> {
  /** The name of a built-in algorithm, or of a student's program. */
  readonly name: string;
  /** Exactly one of these two is set. */
  readonly algorithm: Name | undefined;
  readonly program: ProgramNotes | undefined;
  readonly playback: Playback;
  readonly narration: Narration;
  /**
   * Whether the run was too long to keep. The trace then holds only its beginning, but the result is still the true
   * one.
   */
  isTruncated = false;
  step = 0;

  /** A program has finished before its lane is made. An algorithm's trace is yet to be received. */
  constructor(subject: Name | ProgramNotes, playback: Playback, narrate: (name: Name) => Narration) {
    this.playback = playback;
    if (typeof subject === "string") {
      this.name = subject;
      this.algorithm = subject;
      this.narration = narrate(subject);
    } else {
      this.name = subject.run.name;
      this.program = subject;
      this.narration = { frontier: "none" };
      this.receive(subject.trace());
    }
  }

  /** The maze at this step. */
  abstract get maze(): Maze;

  /** The steps after the trace's last: none until the run has finished. */
  protected abstract get closingSteps(): number;

  get length(): number {
    return this.playback.stepCount + this.closingSteps;
  }

  get hasEnded(): boolean {
    return this.closingSteps > 0 && this.step > this.playback.stepCount;
  }

  /** Where the algorithm is, or NONE. */
  get current(): number {
    return this.hasEnded ? NONE : this.playback.current;
  }

  /** The positions at which a program has gone wrong so far. */
  get faults(): number[] {
    return this.program?.marksAt(this.step) ?? [];
  }

  receive({ events, isTruncated }: TraceChunk): void {
    this.playback.append(events);
    this.isTruncated = isTruncated;
  }

  /** Moves towards a step until `shouldStop` says so, and returns whether it got there. */
  seek(step: number, shouldStop: () => boolean): boolean {
    const { playback } = this;
    const target = Math.min(Math.floor(step), playback.stepCount);
    do {
      const gap = target - playback.step;
      playback.seek(playback.step + Math.sign(gap) * Math.min(Math.abs(gap), STEPS_BETWEEN_CHECKS));
    } while (playback.step !== target && !shouldStop());
    this.step = playback.step === target ? Math.min(Math.floor(step), this.length) : playback.step;
    return playback.step === target;
  }

  /** What the last step of the trace that was played did. */
  stepFact(): StepFact {
    return stepFactOf(this.playback, boardOf(this.maze), this.narration);
  }

  cues(): Cue[] {
    if (this.hasEnded) return [];
    const fact = this.stepFact();
    const cues: Cue[] = [fact.kind];
    if ("added" in fact && fact.added > 0) cues.push(`${fact.kind}-added`);
    if (fact.kind === "take" && fact.sequel === "goal") cues.push("goal");
    if (fact.kind === "carve" || fact.kind === "join")
      cues.push(`${fact.kind}-${fact.from.y === fact.at.y ? "across" : "down"}`);
    return cues;
  }

  /** One list, two for a search from both ends, or none. One with more than `mostSorted` entries gives only its size. */
  frontiers(mostSorted: number = Infinity): FrontierList[] {
    const { playback, narration } = this;
    const { frontier, priority } = narration;
    if (frontier === "none") return [];
    const { grid } = boardOf(this.maze);
    const isTwoEnded = playback.isTwoEnded;
    const taken = nextTaken(playback);
    const isGoingOn = playback.nextEvent() !== undefined;
    return (isTwoEnded ? (["start", "goal"] as const) : (["start"] as const)).map((side) => {
      const size = playback.frontierSize(side);
      const entries = size > mostSorted ? undefined : frontierInOrder(playback, narration, side);
      return {
        side: isTwoEnded ? side : undefined,
        size,
        entries: entries?.map((entry) => ({
          point: pointOf(grid, entry.position),
          priority: priority && priorityOf(entry, priority),
        })),
        // A backtracker works from the top of its stack without taking it.
        isNext: size > 0 && (frontier === "stack" ? isGoingOn : taken?.isFromGoal === (side === "goal")),
      };
    });
  }
}
