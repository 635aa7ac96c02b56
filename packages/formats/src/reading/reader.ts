import type { BearingsError, DiagonalRule, Maze } from "@bearings/core";
import type { Notice } from "../facts/fact.ts";
import type { Advice } from "./advice.ts";
import type { Input } from "./input.ts";
import type { Legend } from "./legend.ts";
import type { InputFormat, MEANING_OPTIONS, ReadOptions } from "./options.ts";
import type { SourcePicture } from "./source-picture.ts";

/** How an end was chosen. `file` is a mark, a header or a stored point, and `mark` a patch of colour in a picture. */
export type EndSource = "given" | "file" | "mark" | "gap" | "middle" | "outermost" | "unknown";

export interface Reading extends Legend {
  readonly maze: Maze;
  /** The reader that was used. */
  readonly format: InputFormat;
  readonly endSources: { readonly start: EndSource; readonly goal: EndSource };
  /** What was assumed or skipped, to be shown to the user. */
  readonly notices: readonly Notice[];
  /** What a person must decide before the reading can be used. Until then the maze is only a draft. */
  readonly doubt?: BearingsError;
  /** The rule that the maze was saved with, to pass to `solve`. Only Bearings' own files have one. */
  readonly diagonals?: DiagonalRule;
  /** The doors and the unit size that the playground's sandbox saved with the maze. */
  readonly sandbox?: string;
  /** For an image: give it to `writeMaze` to draw a route on it. */
  readonly picture?: SourcePicture;
  /** For a level: the options that say which walls were assumed. */
  readonly assumed?: Advice;
  /** For an LDtk project: the names of all its levels. */
  readonly levels?: readonly string[];
  /** Other ways to read the file, which are worth a try if this one has no route. */
  readonly otherReadings?: readonly Advice[];
}

export interface Reader {
  /** The values of `inputFormat` that it serves. The first is its name. */
  readonly formats: readonly InputFormat[];
  /** The options that it uses. Any other that is given gets a notice. A reader that takes `wall` takes `floor` too. */
  readonly takes: readonly (typeof MEANING_OPTIONS)[number][];
  /** Whether the file says that it is of this kind. No option then sends it to another reader. */
  hasSignature?(input: Input): boolean;
  /** Whether a file without a signature should be read as this kind, unless `inputFormat` says otherwise. */
  fits?(input: Input, options: ReadOptions): boolean;
  /** Throws if the file is damaged. A file that is only unclear gives a reading with a doubt. */
  read(input: Input, options: ReadOptions): Reading;
}
