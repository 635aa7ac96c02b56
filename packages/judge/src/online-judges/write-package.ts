import { BearingsError } from "@bearings/core";
import { strToU8, type Zippable, zipSync } from "fflate";
import { answerText, expectedAnswer } from "../answers/answer.ts";
import type { Case } from "../cases/case.ts";
import { areaOf } from "../cases/plan.ts";
import type { System } from "../choices.ts";
import { limitsFor } from "../program.ts";
import { notice } from "../sentences.ts";
import type { Task } from "../task.ts";
import { RUN_AUTOGRADER, SETUP } from "./autograder-source.ts";
import { checkerSource } from "./checker-source.ts";
import { INPUT_VALIDATOR, mazeSource, SOLUTION } from "./maze-source.ts";

/** A part of a statement: a sentence with no markup in it, and then any text that must be shown just as it is. */
export interface Paragraph {
  readonly text: string;
  readonly verbatim?: string;
}

export interface PackageOptions {
  readonly title: string;
  readonly statement: readonly Paragraph[];
  /** The time limit of each run. Default: one that grows with the maze. */
  readonly milliseconds?: number;
  readonly inputFile?: string;
  readonly outputFile?: string;
}

/** A case as two files of one name. */
export interface CaseFiles {
  /** Its number, with as many digits as the last has. */
  readonly name: string;
  readonly case: Case;
  readonly answer: string;
}

export function caseFilesOf(cases: readonly Case[], task: Task): CaseFiles[] {
  return cases.map((given, index) => ({
    name: String(index + 1).padStart(String(cases.length).length, "0"),
    case: given,
    answer: `${answerText(expectedAnswer(given, task), given, task)}\n`,
  }));
}

/** The text of each file, by its path in the zip. */
type Files = Record<string, string>;

type Writer = (cases: readonly CaseFiles[], task: Task, options: PackageOptions) => Files;

const filesIn = (folder: string, cases: readonly CaseFiles[]): Files =>
  Object.fromEntries(
    cases.flatMap(({ name, case: { input }, answer }) => [
      [`${folder}/${name}.in`, input],
      [`${folder}/${name}.ans`, answer],
    ]),
  );

/** The first ordinary case that has a wall. */
const sampleOf = (cases: readonly CaseFiles[]): CaseFiles =>
  cases.find(({ case: { edge, plan } }) => edge === undefined && plan.tiles.some(Boolean)) ?? cases[0];

const indented = (text: string): string => text.trimEnd().replace(/^/gm, "    ");

const plainStatement = (statement: readonly Paragraph[]): string =>
  `${statement.map(({ text, verbatim }) => (verbatim ? `${text}\n\n${indented(verbatim)}` : text)).join("\n\n")}\n`;

const FILE_OPTIONS = { option: "inputFile", otherOption: "outputFile" };

/** Unless it is set otherwise, Hydro refuses a problem whose time limits add up to over a minute, and doubles them for Java. */
export const HYDRO = { cases: 24, seconds: 30 } as const;

/** A second, and another for each million tiles, so that the limits of the default cases stay within Hydro's total. */
const hydroMilliseconds = ({ size }: Case, given: number | undefined): number =>
  Math.ceil(given ?? 1000 + 1000 * Math.round(areaOf(size) / 1e6));

/** Whether Hydro, as it is installed, takes cases with these time limits in every language. */
export const fitsHydro = (cases: readonly Case[], milliseconds: number | undefined): boolean =>
  cases.reduce((sum, given) => sum + hydroMilliseconds(given, milliseconds), 0) <= 1000 * HYDRO.seconds;

