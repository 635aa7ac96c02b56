import type { DiagonalRule, Maze } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import type { Puzzle } from "@bearings/core/internal/puzzle";
import { cleanTitle } from "@bearings/render";
import type { BookWords } from "../words.ts";

/** What the publisher wrote, apart from the title. A text that was not given is empty. */
export interface Credits {
  readonly subtitle: string;
  readonly author: string;
  /** One paragraph for each line that was typed. */
  readonly copyright: readonly string[];
  readonly blurb: readonly string[];
}

/** All that goes into a book. */
export interface Manuscript {
  readonly puzzles: readonly Puzzle[];
  readonly credits: Credits;
  readonly words: BookWords;
  /** The rule for mazes of tiles. */
  readonly diagonals: DiagonalRule;
}

/** In characters. */
const LONGEST_TEXT = 1000;

/** Refuses a text that is too long, or that holds control characters. */
export function creditsOf(texts: Partial<Record<keyof Credits, string>>): Credits {
  const paragraphsOf = (option: "copyright" | "blurb"): string[] => {
    const text = texts[option] ?? "";
    cleanTitle(text, option, LONGEST_TEXT);
    return text.split("\n").flatMap((line) => cleanTitle(line, option, LONGEST_TEXT) || []);
  };
  return {
    subtitle: cleanTitle(texts.subtitle ?? "", "subtitle"),
    author: cleanTitle(texts.author ?? "", "author"),
    copyright: paragraphsOf("copyright"),
    blurb: paragraphsOf("blurb"),
  };
}

/** Only tiles that touch at their corners have diagonal steps. */
export const ruleFor = (maze: Maze, diagonals: DiagonalRule): DiagonalRule =>
  boardOf(maze).hasCorners ? diagonals : "never";
