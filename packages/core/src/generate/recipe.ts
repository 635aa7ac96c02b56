import { BearingsError } from "../errors/bearings-error.ts";
import { checkChoice, checkOptions, checkRange, checkWhole } from "../errors/checks.ts";
import { makingNotice } from "../errors/sentences.ts";
import { MAX_FLOORS, widthOfFloors } from "../maze/floors.ts";
import { MAX_KEYS } from "../maze/keys.ts";
import { checkPositionCount } from "../maze/limits.ts";
import type { Mask } from "../maze/mask.ts";
import { pointOf, positionAt } from "../maze/maze.ts";
import type { Grid, Point, Size } from "../maze/shapes/grid.ts";
import { createGrid, SHAPE_NAMES, type ShapeName, shapes } from "../maze/shapes/registry.ts";
import { type Seed, seedNumber } from "../random/seed.ts";
import { floorsFor } from "./floors.ts";
import {
  ALL_GENERATOR_NAMES,
  GENERATOR_NAMES,
  type GeneratorName,
  generatorTakes,
  type LevelGeneratorName,
  makesLevels,
} from "./registry.ts";

/** `corners`: first and last cell (in a circle, rim and centre). `farthest`: both on the outline, far apart. */
export type EndsRule = "corners" | "farthest";

export const ENDS_RULES: readonly EndsRule[] = ["corners", "farthest"];

/** The options of `generate`. */
export interface GenerateOptions {
  /** Default: `blocks`, or with `weave`, `square`. */
  readonly shape?: ShapeName;
  /** In the shape's own positions; odd for a `blocks` maze. For a circle, give the rings as either. One alone sets both. */
  readonly width?: number;
  readonly height?: number;
  /** Default: `backtracker`. `caves` and `dungeon` make `blocks` levels of any size from 3x3, in one region. */
  readonly generator?: GeneratorName | LevelGeneratorName;
  /** Default: 0. The library never draws a seed itself. */
  readonly seed?: Seed;
  /** The share of dead ends to open into loops, from 0 (the default) to 1, rounded to whole percent. A level gains corridors. */
  readonly braid?: number;
  /** The share of possible crossings to make, where one passage goes under another, from 0 (the default) to 1. For `square`. */
  readonly weave?: number;
  /** From 1 (the default) to 16, each of the given size. They lie side by side, joined by stairs. Not for a circle. */
  readonly floors?: number;
  /** From 0 (the default) to 8. Each opens doors that no route can avoid. */
  readonly keys?: number;
  /** Default: `corners`. */
  readonly ends?: EndsRule;
  /** The start and the goal, in place of those that `ends` would choose. They change no wall. */
  readonly from?: Point;
  readonly to?: Point;
  /** An outline for the maze, scaled to its size. */
  readonly mask?: Mask;
}

/** A recipe leaves these out where they have their defaults. */
type Extra = "mask" | "weave" | "floors" | "keys" | "from" | "to";

/** Checked options with the defaults filled in. Apart from the mask, this is what a maze code holds. */
export interface Recipe extends Required<Omit<GenerateOptions, Extra>>, Pick<GenerateOptions, Extra> {
  readonly seed: number;
}

export const GENERATE_OPTIONS: readonly string[] = [
  "shape",
  "width",
  "height",
  "generator",
  "seed",
  "braid",
  "weave",
  "floors",
  "keys",
  "ends",
  "from",
  "to",
  "mask",
];

/** Weave mazes have a lower size limit, because each crossing is an object and takes far more memory than a cell. */
const MAX_WOVEN_POSITIONS = 2 ** 22;

export const shapeFor = ({ shape, weave = 0, generator }: GenerateOptions): ShapeName =>
  shape ?? (weave > 0 && !makesLevels(generator) ? "square" : "blocks");

