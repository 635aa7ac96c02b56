import type { DifficultyLevel, GenerateOptions, ShapeName } from "@bearings/core";
import { generatorTakes, makesLevels, takesFloors } from "@bearings/core/internal/generate";
import type { Size } from "@bearings/core/internal/maze";

type Extra = "mask" | "weave" | "floors" | "keys" | "from" | "to";

/** What the maze panel shows: the options of the latest generated maze, or of the one on its way. */
export interface Settings extends Required<Omit<GenerateOptions, Extra>>, Pick<GenerateOptions, Extra> {
  readonly difficulty?: DifficultyLevel;
}

/** Sizes that fill a wide screen and stay easy to follow, then those for an upright one. */
const USUAL_SIZES: Readonly<Record<ShapeName, readonly [Size, Size]>> = {
  blocks: [
    { width: 45, height: 25 },
    { width: 21, height: 21 },
  ],
  square: [
    { width: 28, height: 15 },
    { width: 13, height: 14 },
  ],
  hex: [
    { width: 26, height: 16 },
    { width: 12, height: 15 },
  ],
  triangle: [
    { width: 39, height: 13 },
    { width: 19, height: 12 },
  ],
  circle: [
    { width: 11, height: 11 },
    { width: 8, height: 8 },
  ],
};

export const usualSize = (shape: ShapeName): Size => USUAL_SIZES[shape][Number(innerHeight > innerWidth)];

/** Six digits keep a code short enough to type. */
export const randomSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] % 1_000_000;

export function usualSettings(): Settings {
  const size = usualSize("blocks");
  return { shape: "blocks", ...size, generator: "kruskal", seed: randomSeed(), braid: 0.25, ends: "corners" };
}

export function suits(generator: Settings["generator"], { shape, mask }: Settings): boolean {
  return generatorTakes(generator, shape, mask !== undefined);
}

/** Settings that work together: a generator that takes the shape and the mask, odd sides for a maze of tiles, and weave on squares. */
export function reconciled(settings: Settings): Settings {
  const { shape } = settings;
  const generator = suits(settings.generator, settings) ? settings.generator : "backtracker";
  const fit = (side: number): number =>
    shape === "blocks" && !makesLevels(generator) && side % 2 === 0 ? side + 1 : side;
  const weave = shape === "square" ? settings.weave : undefined;
  const floors = takesFloors(shape) ? settings.floors : undefined;
  // The panel has no field for the ends that a code may have brought, and they may not suit another maze.
  return {
    ...settings,
    width: fit(settings.width),
    height: fit(settings.height),
    generator,
    weave,
    floors,
    from: undefined,
    to: undefined,
  };
}
