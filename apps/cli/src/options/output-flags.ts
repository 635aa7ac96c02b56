import { extname } from "node:path";
import { BearingsError } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { EXTENSIONS, OUTPUT_FORMATS } from "@bearings/formats";
import { Option } from "commander";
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
    output: new Option("-o, --output <file>", "write to a file, in the format of its extension"),
    format: new Option("--format <name>", `${FORMATS.join(", ")} (default: text)`).argParser(choice("format", FORMATS)),
    ...pageFlags(),
  };
}

/** Of two formats with one extension, the first has it. */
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
    const known = [...FORMAT_OF_EXTENSION.keys()].sort().join(", ");
    throw new BearingsError(
      "bad-argument",
      `no format has the extension ${show(extension)}; use --format, or one of ${known}`,
    );
  }
  if ((chosen === "png" || chosen === "pdf") && output === "-" && process.stdout.isTTY) {
    throw new BearingsError("bad-argument", `a ${chosen.toUpperCase()} would garble the terminal; name a file with -o`);
  }
  return chosen;
}
