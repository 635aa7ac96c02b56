import { extname } from "node:path";
import { show } from "@bearings/core/internal/errors";
import { type FileFormat, FORMATS, type LayoutOptions, namesLayout } from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { Option } from "commander";
import { usage } from "../io/failure.ts";
import { type PageFlags, pageFlags } from "./page-flags.ts";
import { choice } from "./parsers.ts";

const NAMES = Object.keys(FORMATS) as FileFormat[];

export interface OutputFlags extends PageFlags {
  readonly format?: FileFormat;
  readonly output?: string;
}

/** The flags of every command that writes a maze. */
export function outputFlags(): Record<keyof OutputFlags, Option> {
  return {
    output: new Option("-o, --output <file>", fileText.output()),
    format: new Option("--format <name>", fileText.format({ choices: NAMES })).argParser(choice("format", NAMES)),
    ...pageFlags(),
  };
}

/** If two formats have the same extension, the first one is used. */
const FORMAT_OF_EXTENSION: ReadonlyMap<string, FileFormat> = new Map<string, FileFormat>([
  ...NAMES.toReversed().map((format): [string, FileFormat] => [`.${FORMATS[format].extension}`, format]),
  [".c", "c"],
]);

/** The format that the flags ask for. */
export function formatOf({ format, output = "-" }: OutputFlags): FileFormat {
  const extension = extname(output).toLowerCase();
  const chosen = format ?? (extension === "" ? "text" : FORMAT_OF_EXTENSION.get(extension));
  if (chosen === undefined) {
    throw usage(
      fileText.unknownExtension({ extension: show(extension), known: [...FORMAT_OF_EXTENSION.keys()].sort() }),
    );
  }
  if ((chosen === "png" || chosen === "pdf") && output === "-" && process.stdout.isTTY) {
    throw usage(fileText.garblesTerminal({ format: chosen.toUpperCase() }));
  }
  return chosen;
}

/** If the flags describe a layout, that becomes the output format instead of text. */
export function withLayoutFormat<Flags extends OutputFlags & LayoutOptions>(flags: Flags): Flags {
  const format = FORMAT_OF_EXTENSION.get(extname(flags.output ?? "").toLowerCase()) ?? "text";
  return namesLayout(flags) && flags.format === undefined && format === "text" ? { ...flags, format: "layout" } : flags;
}
