import { BearingsError, type DiagonalRule, type Maze, type ShapeName } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import { takesFloors } from "@bearings/core/internal/generate";
import { boardOf, MASKED } from "@bearings/core/internal/maze";
import { MAX_PUZZLES } from "@bearings/core/internal/puzzle";
import { currentLanguage } from "@bearings/messages";
import { fieldText } from "@bearings/messages/fields";
import { pageText } from "@bearings/messages/page";
import { printDialogText } from "@bearings/messages/print-dialog";
import { LAST_FIRST_PAGE } from "@bearings/print";
import type { Shown } from "../../state/current.ts";
import type { PrintContents, PrintOptions } from "../../worker/print.ts";
import { sendable } from "../../worker/sendable.ts";
import type { PrintChoices } from "./choices.ts";

export const isMasked = (maze: Maze): boolean => boardOf(maze).kinds.includes(MASKED);

/** Tiles are for games, so puzzles are squares unless tiles are asked for. */
export function shapesOf({ shape, several }: PrintChoices, maze: Maze): readonly ShapeName[] {
  if (shape === "several") return several;
  return [shape ?? (maze.shape === "blocks" ? "square" : maze.shape)];
}

export const canHaveFloors = (shapes: readonly ShapeName[]): boolean => shapes.some(takesFloors);

/** What was typed into a field for a whole number from 1 up. The error calls the field by its label. */
function typedNumber(label: string, typed: string, most: number): number {
  if (/^\s*\d+\s*$/.test(typed) && Number(typed) >= 1 && Number(typed) <= most) return Number(typed);
  const values = { field: pageText.field({ label }), least: 1, most, typed: show(typed) };
  throw new BearingsError("bad-argument", printDialogText.notInRange(values));
}

export function contentsFor(choices: PrintChoices, { maze, recipe }: Shown): PrintContents {
  const { kind, difficulty, seed, printsShown } = choices;
  const shown = sendable(maze);
  if (kind === "this") return { shown, printsShown: true };
  const puzzles = { count: typedNumber(fieldText.count(), choices.count, MAX_PUZZLES), difficulty, seed };
  if (kind === "alike") return { shown, recipe, printsShown, puzzles, borrows: "everything" };

  const shapes = shapesOf(choices, maze);
  const borrows = choices.usesShownMask && isMasked(maze) ? "mask" : undefined;
  const own = choices.masks.map(({ mask }) => mask);
  const masks = choices.maskUse === "someMazes" && (borrows || own.length > 0) ? [...own, null] : own;
  const weave = shapes.includes("square") ? choices.weave : 0;
  const floors = canHaveFloors(shapes) ? choices.floors : 1;
  const generators = choices.generator === "several" ? choices.severalGenerators : [choices.generator];
  const kinds = {
    shapes,
    generators,
    masks,
    maskOnce: choices.maskUse === "oneMaze",
    weave,
    floors,
    keys: choices.keys,
  };
  return { shown, recipe, printsShown, puzzles: { ...puzzles, ...kinds, fillPage: choices.fillPage }, borrows };
}

/** `diagonals` is the rule of the maze on screen, which new puzzles of their own do without. */
export function optionsFor(choices: PrintChoices, diagonals: DiagonalRule): PrintOptions {
  const { paper, title, font, perPage, answers, ink, titlePage, codes, oneSided, wallWidth } = choices;
  const { subtitle, author, copyright, hasCover, stock, blurb } = choices;
  return {
    ...{ paper, title, font, perPage, answers, ink, titlePage, codes, oneSided, wallWidth },
    // A field that is hidden has no effect, whatever it holds.
    ...((titlePage || hasCover) && { subtitle, author }),
    copyright: titlePage ? copyright : undefined,
    cover: hasCover ? { stock, blurb } : undefined,
    guide: { guideIfNeeded: undefined, guideAlways: true, guideNever: false }[choices.guide],
    margin: choices.margin.trim() || undefined,
    gutter: choices.gutter.trim() || undefined,
    firstPage:
      choices.firstPage.trim() === ""
        ? undefined
        : typedNumber(fieldText.firstPage(), choices.firstPage, LAST_FIRST_PAGE),
    diagonals: choices.kind === "fresh" && !choices.printsShown ? "never" : diagonals,
    language: currentLanguage(),
  };
}
