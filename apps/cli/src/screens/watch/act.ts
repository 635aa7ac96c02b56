import type { Run } from "@bearings/core";
import { DEFAULT_TRACE_LIMIT, type Playback, Trace } from "@bearings/core/internal/run";
import type { Charset } from "@bearings/render-ascii";
import { drain } from "../../io/progress.ts";
import type { MazeScene } from "../maze-view.ts";

/** One algorithm, at the step that its act has reached. */
export interface Lane {
  readonly name: string;
  scene(): MazeScene;
  /** What its last step did, or how it ended. */
  tell(): string;
}

/** One part of a show: algorithms that take their steps in time with each other. */
export interface Act {
  readonly verb: string;
  readonly code: string | undefined;
  readonly lanes: readonly Lane[];
  readonly steps: number;
  seek(step: number): void;
  /** For a single lane: a count beside the title. */
  figure(): string;
  /** For a race: a table with a heading and a row for each lane. */
  scoreboard(columns: number, charset: Charset): string[];
}

export interface Filmed<Result> {
  readonly result: Result;
  /** The run was too long to keep: the playback holds its beginning, and the result is still the true one. */
  readonly isCut: boolean;
}

/** Takes a run to its end, into a playback. The `lanes` of an act share one limit on memory. */
export function film<Result>(
  name: string,
  playback: Playback,
  lanes: number,
  start: (trace: Trace) => Run<Result>,
): Filmed<Result> {
  const trace = new Trace(Math.floor(DEFAULT_TRACE_LIMIT / lanes));
  const run = start(trace);
  const result = drain(`Running ${name}`, {
    advance(budget: number): Result | undefined {
      const outcome = run.advance(budget);
      playback.append(trace.take());
      return outcome;
    },
  });
  return { result, isCut: trace.isTruncated };
}

export const CUT_NOTE = "Too long to show in full.";