/** Checks options without allocating anything map-sized. */
export function recipeFor(options: GenerateOptions): Recipe {
  checkOptions(options, GENERATE_OPTIONS);
  const { generator = "backtracker", seed = 0, braid = 0, ends = "corners", mask } = options;
  const shape = checkChoice("shape", shapeFor(options), SHAPE_NAMES);
  const weave = shareOf("weave", options.weave ?? 0);
  checkChoice("generator", generator, ALL_GENERATOR_NAMES);
  if (weave > 0) checkWeaving(generator, shape);
  checkSupport(generator, shape, mask !== undefined);
  const { width, height } = sizeFor(shape, options);
  const floors = countOf("floors", options.floors ?? 1, 1, MAX_FLOORS);
  const keys = countOf("keys", options.keys ?? 0, 0, MAX_KEYS);
  const grid = wholeGrid(shape, { width, height }, floors);
  if (weave > 0) checkPositionCount(grid.size, `a ${grid.width}x${height} weave maze`, MAX_WOVEN_POSITIONS);
  const endAt = (point: Point, name: string): Point => pointOf(grid, positionAt(grid, point, name));
  return {
    shape,
    width,
    height,
    generator,
    seed: seedNumber(seed),
    braid: shareOf("braid", braid),
    ...(weave > 0 && { weave }),
    ...(floors > 1 && { floors }),
    ...(keys > 0 && { keys }),
    ends: checkChoice("ends", ends, ENDS_RULES),
    ...(options.from !== undefined && { from: endAt(options.from, "from") }),
    ...(options.to !== undefined && { to: endAt(options.to, "to") }),
    mask,
  };
}

const shareOf = (name: string, share: number): number => Math.round(checkRange(name, share, 0, 1) * 100) / 100;

const countOf = (name: string, count: number, least: number, most: number): number =>
  checkWhole(name, checkRange(name, count, least, most), least);

/** The size of the maze that a recipe makes, with all of its floors. */
export function wholeSize(recipe: Pick<Recipe, "shape" | "width" | "height" | "floors">): Size & { shape: ShapeName } {
  const { shape, width, height, floors = 1 } = recipe;
  return { shape, width: widthOfFloors(floorsFor(shape, width, floors)), height };
}

/** The grid of all of a maze's floors. */
export function wholeGrid(shape: ShapeName, { width, height }: Size, floors: number = 1): Grid {
  if (floors === 1) return createGrid(shape, width, height);
  if (!takesFloors(shape)) throw new BearingsError("unsupported", makingNotice("circle-has-one-floor"));
  return createGrid(shape, widthOfFloors(floorsFor(shape, width, floors)), height);
}

function sizeFor(shape: ShapeName, options: GenerateOptions): Size {
  const { defaultSize } = shapes[shape];
  const { width = options.height ?? defaultSize.width, height = options.width ?? defaultSize.height } = options;
  if (shape === "blocks") {
    checkWhole("the width of a blocks maze", width, 3, "width");
    checkWhole("the height of a blocks maze", height, 3, "height");
  }
  const grid = createGrid(shape, width, height);
  if (shape === "blocks" && !makesLevels(options.generator) && (width % 2 === 0 || height % 2 === 0)) {
    const nearest = (change: number): string =>
      [width, height].map((side) => (side % 2 ? side : side + change)).join("x");
    const [smaller, larger] = [nearest(-1), nearest(1)];
    throw new BearingsError("bad-argument", makingNotice("even-sides", { width, height, smaller, larger }));
  }
  if (shape !== "circle") return { width, height };
  if (width === height || width === grid.width) return { width: height, height };
  throw new BearingsError("bad-argument", makingNotice("oblong-circle", { width, height }));
}

function checkWeaving(generator: Recipe["generator"], shape: ShapeName): void {
  if (makesLevels(generator)) {
    throw new BearingsError("unsupported", makingNotice("level-cannot-weave", { generator, others: GENERATOR_NAMES }));
  }
  if (shape === "square") return;
  throw new BearingsError("unsupported", makingNotice("shape-cannot-weave", { option: "weave", shape }));
}

function checkSupport(generator: Recipe["generator"], shape: ShapeName, isMasked: boolean): void {
  if (generatorTakes(generator, shape, isMasked)) return;
  const others = GENERATOR_NAMES.filter((name) => generatorTakes(name, shape, isMasked));
  if (makesLevels(generator)) {
    throw new BearingsError("unsupported", makingNotice("level-needs-blocks", { generator, others }));
  }
  if (isMasked) throw new BearingsError("unsupported", makingNotice("generator-takes-no-mask", { generator, others }));
  throw new BearingsError("unsupported", makingNotice("generator-needs-squares", { generator, shape, others }));
}

/** Whether a maze of this shape can have several floors. */
export const takesFloors = (shape: ShapeName): boolean => shape !== "circle";
