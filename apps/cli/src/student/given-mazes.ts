import { BearingsError, type GenerateOptions, generate } from "@bearings/core";
import { makesLevels, shapeFor } from "@bearings/core/internal/generate";
import type { Size } from "@bearings/core/internal/maze";
import { frameFor, moveEnds, namesLayout, type Reading, type ReadOptions, readMaze } from "@bearings/formats";
import type { Case } from "@bearings/judge";
import { type Assignment, assignmentOf, caseOfMaze, caseOfText } from "@bearings/judge/steps";
import { fileText } from "@bearings/messages/files";
import { say } from "../io/failure.ts";
import { layoutOptions } from "../options/layout-flags.ts";
import { openReading } from "../options/maze-argument.ts";
import type { ReadFlags } from "../options/read-flags.ts";
import type { WatchedFlags } from "../options/watched-flags.ts";

/** Makes the cases that a watched program is given, from files and codes or from the options of a new maze. */
export class GivenMazes {
  readonly assignment: Assignment;
  private readonly flags: ReadFlags;
  private hasWarned = false;

  constructor(flags: ReadFlags & WatchedFlags) {
    const { answer, answerAfter, none, border } = flags;
    this.assignment = assignmentOf({ ...layoutOptions(flags), answer, answerAfter, none, border });
    // Here `--encoding` is the program's. Its input is always UTF-8.
    this.flags = { ...flags, encoding: undefined };
  }

  /** A file that is in the exercise's layout, or any text if there is no exercise, is given as it is. */
  async open(source: string): Promise<Case> {
    const { assignment, flags } = this;
    let text: string | undefined;
    const read = (bytes: Uint8Array, options: ReadOptions): Reading => {
      const reading = readInAnyLayout(bytes, options);
      const isOwnForm = assignment.hasLayout ? reading.format === "layout" : /^(text|matrix)$/.test(reading.format);
      const isAsWritten = isOwnForm && reading.maze.shape === "blocks" && (flags.from ?? flags.to) === undefined;
      if (isAsWritten) text = `${new TextDecoder().decode(bytes).replaceAll("\r", "").replace(/\n*$/, "")}\n`;
      return reading;
    };
    const { maze } = await openReading(source, flags, { read });
    return this.checked(text === undefined ? caseOfMaze(maze, assignment) : caseOfText(maze, text, assignment));
  }

  /** A new maze as `generate` makes it for a layout: the program's grid has the size that is asked for, odd or even. */
  make(options: GenerateOptions, asked: Size | undefined, usual: Size): Case {
    const { assignment, flags } = this;
    const { layout, border } = assignment.task;
    const isFramed = shapeFor(options) === "blocks" && options.mask === undefined && !makesLevels(options.generator);
    const frame = isFramed ? frameFor(layout, asked, usual, border === 1 || undefined) : undefined;
    const maze = frame ? frame.fit(generate({ ...options, ...frame.carved })) : generate({ ...options, ...asked });
    return this.checked(caseOfMaze(moveEnds(maze, { from: flags.from, to: flags.to }), assignment));
  }

  private checked(given: Case): Case {
    const [least, most] = this.assignment.task.layout.exercise?.sides ?? [1, Infinity];
    const isPast = [given.size.width, given.size.height].some((side) => side < least || side > most);
    if (isPast && !this.hasWarned) say(fileText.pastSides({ least, most }));
    this.hasWarned ||= isPast;
    return given;
  }
}

/** The layout is what the program reads, and the file may have any other form. */
function readInAnyLayout(bytes: Uint8Array, options: ReadOptions): Reading {
  try {
    return readMaze(bytes, options);
  } catch (error) {
    if (!(error instanceof BearingsError) || !namesLayout(options)) throw error;
    try {
      return readMaze(bytes, { ...options, ...layoutOptions({}) });
    } catch {
      throw error;
    }
  }
}
