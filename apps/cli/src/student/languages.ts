import { dirname, extname } from "node:path";
import { mainClassIn } from "./java-names.ts";
import { IS_WINDOWS, STACK_BYTES } from "./launch.ts";

/** The files of one submission, and where its build goes. */
export interface Job {
  /** The source files. The one that holds `main` is first. */
  readonly files: readonly string[];
  /** What `{program}` stands for in a build: a program, a folder of classes, or a script. */
  readonly program: string;
  readonly encoding: string;
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** The command names of its compiler or interpreter. The first that is installed is used. */
  readonly tools: readonly string[];
  /** Whether the source itself is run. Its build then only checks the syntax. */
  readonly isScript: boolean;
  /** The arguments of the tool. */
  build(job: Job): string[];
  /** The command that runs what was built, or a script, unless that runs by itself. */
  run?(tool: string, program: string, files: readonly string[]): string[];
}

/**
 * Nothing is optimised, as in a student's own editor: with -O2, a function that lacks its `return` can make a program that
 * works at home crash here. Warnings would hide the errors.
 */
const native = (name: string, extensions: readonly string[], tools: readonly string[]): Language => ({
  ...{ name, extensions, tools, isScript: false },
  build: ({ files, program }) => [
    ...["-w", "-x", name.toLowerCase(), ...files, "-o", program, "-lm"],
    ...(IS_WINDOWS ? [`-Wl,--stack,${STACK_BYTES}`] : []),
  ],
});

const script = (name: string, extensions: readonly string[], tools: readonly string[], check: string[]): Language => ({
  ...{ name, extensions, tools, isScript: true },
  build: ({ files }) => [...check, files[0]],
  run: (tool, program) => [tool, program],
});

const PYTHON_CHECK = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

export const C: Language = native("C", [".c"], ["cc", "gcc", "clang"]);

export const CPP: Language = native("C++", [".cpp", ".cc", ".cxx"], ["c++", "g++", "clang++"]);

export const JAVA: Language = {
  ...{ name: "Java", extensions: [".java"], tools: ["javac"], isScript: false },
  build: ({ files, program, encoding }) => [
    ...["-nowarn", "-encoding", encoding, "-sourcepath", dirname(files[0]), "-d", program],
    ...files,
  ],
  // The java beside javac is of the same version.
  run: (javac, program, files) => [
    javac.replace(/javac(?=(\.exe)?$)/i, "java"),
    "-cp",
    program,
    mainClassIn(program, files),
  ],
};

/** The languages, in order of priority: a folder has the first language for which it holds a file. */
export const LANGUAGES: readonly Language[] = [
  CPP,
  C,
  JAVA,
  // On Windows, python3 may only open the Microsoft Store.
  script("Python", [".py"], IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"], ["-c", PYTHON_CHECK]),
  script("JavaScript", [".js", ".mjs", ".cjs"], ["node", process.execPath], ["--check"]),
];

export const languageOf = (file: string): Language | undefined =>
  LANGUAGES.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));
