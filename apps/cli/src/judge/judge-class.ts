import { availableParallelism } from "node:os";
import { type Outcome, type Program, runOnce } from "@bearings/judge";
import { progressText } from "@bearings/messages/progress";
import pMap from "p-map";
import { say } from "../io/failure.ts";
import { Progress } from "../io/progress.ts";
import type { JudgeFlags } from "../options/judge-flags.ts";
import { CompileFailure } from "../student/build.ts";
import { StartFailure } from "../student/launch.ts";
import { mentions } from "../student/marks.ts";
import { type Student, studentOf } from "../student/student.ts";
import type { Exam, Result } from "./exam.ts";
import type { Summary } from "./summary.ts";

export interface Mark extends Summary {
  readonly submission: string;
}

/** Builds and judges each submission on the same cases. A problem with one submission is reported in its mark. */
export async function judgeClass(
  submissions: readonly string[],
  command: readonly string[],
  exam: Exam,
  flags: JudgeFlags,
): Promise<Mark[]> {
  const { timeout: milliseconds, jobs = availableParallelism() } = flags;
  const progress = new Progress(progressText.judging());
  const done = submissions.map(() => 0);

  const summaryFor = async (submission: string, onProgress: (count: number) => void): Promise<Summary> => {
    const judgeProgram = (program: Program): Promise<Result> =>
      exam.judgeProgram(program, { milliseconds, isThorough: true, onProgress });
    try {
      const student = await studentOf(command, submission, flags);
      const result = await judgeProgram(student.program);
      const wasAffected = jobs > 1 && exam.solving !== undefined && (await wasDisturbed(student, result));
      return (wasAffected ? await judgeProgram(alone(student.program)) : result).summary;
    } catch (error) {
      if (error instanceof CompileFailure) return exam.notCompiled(error.message);
      if (!(error instanceof StartFailure) || !isOwnProgram(command)) throw error;
      progress.end();
      say(error.message);
      return (await judgeProgram(unstarted(error))).summary;
    }
  };
  const markOf = async (submission: string, index: number): Promise<Mark> => {
    const onProgress = (count: number): void => {
      done[index] = count;
      progress.update(
        done.reduce((sum, each) => sum + each),
        submissions.length * exam.caseCount,
      );
    };
    const summary = await summaryFor(submission, onProgress);
    onProgress(exam.caseCount);
    return { submission, ...summary };
  };
  return pMap(submissions, markOf, { concurrency: jobs }).finally(() => progress.end());
}

/**
 * Whether another program changed this one's files in the shared folder. If so, it prints something else when it runs
 * alone.
 */
async function wasDisturbed({ program, hasOwnFolder }: Student, { firstFailure }: Result): Promise<boolean> {
  if (hasOwnFolder || firstFailure === undefined || firstFailure.verdict === "timeout") return false;
  const { outcome } = await runOnce(alone(program), firstFailure.case, firstFailure.limits);
  return outcome.stdout !== firstFailure.outcome.stdout;
}

const alone =
  (program: Program): Program =>
  (input, limits, size): Promise<Outcome> =>
    program(input, { ...limits, isAlone: true }, size);

/** Whether the command starts something of the student's, and not an interpreter that the teacher named. */
const isOwnProgram = ([name = "{program}"]: readonly string[]): boolean =>
  mentions([name], "each") || mentions([name], "program");

/** What a shell gives for a command that it cannot run. */
const STATUS_NOT_RUN = 127;

const unstarted =
  ({ message }: StartFailure): Program =>
  async (): Promise<Outcome> => ({
    ending: { kind: "exit", status: STATUS_NOT_RUN },
    stdout: "",
    stderr: message,
    milliseconds: 0,
  });
