import { BearingsError } from "@bearings/core";
import { printable } from "@bearings/core/internal/errors";
import { judgeText } from "@bearings/messages/judge";
import { judgeReport } from "@bearings/messages/judge-report";
import { progressText } from "@bearings/messages/progress";
import { say, usage } from "../io/failure.ts";
import { checkDestination, printLines, writeOutput } from "../io/output.ts";
import { Progress } from "../io/progress.ts";
import { firstGiven, refuseFlags } from "../options/given-flags.ts";
import { FAILURE_FILE, type JudgeFlags, solverFlags } from "../options/judge-flags.ts";
import { programFlags } from "../options/program-flags.ts";
import { CompileFailure } from "../student/build.ts";
import { mentions } from "../student/marks.ts";
import { rerunLines } from "../student/rerun-lines.ts";
import { checkProgram, protectIfSource, type Student, studentOf } from "../student/student.ts";
import { resolveCharset } from "../terminal/charset.ts";
import { asResult } from "../terminal/language.ts";
import { classCsv, classTable } from "./class-report.ts";
import { type Exam, examOf } from "./exam.ts";
import { judgeClass } from "./judge-class.ts";
import { studentReport } from "./run-report.ts";
import { findSubmissions } from "./submissions.ts";
import { watchLine } from "./watch-line.ts";
import { writeCases } from "./write-cases.ts";
import { writePackageFile } from "./write-package.ts";

const EXIT_FAILED = 1;

export async function runJudge(command: readonly string[], flags: JudgeFlags): Promise<void> {
  checkTask(flags);
  const hasProgram = command.length > 0 || (flags.source ?? flags.build ?? flags.each) !== undefined;
  checkCall(command, hasProgram, flags);
  const submissions = flags.each && findSubmissions(flags.each);
  if (hasProgram) checkProgram(command, submissions ?? [flags.source ?? []].flat(), flags);
  protectIfSource(flags.output ?? "");
  await checkDestination(flags.output);
  const exam = examOf(flags);

  const student =
    hasProgram && submissions === undefined
      ? await studentOf(command, flags.source, flags).catch(ifCompileFailure)
      : undefined;
  if (exam.solving !== undefined && flags.writeCases !== undefined) await writeCases(flags.writeCases, exam.solving);
  if (exam.solving !== undefined && flags.package !== undefined)
    await writePackageFile(flags.package, exam.solving, flags);
  if (submissions !== undefined) await reportOnClass(submissions, command, exam, flags);
  else if (student !== undefined) await reportOnOne(student, command, exam, flags);
}

function ifCompileFailure(error: unknown): CompileFailure {
  if (error instanceof CompileFailure) return error;
  throw error;
}

function checkTask(flags: JudgeFlags): void {
  if (flags.task === "generate") refuseFlags(flags, solverFlags(), judgeText.isForSolvers());
  else if (flags.loops) throw usage(judgeText.needsFlag({ flag: "--loops", needed: "--task generate" }));
}

function checkCall(command: readonly string[], hasProgram: boolean, flags: JudgeFlags): void {
  const { each, writeCases, csv, jobs, output } = flags;
  const isWriting = (writeCases ?? flags.package) !== undefined;
  if (command[0] === "" || !(hasProgram || isWriting)) throw usage(judgeText.needsCommand());
  const namesEach = mentions([...command, flags.build], "each");
  const usesEach =
    namesEach ||
    mentions([flags.build], "source") ||
    (flags.build === undefined && (command.length === 0 || mentions(command, "program")));
  if (each === undefined ? namesEach : !usesEach) throw usage(judgeText.eachAndMark({ mark: "{each}" }));
  if (each === undefined && (csv || jobs))
    throw usage(judgeText.needsFlag({ flag: csv ? "--csv" : "--jobs", needed: "--each" }));
  if (output === "-") throw usage(judgeText.needsFile());
  if (flags.package === undefined) {
    if (each !== undefined && output !== undefined) throw usage(judgeText.classSavesNothing());
    return;
  }
  if (output === undefined) throw usage(judgeText.needsFlag({ flag: "--package", needed: "-o FILE.zip" }));
  const { stdin, encoding } = programFlags();
  const unpackable = firstGiven(flags, { stdin, encoding });
  if (unpackable !== undefined) throw usage(judgeText.notInPackage({ flag: unpackable }));
}

async function reportOnOne(
  student: Student | CompileFailure,
  command: readonly string[],
  exam: Exam,
  flags: JudgeFlags,
): Promise<void> {
  const charset = resolveCharset(flags.charset);
  if (student instanceof CompileFailure) {
    process.exitCode = EXIT_FAILED;
    const summary = exam.notCompiled(student.message);
    return printLines(flags.json ? [asJson(summary)] : asResult(() => studentReport(summary, () => [], charset)));
  }
  const [judging, shrinking] = [new Progress(progressText.judging()), new Progress(progressText.shrinking())];
  let tries = 0;
  const onProgress = (done: number): void =>
    done < exam.caseCount ? judging.update(done, exam.caseCount) : shrinking.update(++tries);
  const { summary, explain } = await exam
    .judgeProgram(student.program, { milliseconds: flags.timeout, onProgress })
    .finally(() => [judging, shrinking].map((progress) => progress.end()));

  const { failure } = summary;
  if (failure !== null) process.exitCode = EXIT_FAILED;
  const destination = (flags.package === undefined ? flags.output : undefined) ?? FAILURE_FILE;
  const file = failure === null ? undefined : await save(destination, failure.input);
  const lines = failure === null || file === undefined ? [] : rerunLines(student, file, failure, flags);
  const saved =
    failure === null || file === undefined
      ? undefined
      : { file, command: lines.join("\n"), watch: watchLine(command, flags, file, failure) };
  if (flags.json) return printLines([asJson({ ...summary, failure: failure && { ...failure, ...saved } })]);
  return printLines(
    asResult(() => [
      ...studentReport(summary, explain, charset),
      ...(saved === undefined
        ? []
        : [
            "",
            judgeReport.saved(saved),
            ...lines.map((line) => `  ${line}`),
            judgeReport.toWatch(),
            `  ${saved.watch}`,
          ].map(printable)),
    ]),
  );
}

/** Saves the failing input. If that fails, it only warns, since the report is still useful. */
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
  exam: Exam,
  flags: JudgeFlags,
): Promise<void> {
  const marks = await judgeClass(submissions, command, exam, flags);
  if (marks.some(({ verdict }) => verdict !== "pass")) process.exitCode = EXIT_FAILED;
  if (flags.csv) return writeOutput(undefined, classCsv(marks));
  return printLines(flags.json ? [asJson(marks)] : asResult(() => classTable(marks, exam.form)));
}

/** JSON leaves some control characters raw. `printable` writes them as its own escapes. */
const asJson = (value: object): string => JSON.stringify(value, null, 2).split("\n").map(printable).join("\n");