/** Hydro reads its files as YAML, of which JSON is a subset. */
const hydro: Writer = (cases, task, { title, statement, milliseconds, inputFile, outputFile }) => {
  const filename = inputFile?.replace(/^([\w-]+)\.in$/, "$1");
  if (filename !== undefined ? outputFile !== `${filename}.out` || filename === inputFile : outputFile !== undefined) {
    throw new BearingsError("unsupported", notice("judge-hydro-files", FILE_OPTIONS));
  }
  const listed = cases.map(({ name, case: given }) => ({
    ...{ input: `${name}.in`, output: `${name}.ans` },
    time: `${hydroMilliseconds(given, milliseconds)}ms`,
  }));
  const config = {
    ...{ type: "default", filename, memory: "512m", checker_type: "kattis", checker: "checker.cc" },
    subtasks: [{ id: 1, type: "sum", score: 100, cases: listed }],
  };
  const sample = sampleOf(cases);
  return {
    "maze/problem.yaml": `title: ${JSON.stringify(title)}\n`,
    "maze/problem.md": `${plainStatement(statement)}\n~~~~input1\n${sample.case.input}~~~~\n\n~~~~output1\n${sample.answer}~~~~\n`,
    "maze/testdata/config.yaml": `${JSON.stringify(config, null, 2)}\n`,
    "maze/testdata/checker.cc": checkerSource(task),
    ...filesIn("maze/testdata", cases),
  };
};

/** The version of the format is `legacy`. Its files are at the top of the zip, where DOMjudge looks for them. */
const kattis: Writer = (cases, task, { title, statement, milliseconds, inputFile, outputFile }) => {
  if ((inputFile ?? outputFile) !== undefined)
    throw new BearingsError("unsupported", notice("judge-kattis-files", FILE_OPTIONS));
  const longest = Math.max(...cases.map(({ case: { size } }) => limitsFor(size, milliseconds).milliseconds));
  const inTex = ({ text, verbatim }: Paragraph): string =>
    verbatim ? `${text}\n\\begin{verbatim}\n${verbatim.replaceAll("\\end{", "\\end {")}\n\\end{verbatim}` : text;
  const sample = sampleOf(cases);
  return {
    "problem.yaml": `name: ${JSON.stringify(title)}\nvalidation: custom\nlimits:\n  output: 64\n`,
    "domjudge-problem.ini": `timelimit = ${Math.ceil(longest / 100) / 10}\n`,
    "problem_statement/problem.en.tex": `\\problemname{${title}}\n\n${statement.map(inTex).join("\n\n")}\n`,
    "problem_statement/problem.txt": `${title}\n\n${plainStatement(statement)}`,
    "input_validators/validator/validator.cpp": mazeSource(task) + INPUT_VALIDATOR,
    "output_validators/checker/checker.cpp": checkerSource(task),
    "submissions/accepted/bfs.cpp": mazeSource(task) + SOLUTION,
    ...filesIn("data/sample", [sample]),
    ...filesIn("data/secret", cases.length === 1 ? cases : cases.filter((each) => each !== sample)),
  };
};

const gradescope: Writer = (cases, task, { title, statement, milliseconds, inputFile, outputFile }) => {
  const listed = cases.map(({ name, case: { size } }) => ({
    ...{ name, height: size.height, width: size.width },
    seconds: limitsFor(size, milliseconds).milliseconds / 1000,
  }));
  return {
    "setup.sh": SETUP,
    run_autograder: RUN_AUTOGRADER,
    "checker.cpp": checkerSource(task),
    "settings.json": `${JSON.stringify({ inputFile, outputFile, cases: listed }, null, 2)}\n`,
    "statement.txt": `${title}\n\n${plainStatement(statement)}`,
    ...filesIn("cases", cases),
  };
};

const WRITERS: Readonly<Record<System, Writer>> = { hydro, kattis, gradescope };

const UNIX = 3;
const REGULAR_FILE = 0o100000;

/** A zip of the cases, their answers and a checker, in the system's own format. The same arguments give the same bytes. */
export function writePackage(system: System, cases: readonly Case[], task: Task, options: PackageOptions): Uint8Array {
  const files = WRITERS[system](caseFilesOf(cases, task), task, options);
  const entries: Zippable = {};
  for (const [path, text] of Object.entries(files)) {
    const mode = REGULAR_FILE | (text.startsWith("#!/") ? 0o755 : 0o644);
    entries[path] = [strToU8(text), { os: UNIX, attrs: mode << 16 }];
  }
  return zipSync(entries, { mtime: "2000-01-01T12:00:00" });
}
