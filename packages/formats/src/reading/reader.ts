import type { DiagonalRule, Maze } from "@bearings/core";
import type { Notice } from "../facts/fact.ts";
import type { SourcePicture } from "../guess/picture/source-picture.ts";
import type { Advice } from "./advice.ts";
import type { Input } from "./input.ts";
import type { InputFormat, MEANING_OPTIONS, ReadOptions } from "./options.ts";

export interface Reading {
  readonly maze: Maze;
  /** The reader that was used. */
  readonly format: InputFormat;
  /** What was assumed or skipped, to be shown to the user. */
  readonly notices: readonly Notice[];
  /** The rule that the maze was saved with, to pass to `solve`. Only Bearings' own files have one. */
  readonly diagonals?: DiagonalRule;
  /** For an image: give it to `writeMaze` to draw a route on it. */
  readonly picture?: SourcePicture;
  /** Other ways to read the file, which are worth a try if this one has no route. */
  readonly otherReadings?: readonly Advice[];
}

export interface Reader {
  /** The values of `inputFormat` that it serves. The first is its name. */
  readonly formats: readonly InputFormat[];
  /** Any other that is given gets a notice. */
  readonly takes: readonly (typeof MEANING_OPTIONS)[number][];
  /** Whether the file says that it is of this kind. No option then sends it to another reader. */
  hasSignature?(input: Input): boolean;
  /** Whether a file without a signature should be read as this kind, unless `inputFormat` says otherwise. */
  fits?(input: Input, options: ReadOptions): boolean;
  read(input: Input, options: ReadOptions): Reading;
}
