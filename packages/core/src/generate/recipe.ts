import { checkChoice, checkOptions, checkRange, checkWhole } from "../errors/checks.ts";
import { Refusal } from "../errors/refusal.ts";
import type { Mask } from "../maze/mask.ts";
import type { Size } from "../maze/shapes/grid.ts";
import { createGrid, SHAPE_NAMES, type ShapeName, shapes } from "../maze/shapes/registry.ts";
import { type Seed, seedNumber } from "../random/seed.ts";
import { GENERATOR_NAMES, type GeneratorName, generatorTakes } from "./registry.ts";

/** `corners`: first and last cell (in a circle, rim and centre). `farthest`: both on the outline, far apart. */
export type EndsRule = "corners" | "farthest";

export const ENDS_RULES: readonly EndsRule[] = ["corners", "farthest"];

export interface GenerateOptions {
  /** Default: `blocks`. */
  readonly shape?: ShapeName;
  /** In the shape's own positions; odd for `blocks`. For a circle, give the rings as either. One alone sets both. */
  readonly width?: number;
  readonly height?: number;
  /** Default: `backtracker`. */
  readonly generator?: GeneratorName;
  /** Default: 0. The library never draws a seed itself. */
  readonly seed?: Seed;
  /** The share of dead ends to open into loops, from 0 (the default) to 1, rounded to whole percent. */
  readonly braid?: number;
  /** Default: `corners`. */
  readonly ends?: EndsRule;
  /** An outline for the maze, scaled to its size. */
  readonly mask?: Mask;
}

/** Checked options with every default filled in. Apart from the mask, this is what a maze code holds. */
export interface Recipe extends Required<Omit<GenerateOptions, "mask">> {
  readonly seed: number;
  readonly mask?: Mask;
}

export const GENERATE_OPTIONS: readonly string[] = [
  "shape",
  "width",
  "height",
  "generator",
  "seed",
  "braid",
  "ends",
  "mask",
];

/** Checks options without allocating anything map-sized. */
export function recipeFor(options: GenerateOptions): Recipe {
  checkOptions(options, GENERATE_OPTIONS);
  const { shape = "blocks", generator = "backtracker", seed = 0, braid = 0, ends = "corners", mask } = options;
  checkChoice("shape", shape, SHAPE_NAMES);
  checkSupport(checkChoice("generator", generator, GENERATOR_NAMES), shape, mask !== undefined);
  return {
    shape,
    ...sizeFor(shape, options),
    generator,
    seed: seedNumber(seed),
    braid: Math.round(checkRange("braid", braid, 0, 1) * 100) / 100,
    ends: checkChoice("ends", ends, ENDS_RULES),
    mask,
  };
}

function sizeFor(shape: ShapeName, options: GenerateOptions): Size {
  const { defaultSize } = shapes[shape];
  const { width = options.height ?? defaultSize.width, height = options.width ?? defaultSize.height } = options;
  if (shape === "blocks") {
    checkWhole("the width of a blocks maze", width, 3, "width");
    checkWhole("the height of a blocks maze", height, 3, "height");
  }
  const grid = createGrid(shape, width, height);
  if (shape === "blocks" && (width % 2 === 0 || height % 2 === 0)) {
    const nearest = (change: number): string =>
      [width, height].map((side) => (side % 2 ? side : side + change)).join("x");
    const [smaller, larger] = [nearest(-1), nearest(1)];
    const message = `a blocks maze needs odd sides, not ${width}x${height}; try ${smaller} or ${larger}`;
    throw new Refusal("bad-argument", "even-sides", { width, height, smaller, larger }, message);
  }
  if (shape !== "circle") return { width, height };
  if (width === height || width === grid.width) return { width: height, height };
  const message = `a circle's size is one number, its rings, not ${width}x${height}`;
  throw new Refusal("bad-argument", "oblong-circle", { width, height }, message);
}

function checkSupport(generator: GeneratorName, shape: ShapeName, isMasked: boolean): void {
  if (generatorTakes(generator, shape, isMasked)) return;
  const others = GENERATOR_NAMES.filter((name) => generatorTakes(name, shape, isMasked));
  const maze = isMasked ? "a masked maze" : `a ${shape} maze`;
  const message = `${generator} needs whole rows of squares; for ${maze} use ${others.join(", ")}`;
  if (isMasked) throw new Refusal("unsupported", "generator-takes-no-mask", { generator, others }, message);
  throw new Refusal("unsupported", "generator-needs-squares", { generator, shape, others }, message);
}
