import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import { BearingsError } from "@bearings/core";
import { gameCommandText } from "@bearings/messages/game-commands";

/** Whether there is a terminal, for a command that can also work without one. */
export const hasTerminal = (input?: string): boolean =>
  process.stdout.isTTY && process.env.TERM !== "dumb" && (input === "-" || process.stdin.isTTY);

/**
 * The stream that keys come from, or an error if there is no terminal to draw on and read from. When the input file is
 * `-`, standard input carries that file, and the keys come from the terminal itself.
 */
export function requireTerminal(command: string, input?: string, instead?: string): ReadStream {
  const refusal = (cause: string): BearingsError => {
    const problem = gameCommandText.needsTerminal({ command, cause });
    return new BearingsError("unsupported", instead ? gameCommandText.withAlternative({ problem, instead }) : problem);
  };
  if (!process.stdout.isTTY) throw refusal(gameCommandText.outputNotTerminal());
  if (process.env.TERM === "dumb") throw refusal(gameCommandText.dumbTerminal());
  if (input !== "-") {
    if (process.stdin.isTTY) return process.stdin;
    throw refusal(gameCommandText.inputNotTerminal());
  }
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"));
  } catch {
    throw refusal(gameCommandText.noKeyboard());
  }
}
