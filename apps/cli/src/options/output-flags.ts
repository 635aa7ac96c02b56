import { extname } from "node:path";
import { show } from "@bearings/core/internal/errors";
import { EXTENSIONS, type LayoutOptions, namesLayout, OUTPUT_FORMATS } from "@bearings/formats";
import { fileText } from "@bearings/messages/files";
import { Option } from "commander";
import { usage } from "../io/failure.ts";
import { type PageFlags, pageFlags } from "./page-flags.ts";
import { choice } from "./parsers.ts";

const FORMATS = [...OUTPUT_FORMATS, "svg", "pdf"] as const;

export type Format = (typeof FORMATS)[number];

export interface OutputFlags extends PageFlags {
  readonly format?: Format;
  readonly output?: string;
}

/** The flags of every command that writes a maze. */
export function outputFlags(): Record<keyof OutputFlags, Option> {
  return {
    output: new Option("-o, --output <file>", fileText.output()),
    format: new Option("--format <name>", fileText.format({ choices: FORMATS })).argParser(choice("format", FORMATS)),
    ...pageFlags(),
  };
}

/** If two formats have the same extension, the first one is used. */
const FORMAT_OF_EXTENSION: ReadonlyMap<string, Format> = new Map<string, Format>([
  ...OUTPUT_FORMATS.toReversed().map((format): [string, Format] => [`.${EXTENSIONS[format]}`, format]),
  [".c", "c"],
  [".svg", "svg"],
  [".pdf", "pdf"],
]);

/** The format that the flags ask for. */
export function formatOf({ format, output = "-" }: OutputFlags): Format {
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
