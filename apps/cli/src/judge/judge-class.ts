import { availableParallelism } from "node:os";
import { type Case, judge, type Limits, type Outcome, type Program, type Task } from "@bearings/judge";
import { progressText } from "@bearings/messages/progress";
import pMap from "p-map";
import { say } from "../io/failure.ts";
import { Progress } from "../io/progress.ts";
import { filledIn, mentions, programOf, StartFailure } from "./program-of.ts";
import { asPath } from "./submissions.ts";
import { type Summary, summaryOf } from "./summary.ts";

export interface Mark extends Summary {
  readonly submission: string;
}

export interface ClassOptions {
  readonly milliseconds?: number;
  /** How many submissions run at once. Default: one for each processor. */
  readonly jobs?: number;
}

/** Judges each submission, put in the place of `{each}` in the command, on the same cases. */
export async function judgeClass(
  submissions: readonly string[],
  command: readonly string[],
  cases: readonly Case[],
  task: Task,
  { milliseconds, jobs = availableParallelism() }: ClassOptions,
): Promise<Mark[]> {
  const progress = new Progress(progressText.judging());
  const done = submissions.map(() => 0);
  const isOwnProgram = mentions(command.slice(0, 1), "each");
  const markOf = async (submission: string, index: number): Promise<Mark> => {
    const onProgress = (count: number): void => {
      done[index] = count;
      progress.update(
        done.reduce((sum, each) => sum + each),
        submissions.length * cases.length,
      );
    };
    const program = programOf(filledIn(command, "each", asPath(submission, command[0].startsWith("{each}"))));
    const onFailure = (problem: string): void => {
      progress.end();
      say(problem);
    };
    const judged = isOwnProgram ? crashingIfUnstarted(program, onFailure) : program;
    const judgement = await judge(judged, cases, task, { milliseconds, isThorough: true, onProgress });
    onProgress(cases.length);
    return { submission, ...summaryOf(judgement, cases, task) };
  };
  return pMap(submissions, markOf, { concurrency: jobs }).finally(() => progress.end());
}

/** What a shell gives for a command that it cannot run. */
const STATUS_NOT_RUN = 127;

/** A submission that did not compile is that student's failure, and must not stop the class. */
function crashingIfUnstarted(program: Program, onFailure: (problem: string) => void): Program {
  let unstarted: Outcome | undefined;
  return async (input: string, limits: Limits): Promise<Outcome> =>
    unstarted ??
    program(input, limits).catch((error: unknown) => {
      if (!(error instanceof StartFailure)) throw error;
      onFailure(error.message);
      unstarted = {
        ending: { kind: "exit", status: STATUS_NOT_RUN },
        stdout: "",
        stderr: error.message,
        milliseconds: 0,
      };
      return unstarted;
    });
}
