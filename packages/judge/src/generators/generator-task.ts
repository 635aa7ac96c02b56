import { BearingsError, createRandom, type Seed } from "@bearings/core";
import { show } from "@bearings/core/internal/errors";
import type { Size } from "@bearings/core/internal/maze";
import { layoutOf } from "@bearings/formats";
import { areaOf } from "../cases/plan.ts";
import { plainOutput } from "../output/plain-text.ts";
import type { Edge, Question } from "../runs.ts";
import { notice } from "../sentences.ts";
import { innerSizes, markerOf, type Sizes, type TaskOptions } from "../task.ts";

export interface GeneratorOptions extends Pick<TaskOptions, "layout" | "tiles" | "base" | "size" | "answerAfter"> {
  /** Whether a maze may have loops. */
  readonly loops?: boolean;
}

/** What a generator is given, and what its mazes must be like. */
export interface GeneratorTask {
  /** Its input, with `{h}`, `{w}`, `{n}` and `{seed}` to fill in. */
  readonly form: string;
  /** Without it, the wall is the symbol that most of the top row has. */
  readonly wall: string | undefined;
  /** Where the rows and columns of a report count from. */
  readonly base: 0 | 1;
  readonly sizes: Sizes;
  readonly isSquare: boolean;
  readonly loops: boolean;
  readonly answerAfter: string | undefined;
}

const PARTS = ["{h}", "{w}", "{n}", "{seed}"];

/** Below five tiles a side a maze has one cell, which few programs handle. */
const DEFAULT_SIZES: Sizes = { least: { width: 5, height: 5 }, most: { width: 40, height: 40 } };

export function generatorTaskOf(options: GeneratorOptions): GeneratorTask {
  const { layout = "{h} {w}", size = DEFAULT_SIZES, loops = false } = options;
  const form = layout.replaceAll("\\n", "\n").replaceAll("\\t", "\t");
  const stray = form.match(/\{[^{}]*\}/g)?.find((part) => !PARTS.includes(part));
  if (stray !== undefined) {
    const values = { option: "layout", parts: PARTS, part: show(stray) };
    throw new BearingsError("bad-argument", notice("judge-generator-part", values));
  }
  const isSquare = form.includes("{n}");
  const sizes = innerSizes(size, false, isSquare);
  if (sizes.least.width > sizes.most.width) {
    throw new BearingsError("bad-argument", notice("judge-no-size", { option: "size" }));
  }
  const { tiles, base } = layoutOf({ tiles: options.tiles, base: options.base });
  return { form, wall: tiles && plainOutput(tiles.wall), base, sizes, isSquare, loops, answerAfter: markerOf(options) };
}

/** The sides that may be asked for along one axis, from the shortest. */
export function sidesOf({ sizes: { least, most } }: GeneratorTask, axis: keyof Size, isOdd: boolean): number[] {
  const all = Array.from({ length: most[axis] - least[axis] + 1 }, (_, index) => least[axis] + index);
  return isOdd && all.length > 1 ? all.filter((side) => side % 2 === 1) : all;
}

/** Makes questions for a generator. Each has a seed of its own, in case the input holds one. */
export function asker(task: GeneratorTask, seed: Seed): (size: Size, edge?: Edge) => Question {
  const random = createRandom(seed);
  return (size: Size, edge?: Edge): Question => {
    const values = [size.height, size.width, size.height, 1 + random.int(30_000)];
    const input = task.form.replace(/\{\w+\}/g, (part) => String(values[PARTS.indexOf(part)]));
    return { input: `${input}\n`, size, edge };
  };
}

/** The extremes first, and then mostly small sizes. A size may come again, since each run makes another maze. */
export function sizesToAsk(task: GeneratorTask, isOdd: boolean, count: number, seed: Seed): Size[] {
  const random = createRandom(seed);
  const [widths, heights] = (["width", "height"] as const).map((axis) => sidesOf(task, axis, isOdd));
  const sized = (across: number, down: number): Size => ({
    width: widths[Math.min(across, widths.length - 1)],
    height: heights[Math.min(task.isSquare ? across : down, heights.length - 1)],
  });
  const [all, half] = [Math.max(widths.length, heights.length), widths.length >> 1];
  const chosen = [
    sized(3, 1),
    sized(0, 0),
    sized(all, all),
    sized(1, 2),
    sized(all, 0),
    sized(0, all),
    sized(half, half),
  ];
  while (chosen.length < count) {
    const spread = random.pick([2, 3, 4, 4, 6, 8, 12, Math.min(all, 100)]);
    chosen.push(sized(random.int(spread), random.int(spread)));
  }
  return chosen.slice(0, count).sort((a, b) => areaOf(a) - areaOf(b));
}
