import { copyFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, sep } from "node:path";
import { IS_WINDOWS, STACK_BYTES } from "./launch.ts";

/** The files of one submission, and where its build goes. */
export interface Job {
  /** The one that holds `main` is first, if the language needs to know. */
  readonly files: readonly string[];
  /** What `{program}` stands for in a build: a program, a folder of classes, or a script. */
  readonly program: string;
  readonly encoding: string;
}

export interface Language {
  readonly name: string;
  readonly extensions: readonly string[];
  /** The names that its compiler or interpreter goes by. The first that is installed is used. */
  readonly tools: readonly string[];
  /** Whether the source itself is run. Its build then only checks the syntax. */
  readonly isScript: boolean;
  /** The arguments of the tool. */
  build(job: Job): string[];
  /** Takes what was built, or a script. */
  run(tool: string, program: string, files: readonly string[]): string[];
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
  run: (_, program) => [program],
});

const script = (name: string, extensions: readonly string[], tools: readonly string[], check: string[]): Language => ({
  ...{ name, extensions, tools, isScript: true },
  build: ({ files }) => [...check, files[0]],
  run: (tool, program) => [tool, program],
});

const PYTHON_CHECK = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

export const C: Language = native("C", [".c"], ["cc", "gcc", "clang"]);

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

/** In a folder, the first language that has a file there counts. */
export const LANGUAGES: readonly Language[] = [
  native("C++", [".cpp", ".cc", ".cxx"], ["c++", "g++", "clang++"]),
  C,
  JAVA,
  // On Windows, python3 may only open the shop.
  script("Python", [".py"], IS_WINDOWS ? ["py", "python", "python3"] : ["python3", "python"], ["-c", PYTHON_CHECK]),
  script("JavaScript", [".js", ".mjs", ".cjs"], ["node", process.execPath], ["--check"]),
];

export const languageOf = (file: string): Language | undefined =>
  LANGUAGES.find(({ extensions }) => extensions.includes(extname(file).toLowerCase()));

/** Hidden files, and those that tools and other systems leave in a project. */
const CLUTTER = /^(\.|node_modules$|__MACOSX$|CMakeFiles$|venv$)/;

/** The file itself, or all the files in a folder. A link to a folder is not followed, since it may lead back. */
export function filesIn(path: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !CLUTTER.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(join(path, entry.name)) : join(path, entry.name)))
    .sort();
}

/** The language of a file or a folder, and its files in that language. */
export function sourcesIn(path: string): { language: Language; files: string[] } | undefined {
  const all = filesIn(path);
  const language = LANGUAGES.find((each) => all.some((file) => languageOf(file) === each));
  if (language === undefined) return undefined;
  const files = all.filter(
    (file) => languageOf(file) === language || (language.name === "C++" && languageOf(file) === C),
  );
  if (!language.isScript || files.length === 1) return { language, files };
  // The main script is called so, or else it is one that no other imports.
  const texts = files.map((file) => readFileSync(file, "latin1"));
  const imports = texts
    .flatMap((text) => text.match(/\b(?:import|from|require)\b.*/g) ?? [])
    .join(" ")
    .split(/[^\w-]+/);
  const rank = (file: string): number => {
    const stem = basename(file, extname(file));
    return /^(main|__main__|index)$/i.test(stem) ? 0 : imports.includes(stem) || /test/i.test(stem) ? 2 : 1;
  };
  return { language, files: files.sort((a, b) => rank(a) - rank(b)) };
}

/** javac wants a public class in a file of its name, but a class hands in alice.java and bob.java. */
export function namedForItsClass(file: string, folder: string): string {
  const name = /^\s*public\s+(?:final\s+|abstract\s+)?class\s+(\w+)/m.exec(
    topLevelOf(readFileSync(file, "latin1")),
  )?.[1];
  if (name === undefined || basename(file) === `${name}.java`) return file;
  const copy = join(folder, `${name}.java`);
  copyFileSync(file, copy);
  return copy;
}

/** Java without its comments, literals and whatever is inside braces. */
function topLevelOf(source: string): string {
  let text = source
    .replace(/\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, "")
    .replaceAll(";", "\n");
  for (let before = ""; before !== text; ) [before, text] = [text, text.replace(/\{[^{}]*\}/g, "\n")];
  return text;
}

/** A class file lists the names and the types of its methods. Main is preferred, and then a class named as a source is. */
function mainClassIn(folder: string, files: readonly string[]): string {
  const hasMain = (file: string): boolean => {
    const bytes = readFileSync(file);
    return bytes.includes("\0\x04main") && bytes.includes("([Ljava/lang/String;)V");
  };
  const mains = filesIn(folder).filter((file) => file.endsWith(".class") && hasMain(file));
  const named = (name: string): string | undefined => mains.find((file) => basename(file, ".class") === name);
  const main = named("Main") ?? files.map((file) => named(basename(file, ".java"))).find(Boolean) ?? mains[0];
  return main === undefined ? "Main" : main.slice(folder.length + 1, -".class".length).replaceAll(sep, ".");
}
