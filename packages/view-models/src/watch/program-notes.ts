import type { Maze } from "@bearings/core";
import { boardOf, FLOOR, NONE, WALL } from "@bearings/core/internal/maze";
import { BACKTRACK, BUILD, CARVE, CLOSE, OPEN, REJECT, Trace } from "@bearings/core/internal/run";
import {
  type CarvingReview,
  type Departure,
  endedWell,
  type Misstep,
  type ProgramRun,
  type SearchReview,
  type Step,
} from "@bearings/judge/steps";
import type { TraceChunk } from "./lane.ts";

/** Something wrong in a program's run. */
export interface Finding {
  /** The step of the lane at which it shows. */
  readonly step: number;
  /** Where it is marked. A step off the map is marked at the nearest position. */
  readonly positions: readonly number[];
  /** An `ending` is a wrong answer, a bad maze, a crash or an endless loop. */
  readonly what: ((Misstep | Departure) & { readonly taken: Step }) | { readonly kind: "ending" };
}

const EVENTS = { visit: CLOSE, add: OPEN, leave: BACKTRACK, carve: CARVE, build: BUILD } as const;

/**
 * A lane's notes about a student's program. As with the built-in searches, one step of the lane is a visit with all
 * that it adds, so that a race is a fair comparison.
 */
export class ProgramNotes<Review extends SearchReview | CarvingReview = SearchReview | CarvingReview> {
  readonly run: ProgramRun;
  readonly review: Review;
  readonly maze: Maze;
  /** The findings, in the order of their steps. */
  readonly findings: readonly Finding[];
  /** For each step of the lane, the index of its first among the run's steps. */
  private readonly firsts: readonly number[];

  constructor(run: ProgramRun, maze: Maze, review: Review) {
    this.run = run;
    this.review = review;
    this.maze = maze;
    this.firsts = run.steps.flatMap(({ kind }, index) => (index === 0 || kind !== "add" ? index : []));
    const faults = ["departure" in review ? review.departure : undefined, review.misstep].filter((each) => !!each);
    const onTheWay = faults.map((fault): Finding => {
      const taken = run.steps[fault.index];
      const step = this.firsts.findLastIndex((first) => first <= fault.index) + 1;
      return { step, positions: [this.nearestTo(taken)], what: { ...fault, taken } };
    });
    const ending: Finding = {
      step: this.firsts.length + 1,
      positions: this.faultyPositions(),
      what: { kind: "ending" },
    };
    this.findings = this.endsBadly ? [...onTheWay, ending] : onTheWay;
  }

  get endsBadly(): boolean {
    return this.review.fault !== undefined || !endedWell(this.run);
  }

  get stepCount(): number {
    return this.firsts.length;
  }

  /** The run's own steps in one step of the lane. */
  stepsAt(step: number): readonly Step[] {
    return step < 1 || step > this.firsts.length ? [] : this.run.steps.slice(this.firsts[step - 1], this.firsts[step]);
  }

  /** The lines of the program that made a step of the lane, or at which it ended. */
  linesAt(step: number): number[] {
    const lines = step > this.firsts.length ? [this.run.line] : this.stepsAt(step).map(({ line }) => line);
    return [...new Set(lines)].filter((line) => line !== undefined);
  }

  /** The positions of the faults that have shown by a step. */
  marksAt(step: number): number[] {
    return this.findings.flatMap((finding) => (finding.step <= step ? finding.positions : []));
  }

  /** The steps as events. One that changes no position only moves the lane's marker. */
  trace(): TraceChunk {
    const { grid, kinds } = boardOf(this.maze);
    const trace = new Trace();
    const [visited, tiles] = [new Set<number>(), kinds.slice()];
    for (const [index, step] of this.run.steps.entries()) {
      const { kind } = step;
      const position = grid.positionOf(step.x, step.y);
      const becomes = kind === "carve" ? FLOOR : kind === "build" ? WALL : undefined;
      const isIdle = position === NONE || tiles[position] === becomes || (kind === "add" && visited.has(position));
      if (kind === "visit") visited.add(position);
      if (becomes !== undefined) tiles[position] = becomes;
      if (!isIdle) trace.record(EVENTS[kind], position, NONE);
      else if (kind !== "add" || index === 0) trace.record(REJECT, this.nearestTo(step), NONE);
    }
    return { events: trace.take(), isTruncated: false };
  }

  private faultyPositions(): number[] {
    const { fault } = this.review;
    const { answer } = this.run;
    if (fault !== undefined && "step" in fault && answer?.kind === "path")
      return [this.nearestTo(answer.points[fault.step])];
    return fault !== undefined && "at" in fault ? [fault.at].flat().map((point) => this.nearestTo(point)) : [];
  }

  private nearestTo({ x, y }: Pick<Step, "x" | "y">): number {
    const { grid } = boardOf(this.maze);
    const within = (at: number, side: number): number => Math.min(Math.max(at, 0), side - 1);
    const row = within(y, grid.height);
    // The rings of a circle differ in length.
    return Math.max(grid.positionOf(within(x, grid.width), row), grid.positionOf(0, row));
  }
}
