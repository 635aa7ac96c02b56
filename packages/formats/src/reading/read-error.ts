import { BearingsError } from "@bearings/core";

/** An option of `readMaze` that can settle how a file is read. */
export type ReadChoice = "wall" | "inputFormat" | "costs" | "from" | "to";

/** A file that is damaged or open to more than one reading. The message gives the cause, the place and the flag. */
export class ReadError extends BearingsError {
  /** The options that could settle it, likeliest first. Empty if only mending the file will. */
  readonly settledBy: readonly ReadChoice[];

  constructor(message: string, ...settledBy: ReadChoice[]) {
    super("bad-file", message);
    this.settledBy = settledBy;
  }
}
