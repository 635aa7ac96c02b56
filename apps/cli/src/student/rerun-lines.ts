import type { Size } from "@bearings/core/internal/maze";
import type { ProgramFlags } from "../options/program-flags.ts";
import { shellWord } from "../terminal/shell-word.ts";
import { filledIn, mentions } from "./marks.ts";
import { sizeMarks, typedText } from "./program-of.ts";
import type { Student } from "./student.ts";

interface Shell {
  command(words: readonly string[]): string;
  fromFile(command: string, file: string): string;
  fromLines(command: string, lines: readonly string[]): string;
  /** A command that copies a file. It asks before replacing one, since the student may have a maze of that name. */
  copy(from: string, to: string): string;
}

const posixCommand = (words: readonly string[]): string => words.map(shellWord).join(" ");

const POSIX: Shell = {
  command: posixCommand,
  fromFile: (command, file) => `${command} < ${shellWord(file)}`,
  fromLines: (command, lines) => `${posixCommand(["printf", "%s\\n", ...lines])} | ${command}`,
  copy: (from, to) => posixCommand(["cp", "-i", from, to]),
};

/** Quotes text for PowerShell, which treats curly quotes as quotes too. */
const literal = (text: string): string => `'${text.replace(/['‘’‚‛]/g, "$&$&")}'`;

/** PowerShell splits a flag such as -Dfile.encoding at the dot, and drops a bare `--`, so those need quotes. */
const powerShellWord = (text: string): string =>
  /^(--?\w[\w-]*|[\p{L}\d_./\\][\p{L}\d_.:+/\\-]*)$/u.test(text) ? text : literal(text);

/** PowerShell has no `<`. If nothing needs quotes, these lines also work in cmd.exe, except for the copy. */
const POWERSHELL: Shell = {
  command: ([name, ...args]) => {
    const program = process.platform === "win32" ? name.replaceAll("/", "\\") : name;
    return [...(powerShellWord(program) === program ? [] : ["&"]), ...[program, ...args].map(powerShellWord)].join(" ");
  },
  fromFile: (command, file) => `type ${powerShellWord(file)} | ${command}`,
  fromLines: (command, lines) => `${lines.map(literal).join(", ")} | ${command}`,
  copy: (from, to) => `Copy-Item -Confirm ${powerShellWord(from)} ${powerShellWord(to)}`,
};

/** Windows sets PSModulePath everywhere, and PowerShell does elsewhere. Git's bash sets MSYSTEM. */
const isPowerShell = ({ PSModulePath, MSYSTEM }: NodeJS.ProcessEnv): boolean => PSModulePath !== undefined && !MSYSTEM;

const currentShell = (): Shell => (isPowerShell(process.env) ? POWERSHELL : POSIX);

/** A command for a person to paste into their shell. */
export const commandLine = (words: readonly string[]): string => currentShell().command(words);

/** The lines that build the program and run it on a saved input, for a person to paste into their shell. */
export function rerunLines(
  { byHand }: Student,
  saved: string,
  size: Size,
  { inputFile, stdin }: ProgramFlags,
): string[] {
  const shell = currentShell();
  const file = inputFile ?? saved;
  const command = shell.command(byHand.command.map((word) => filledIn(word, { file, ...sizeMarks(size) })));
  const run = (): string => {
    if (stdin !== undefined) return shell.fromLines(command, typedText(stdin, file, size).split("\n").slice(0, -1));
    return mentions(byHand.command, "file") ? command : shell.fromFile(command, saved);
  };
  return [
    ...byHand.build.map((step) => (typeof step === "string" ? step : shell.command(step))),
    ...(file === saved ? [] : [shell.copy(saved, file)]),
    run(),
  ];
}
