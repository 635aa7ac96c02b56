import type { Maze } from "@bearings/core";
import type { SourcePicture } from "../guess/picture/sketch-picture.ts";
import type { Input } from "./input.ts";
import type { InputFormat, ReadOptions } from "./options.ts";

export interface Reading {
  readonly maze: Maze;
  /** The reader that was used. */
  readonly format: InputFormat;
  /** What was assumed or skipped, a line each, to be shown to the user. */
  readonly notices: readonly string[];
  /** For an image: give it to `writeMaze` to draw a route on it. */
  readonly picture?: SourcePicture;
}

export interface Reader {
  /** What a file of this kind is called in a message. */
  readonly name: string;
  /** The values of `inputFormat` that it serves. */
  readonly formats: readonly InputFormat[];
  /** Whether the file says that it is of this kind. A guesser has no such test. */
  hasSignature?(input: Input): boolean;
  read(input: Input, options: ReadOptions): Reading;
}
