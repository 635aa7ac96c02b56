import { checkChoice, checkWhole } from "../errors/checks.ts";
import type { GenerateOptions } from "../generate/recipe.ts";
import { ALL_GENERATOR_NAMES, type AnyGeneratorName, generatorTakes, makesLevels } from "../generate/registry.ts";
import { SHAPE_NAMES, type ShapeName } from "../maze/shapes/registry.ts";
import { type Mask, type Silhouette, silhouetteOf } from "../maze/silhouette.ts";
import { type KindOptions, type PuzzleKind, puzzleKind } from "./puzzle-kind.ts";

export interface TurnOptions extends GenerateOptions {
  /** In place of `shape`: shapes that take turns. */
  readonly shapes?: readonly ShapeName[];
  /** In place of `generator`: generators that take turns. One that cannot make a maze passes its turn to the next. */
  readonly generators?: readonly AnyGeneratorName[];
  /** In place of `mask`: masks that take turns. Null is a turn without one. */
  readonly masks?: readonly (Mask | null)[];
  /** Whether each mask shapes only one maze. Those mazes are spread evenly among the others. */
  readonly maskOnce?: boolean;
  /** The height over the width of the room that a maze should fill. A given size, a circle and a mask ignore it. */
  readonly aspect?: number;
}

export const TURN_OPTIONS: readonly string[] = ["shapes", "generators", "masks", "maskOnce", "aspect"];

/** The kind of each of `count` mazes. The shapes, the generators and the masks each take their turns by themselves. */
export function kindsInTurn(options: TurnOptions, count: number): PuzzleKind[] {
  const { shape, generator = "backtracker", mask = null, maskOnce, aspect, ...lists } = options;
  const { shapes = shape && [shape], generators = [generator], masks = [mask], ...rest } = lists;
  for (const name of shapes ?? []) checkChoice("shape", name, SHAPE_NAMES);
  for (const name of generators) checkChoice("generator", name, ALL_GENERATOR_NAMES);
  for (const [name, list] of Object.entries({ shapes, generators, masks })) {
    checkWhole(`the number of ${name}`, list?.length ?? 1, 1);
  }
  const silhouettes = new Map(masks.map((each) => [each, each === null ? undefined : silhouetteOf(each)]));
  const maskTurns = maskOnce ? spreadOut(masks, count) : masks;

  const turns = Array.from({ length: count }, (_, index) => {
    const silhouette = silhouettes.get(maskTurns[index % maskTurns.length]);
    return turnOf(shapes?.[index % shapes.length], startingAt(generators, index), silhouette);
  });
  // In a mix, only the squares weave, and circles keep one floor. If no shape can do as asked, the recipe refuses.
  const hasOnlyCircles = shapes?.every((name) => name === "circle");
  const hasSquares = shapes?.includes("square") ?? !generators.every(makesLevels);
  const kinds = new Map<string, PuzzleKind>();
  const outlines = [...silhouettes.values()];
  return turns.map((turn) => {
    const key = `${turn.shape} ${turn.generator} ${outlines.indexOf(turn.mask)}`;
    const weave = turn.shape === "square" || !hasSquares ? rest.weave : 0;
    const floors = turn.shape !== "circle" || hasOnlyCircles ? rest.floors : 1;
    const kind = kinds.get(key) ?? puzzleKind({ ...rest, ...turn, weave, floors }, aspect);
    kinds.set(key, kind);
    return kind;
  });
}

/** Takes the first generator that can make the maze. If none can, the recipe will say why the first cannot. */
function turnOf(
  shape: ShapeName | undefined,
  generators: readonly AnyGeneratorName[],
  mask: Silhouette | undefined,
): KindOptions {
  const shapeFor = (name: AnyGeneratorName): ShapeName => shape ?? (makesLevels(name) ? "blocks" : "square");
  const generator =
    generators.find((name) => generatorTakes(name, shapeFor(name), mask !== undefined)) ?? generators[0];
  return { shape: shapeFor(generator), generator, mask };
}

const startingAt = <Item>(items: readonly Item[], first: number): Item[] =>
  items.map((_, index) => items[(first + index) % items.length]);

/** Puts each mask in the middle of its share of `count` turns. With too few turns, the first masks get one each. */
function spreadOut(masks: readonly (Mask | null)[], count: number): (Mask | null)[] {
  const turns: (Mask | null)[] = Array(count).fill(null);
  const used = masks.slice(0, count);
  for (const [index, mask] of used.entries()) turns[Math.floor(((index + 0.5) * count) / used.length)] = mask;
  return turns;
}
