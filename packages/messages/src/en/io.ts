import { catalogue } from "../catalogue.ts";

/** The command's files and streams. */
export const ioText = catalogue("ioText", {
  standardInput: "standard input",
  pasteInput: "Reading standard input: paste it, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
  inFile: "{file}: {problem}",
  cannotRead: "cannot read {file}: {cause}",
  cannotWrite: "cannot write {file}: {cause}",
  cannotWriteOutput: "cannot write the output: {cause}",
  replacesInput: "{file} is an input of this command, and overwriting it would lose its contents; choose another name",
  isDirectory: "it is a directory",
  fileTooLarge: "{file} is past the limit of {limit} MiB",
  /** `english` is the system's own wording of the error `code`. */
  systemError: "{code, select, other {{english}}}",
});
