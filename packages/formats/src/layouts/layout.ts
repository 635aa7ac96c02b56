import { checkChoice, show } from "@bearings/core/internal/errors";
import { badOption } from "../facts/fact.ts";
import { EXERCISE_NAMES, EXERCISES, type Exercise, type ExerciseName } from "./exercises.ts";
import { type Tiles, tilesOf } from "./tiles.ts";

export interface LayoutOptions {
  /** The form of a contest or course file, as in `{h} {w}\n{sr} {sc}\n{gr} {gc}\n{grid}`. */
  readonly layout?: string;
  /** Its wall, floor and, if they are marked, start and goal: `#.AB`, or `1 0` if spaces separate them. */
  readonly tiles?: string;
  /** Where its rows and columns count from. Default: 0. */
  readonly base?: 0 | 1;
  /** A preset for `layout`, `tiles` and `base`. Any of those that is given overrides it. */
  readonly exercise?: ExerciseName;
}

/** Height, width, a square's side, the row and column of each end, and the number of lines in `{walls}`. */
const NUMBERS = ["h", "w", "n", "sr", "sc", "gr", "gc", "k"] as const;

export type NumberName = (typeof NUMBERS)[number];

/** One line of a layout. A block stands for many lines of the file. */
export type LayoutLine =
  | { readonly block: "grid" | "walls" }
  /** The text before each number, and after the last. */
  | { readonly block?: undefined; readonly texts: readonly string[]; readonly numbers: readonly NumberName[] };

/** A checked description of a file. */
export interface Layout {
  readonly text: string;
  readonly lines: readonly LayoutLine[];
  /** The tile symbols. Without them a reader guesses, and a writer uses `#.`. */
  readonly tiles: Tiles | undefined;
  readonly base: 0 | 1;
  readonly exercise: Exercise | undefined;
}

export const namesLayout = ({ layout, tiles, exercise }: LayoutOptions): boolean =>
  (layout ?? tiles ?? exercise) !== undefined;

/** Without a `layout` or an `exercise`, the file is its grid alone. */
export function layoutOf(options: LayoutOptions): Layout {
  const exercise: Exercise | undefined =
    options.exercise === undefined ? undefined : EXERCISES[checkChoice("exercise", options.exercise, EXERCISE_NAMES)];
  const { layout = exercise?.layout ?? "{grid}", tiles = exercise?.tiles, base = exercise?.base ?? 0 } = options;
  if (base !== 0 && base !== 1) throw badOption("bad-base", { typed: show(base) });
  const text = layout.replaceAll("\\n", "\n").replaceAll("\\t", "\t").replaceAll("\r", "").trim();
  const parsed = {
    text,
    lines: text.split("\n").map(lineOf),
    tiles: tiles === undefined ? undefined : tilesOf(tiles),
    base,
    exercise,
  };
  checkParts(parsed);
  return parsed;
}

export const hasPart = ({ text }: Layout, name: NumberName | "grid" | "walls"): boolean => text.includes(`{${name}}`);

/** Whether the file says where the ends are. If it does not, they are the corners. */
export const statesEnds = (layout: Layout): boolean =>
  (hasPart(layout, "sr") && hasPart(layout, "gr")) || (layout.tiles?.ends !== undefined && hasPart(layout, "grid"));

function lineOf(text: string): LayoutLine {
  const block = /^\s*\{(grid|walls)\}\s*$/.exec(text)?.[1] as "grid" | "walls" | undefined;
  if (block !== undefined) return { block };
  const pieces = text.split(/\{([^{}]*)\}/);
  const numbers = pieces.filter((_, index) => index % 2 === 1) as NumberName[];
  const stray = numbers.find((name) => !NUMBERS.includes(name));
  if (stray === undefined) return { texts: pieces.filter((_, index) => index % 2 === 0), numbers };
  if (/^(grid|walls)$/.test(stray)) throw badOption("block-shares-line", { part: `{${stray}}` });
  throw badOption("unknown-part", { part: show(`{${stray}}`), parts: [...NUMBERS, "grid", "walls"].map(braced) });
}

const braced = (name: string): string => `{${name}}`;

/** In each pair, a layout that has the first part also needs the second. */
const NEEDS = [
  ["sr", "sc"],
  ["sc", "sr"],
  ["gr", "gc"],
  ["gc", "gr"],
  ["k", "walls"],
] as const;

function checkParts(layout: Layout): void {
  const blocks = layout.lines.filter(({ block }) => block !== undefined);
  if (blocks.length !== 1) throw badOption("one-block", { parts: ["{grid}", "{walls}"] });
  const hasSide = hasPart(layout, "n");
  const sizes = hasSide
    ? []
    : ([
        ["walls", "h"],
        ["walls", "w"],
      ] as const);
  const lack = [...NEEDS, ...sizes].find(([part, needed]) => hasPart(layout, part) && !hasPart(layout, needed));
  if (lack !== undefined) throw badOption("part-needs-part", { part: braced(lack[0]), needed: braced(lack[1]) });
}
