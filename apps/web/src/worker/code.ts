import type { DiagonalRule, PackedMaze } from "@bearings/core";
import { unpackTrusted } from "@bearings/core/internal/maze";
import { DEFAULT_CASES } from "@bearings/judge/choices";
import {
  type CodeRun,
  type CodeRunner,
  type CodeWords,
  LearnerCode,
  type TestResult,
  testCode,
} from "@bearings/view-models/code";
import { sendable } from "./sendable.ts";
import type { Listener, Progress } from "./slices.ts";

export interface CodeRequest {
  readonly source: string;
  readonly words: CodeWords;
  readonly maze: PackedMaze;
  readonly diagonals: DiagonalRule;
  /**
   * If this is given, the judge's cases run first. The run shown is then that on the smallest maze that fails, if any
   * does.
   */
  readonly test?: { readonly anyRoute: boolean };
}

export interface CodeResponse extends Omit<CodeRun, "maze"> {
  /** Absent if it is the maze of the request. */
  readonly maze?: PackedMaze;
  readonly test?: Omit<TestResult, "failure">;
}

/** This worker only prepares and judges. The learner's code itself goes back through `runner`, to its own worker. */
export async function runCode(
  request: CodeRequest,
  runner: CodeRunner,
  listener: Listener<Progress>,
): Promise<CodeResponse> {
  const code = new LearnerCode(request.source, runner, request.words);
  const onProgress = (done: number): void =>
    void listener({ done: Math.floor((100 * done) / DEFAULT_CASES), total: 100, unit: "%" });
  const tested = request.test && (await testCode(code, { ...request.test, onProgress }));
  const given = unpackTrusted(request.maze);
  const { maze, ...ran } = tested?.failure ?? (await code.run(given, request.diagonals));
  return {
    ...ran,
    maze: maze === given ? undefined : sendable(maze),
    test: tested && ({ ...tested, failure: undefined } as CodeResponse["test"]),
  };
}
