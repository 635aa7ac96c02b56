import { setTimeout as pause } from "node:timers/promises";
import {
  answerText,
  type Case,
  DEFAULT_CASES,
  expectedAnswer,
  generatorTaskOf,
  HYDRO,
  type JudgeOptions,
  judge,
  judgeGenerator,
  makeCases,
  type Program,
  plannedCases,
  type SolverTrial,
  type Task,
  type Trial,
  taskOf,
} from "@bearings/judge";
import type { Charset } from "@bearings/render-ascii";
import type { JudgeFlags } from "../options/judge-flags.ts";
import { generatorReport } from "./generator-report.ts";
import { solverReport } from "./solver-report.ts";
import { type Answers, compileErrorSummary, type Summary, summaryOf } from "./summary.ts";

export interface Result {
  readonly summary: Summary;
  /** The first trial that failed, before any shrinking. */
  readonly firstFailure: Trial | undefined;
  /** The explanation of the smallest failure for a student, as paragraphs of lines. */
  explain(charset: Charset): string[][];
}

export interface Solving {
  readonly task: Task;
  readonly cases: readonly Case[];
}

/** One exercise with its cases. Any number of programs can be judged on it. */
export interface Exam {
  readonly caseCount: number;
  /** The form of the input, as `--layout` gives it. */
  readonly form: string;
  /** The exercise and its cases, if it is for a solver. */
  readonly solving?: Solving;
  judgeProgram(program: Program, options: JudgeOptions): Promise<Result>;
  /** The result of a program that did not compile, with the compiler's message. */
  notCompiled(message: string): Summary;
}

export const examOf = (flags: JudgeFlags): Exam =>
  flags.task === "generate" ? generatorExam(flags) : solverExam(flags);

const firstFailureIn = (trials: readonly Trial[]): Trial | undefined =>
  trials.find(({ verdict }) => verdict !== "pass");

function solverExam(flags: JudgeFlags): Exam {
  const task = taskOf(flags);
  const cases = makeCases(task, flags.cases ?? (flags.package === "hydro" ? HYDRO.cases : undefined), flags.seed);
  const answersOf = ({ case: given, answer }: SolverTrial): Answers => ({
    expected: answerText(expectedAnswer(given, task), given, task),
    got: answer === undefined || answer.kind === "drawing" ? undefined : answerText(answer, given, task),
  });
  const judgeProgram = async (program: Program, options: JudgeOptions): Promise<Result> => {
    const judgement = await judge(program, cases, task, options);
    const { failure, trials } = judgement;
    const answers = failure && answersOf(failure.trial);
    return {
      summary: summaryOf(judgement, cases, answers),
      firstFailure: firstFailureIn(trials),
      explain: (charset) => (failure && answers ? solverReport(failure, answers, task, flags, charset) : []),
    };
  };
  const notCompiled = (message: string): Summary => compileErrorSummary(message, cases);
  return { caseCount: cases.length, form: task.layout.text, solving: { task, cases }, judgeProgram, notCompiled };
}

function generatorExam(flags: JudgeFlags): Exam {
  const task = generatorTaskOf(flags);
  const { cases = DEFAULT_CASES, seed } = flags;
  const judgeProgram = async (program: Program, options: JudgeOptions): Promise<Result> => {
    const judgement = await judgeGenerator(program, task, { ...options, cases, seed, pause });
    const { failure } = judgement;
    return {
      summary: summaryOf(judgement, judgement.cases),
      firstFailure: firstFailureIn(judgement.trials),
      explain: (charset) => (failure ? generatorReport(failure, task, flags, charset) : []),
    };
  };
  const notCompiled = (message: string): Summary => compileErrorSummary(message, plannedCases(task, cases));
  return { caseCount: cases, form: task.form, judgeProgram, notCompiled };
}
