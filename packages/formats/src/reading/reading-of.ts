import { looksInverted } from "../guess/inverted.ts";
import { settleEnds } from "./ends.ts";
import type { InputFormat, ReadOptions } from "./options.ts";
import type { Reading } from "./reader.ts";
import type { Sketch } from "./sketch.ts";

/** For the formats in which people disagree about which value is the wall. */
const OTHER_WALL: Partial<Record<InputFormat, string>> = { matrix: "0", png: "white", pixels: "white" };

export function readingOf(sketch: Sketch, options: ReadOptions): Reading {
  const { format, board } = sketch;
  const ends = settleEnds(sketch, options);
  const notices = [...sketch.notices, ...ends.notices];
  if (options.costs && format !== "matrix") notices.unshift("--costs applies only to a matrix, and was ignored");
  if (format in OTHER_WALL && options.wall === undefined && !options.costs && looksInverted(board)) {
    notices.push(`the maze has floor all round it; if that is its outer wall, say --wall ${OTHER_WALL[format]}`);
  }
  return { maze: ends.maze, format, notices };
}
