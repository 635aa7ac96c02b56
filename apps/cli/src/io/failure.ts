import { getSystemErrorMap } from "node:util";
import { BearingsError } from "@bearings/core";
import { printable } from "@bearings/core/internal/errors";
import { isFileRefusal } from "@bearings/formats";
import { ioText } from "@bearings/messages/io";
import { wordError, wordFact } from "@bearings/messages/refusals";
import { CommanderError } from "commander";

export const EXIT_NO_ROUTE = 1;
const EXIT_BAD_INPUT = 2;

/** One line on standard error, which is where everything but results goes. */
export function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

/** The system's own words for a failed file operation, as in "no such file or directory". */
export function causeOf(error: unknown): string {
  const [code, english] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return code === undefined || english === undefined ? wordError(error) : ioText.systemError({ code, english });
}

/** A mistake in the call. `message` is already in the user's language. */
export const usage = (message: string): BearingsError => new BearingsError("bad-argument", message);

/** Bad input gets one line and exit status 2. Anything else is a fault in Bearings, and keeps its stack. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_BAD_INPUT;
  } else if (error instanceof BearingsError) {
    say(`bearings: ${wordError(error)}`);
    if (isFileRefusal(error.cause)) for (const detail of error.cause.details) say(`  ${wordFact(detail)}`);
    process.exitCode = EXIT_BAD_INPUT;
  } else {
    throw error;
  }
}

/**
 * Ends quietly if the reader of a pipe, such as `head`, closes it early. Other write errors, such as a full disk, are
 * reported.
 */
export function stopOnBrokenOutput(): void {
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit();
    say(`bearings: ${ioText.cannotWriteOutput({ cause: causeOf(error) })}`);
    process.exit(EXIT_BAD_INPUT);
  });
}
