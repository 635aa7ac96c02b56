import { isAbsolute, normalize, sep } from "node:path";
import { show } from "@bearings/core/internal/errors";
import { studentText } from "@bearings/messages/student";
import { Option } from "commander";
import { usage } from "../io/failure.ts";
import type { Parser } from "./parsers.ts";

export interface ProgramFlags {
  readonly source?: string;
  readonly build?: string;
  readonly inputFile?: string;
  readonly outputFile?: string;
  readonly stdin?: string;
  /** The encoding's name in the WHATWG Encoding Standard. */
  readonly encoding?: string;
}

export interface StudentFlags extends ProgramFlags {
  /** Whether the program is watched. Its two output streams are then merged, and are not buffered. */
  readonly isWatched?: boolean;
}

/** The flags of every command that builds and runs a student's program. */
export const programFlags = (): Record<keyof ProgramFlags, Option> => ({
  source: new Option("--source <file>", studentText.source()),
  build: new Option("--build <command>", studentText.build({ source: "{source}", program: "{program}" })),
  inputFile: new Option("--input-file <name>", studentText.inputFile()).argParser(fileName("--input-file")),
  outputFile: new Option("--output-file <name>", studentText.outputFile()).argParser(fileName("--output-file")),
  stdin: new Option("--stdin <text>", studentText.stdin({ mark: "{file}" })),
  encoding: new Option("--encoding <label>", studentText.encoding()).argParser(encodingOf),
});

/** Parses a file name, which must stay inside the folder of a run. */
function fileName(flag: string): Parser<string> {
  return (text: string): string => {
    const name = normalize(text);
    const parts = name.split(sep);
    if (!isAbsolute(name) && !parts.some((part) => ["", ".", ".."].includes(part))) return name;
    throw usage(studentText.notFileName({ flag, typed: show(text) }));
  };
}

export function encodingOf(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw usage(studentText.notEncoding({ typed: show(label) }));
  }
}
