import { openSync } from "node:fs";
import { ReadStream } from "node:tty";
import { BearingsError } from "@bearings/core";

/**
 * The stream that keys come from, or an error if there is no terminal to draw on and read from. When the input file is
 * `-`, standard input carries that file, and the keys come from the terminal itself.
 */
export function requireTerminal(command: string, input?: string, instead?: string): ReadStream {
  const refusal = (cause: string): BearingsError =>
    new BearingsError("unsupported", `${command} needs a terminal, and ${cause}${instead ? `; ${instead}` : ""}`);
  if (!process.stdout.isTTY) throw refusal("standard output is not one");
  if (process.env.TERM === "dumb") throw refusal("this one (TERM=dumb) cannot move its cursor");
  if (input !== "-") {
    if (process.stdin.isTTY) return process.stdin;
    throw refusal("standard input is not one");
  }
  try {
    return new ReadStream(openSync(process.platform === "win32" ? "\\\\.\\CONIN$" : "/dev/tty", "r+"));
  } catch {
    throw refusal("there is none to read keys from");
  }
}
