import { BearingsError } from "@bearings/core";
import { printable } from "@bearings/core/internal/errors";
import { type Case, judge, makeCases, type Task, taskOf } from "@bearings/judge";
import { judgeText } from "@bearings/messages/judge";
import { judgeReport } from "@bearings/messages/judge-report";
import { progressText } from "@bearings/messages/progress";
import { say, usage } from "../io/failure.ts";
import { checkDestination, printLines, writeOutput } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { FAILURE_FILE, type JudgeFlags } from "../options/judge-flags.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { asResult } from "../terminal/language.ts";
import { classCsv, classTable } from "./class-report.ts";
import { judgeClass } from "./judge-class.ts";
import { commandToRun, mentions, programOf } from "./program-of.ts";
import { studentReport } from "./student-report.ts";
import { findSubmissions } from "./submissions.ts";
import { summaryOf } from "./summary.ts";
import { writeCases } from "./write-cases.ts";

const EXIT_FAILED = 1;

export async function runJudge(command: readonly string[], flags: JudgeFlags): Promise<void> {
  const task = taskOf(flags);
  checkCall(command, flags);
  await checkDestination(flags.output);
  const submissions = flags.each && findSubmissions(flags.each);
  const cases = makeCases(task, flags.cases, flags.seed);
  if (flags.writeCases !== undefined) await writeCases(flags.writeCases, cases, task);
  if (submissions !== undefined) await reportOnClass(submissions, command, cases, task, flags);
  else if (command.length > 0) await reportOnOne(command, cases, task, flags);
}

function checkCall(command: readonly string[], { each, writeCases, csv, jobs, output }: JudgeFlags): void {
  const hasClass = each !== undefined;
  if (!command[0] && (hasClass || command.length > 0 || writeCases === undefined))
    throw usage(judgeText.needsCommand());
  if (hasClass !== mentions(command, "each")) throw usage(judgeText.eachAndMark({ mark: "{each}" }));
  if (!hasClass && (csv || jobs)) throw usage(judgeText.needsEach({ flag: csv ? "--csv" : "--jobs" }));
  if (output === "-") throw usage(judgeText.needsFile());
}

async function reportOnOne(
  command: readonly string[],
  cases: readonly Case[],
  task: Task,
  flags: JudgeFlags,
): Promise<void> {
  const [judging, shrinking] = [new Progress(progressText.judging()), new Progress(progressText.shrinking())];
  let tries = 0;
  const judgement = await judge(programOf(command), cases, task, {
    milliseconds: flags.timeout,
    onProgress: (done) => (done < cases.length ? judging.update(done, cases.length) : shrinking.update(++tries)),
  }).finally(() => [judging, shrinking].map((progress) => progress.end()));

  const summary = summaryOf(judgement, cases, task);
  const { failure } = summary;
  if (failure !== null) process.exitCode = EXIT_FAILED;
  const file = failure === null ? undefined : await save(flags.output ?? FAILURE_FILE, failure.input);
  const saved = file === undefined ? undefined : { file, command: commandToRun(command, file) };
  if (flags.json) return printLines([asJson({ ...summary, failure: failure && { ...failure, ...saved } })]);
  return printLines(
    asResult(() => [
      ...studentReport(summary, judgement.failure, task, resolveCharset(flags.charset)),
      ...(saved === undefined ? [] : ["", judgeReport.saved(saved), `  ${saved.command}`].map(printable)),
    ]),
  );
}

/** The report is worth having even where nothing can be written. */
async function save(file: string, input: string): Promise<string | undefined> {
  try {
    await writeOutput(file, input);
    return file;
  } catch (error) {
    if (!(error instanceof BearingsError)) throw error;
    say(error.message);
    return undefined;
  }
}

async function reportOnClass(
  submissions: readonly string[],
  command: readonly string[],
  cases: readonly Case[],
  task: Task,
  flags: JudgeFlags,
): Promise<void> {
  const marks = await judgeClass(submissions, command, cases, task, { milliseconds: flags.timeout, jobs: flags.jobs });
  if (marks.some(({ verdict }) => verdict !== "pass")) process.exitCode = EXIT_FAILED;
  if (flags.csv) return writeOutput(undefined, classCsv(marks));
  return printLines(flags.json ? [asJson(marks)] : asResult(() => classTable(marks)));
}

/** JSON leaves some control characters raw. `printable` writes them as its own escapes. */
const asJson = (value: object): string => JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");
