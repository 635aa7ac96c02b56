import type { DiagonalRule, Maze, ShapeName } from "@bearings/core";
import { boardOf, MASKED } from "@bearings/core/internal/maze";
import { currentLanguage } from "@bearings/messages";
import { fieldText } from "@bearings/messages/fields";
import { pageText } from "@bearings/messages/page";
import type { Shown } from "../../state/current.ts";
import { wholeNumber } from "../../ui/words.ts";
import type { PrintContents, PrintOptions } from "../../worker/print.ts";
import { sendable } from "../../worker/sendable.ts";
import type { PrintChoices } from "./choices.ts";

export const isMasked = (maze: Maze): boolean => boardOf(maze).kinds.includes(MASKED);

/** Tiles are for games, so puzzles are squares unless tiles are asked for. */
export function shapesOf({ shape, several }: PrintChoices, maze: Maze): readonly ShapeName[] {
  if (shape === "several") return several;
  return [shape ?? (maze.shape === "blocks" ? "square" : maze.shape)];
}

const typedNumber = (label: string, typed: string): number => wholeNumber(pageText.field({ label }), typed);

export function contentsFor(choices: PrintChoices, { maze, recipe }: Shown): PrintContents {
  const { kind, difficulty, seed, printsShown } = choices;
  const shown = sendable(maze);
  if (kind === "this") return { shown, printsShown: true };
  const puzzles = { count: typedNumber(fieldText.count(), choices.count), difficulty, seed };
  if (kind === "alike") return { shown, recipe, printsShown, puzzles, borrows: "everything" };

  const shapes = shapesOf(choices, maze);
  const borrows = choices.usesShownMask && isMasked(maze) ? "mask" : undefined;
  const own = choices.masks.map(({ mask }) => mask);
  const masks = choices.hasUnmaskedTurn && (borrows || own.length > 0) ? [...own, null] : own;
  const weave = shapes.includes("square") ? choices.weave : 0;
  return { shown, recipe, printsShown, puzzles: { ...puzzles, shapes, masks, weave }, borrows };
}

/** `diagonals` is the rule of the maze on screen, which new puzzles of their own do without. */
export function optionsFor(choices: PrintChoices, diagonals: DiagonalRule): PrintOptions {
  const { paper, title, font, perPage, answers, ink, titlePage, codes } = choices;
  return {
    ...{ paper, title, font, perPage, answers, ink, titlePage, codes },
    margin: choices.margin.trim() || undefined,
    gutter: choices.gutter.trim() || undefined,
    firstPage: choices.firstPage.trim() === "" ? undefined : typedNumber(fieldText.firstPage(), choices.firstPage),
    diagonals: choices.kind === "fresh" && !choices.printsShown ? "never" : diagonals,
    language: currentLanguage(),
  };
}
