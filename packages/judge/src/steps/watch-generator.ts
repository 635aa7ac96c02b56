import type { Maze, Point, Seed } from "@bearings/core";
import { FLOOR, type Size, WALL } from "@bearings/core/internal/maze";
import { areaOf, pointAt, type Tiles } from "../cases/plan.ts";
import { SCALES } from "../generators/check-maze.ts";
import { findMazes, MAZE_STYLES } from "../generators/find-mazes.ts";
import { asker, type GeneratorTask } from "../generators/generator-task.ts";
import type { Program } from "../program.ts";
import { keptSteps, lastLinesOf, type ProgramRun, type Step } from "./program-run.ts";
import { fromBase } from "./reports.ts";
import { mazeOfTiles } from "./review-carving.ts";
import { limitsToWatch, runWatched, type WatchOptions } from "./watched-output.ts";

/** Asks a generator for one maze. Gives what it did, and the maze before its first step. */
export async function watchGenerator(
  program: Program,
  task: GeneratorTask,
  asked: Size,
  { name, milliseconds, seed }: WatchOptions & { readonly seed: Seed },
): Promise<{ run: ProgramRun; maze: Maze }> {
  const question = asker(task, seed)(asked);
  const { reports, text, outcome } = await runWatched(program, question, limitsToWatch(question, milliseconds));
  const carved = fromBase(reports, task.base).steps.filter(({ kind }) => kind === "carve");
  const sizes = Object.values(SCALES).map(({ times, plus }) => ({
    width: times * asked.width + plus,
    height: times * asked.height + plus,
  }));
  const { frames, rest } = framesIn(text, sizes, task);
  const printed = frames.at(-1);
  const { width, height } = printed ?? sizeThatHolds(carved, sizes);
  const rock: Tiles = { width, height, tiles: new Uint8Array(width * height).fill(WALL) };

  const isFromGrids = carved.length === 0;
  const blank = isFromGrids ? (frames[0] ?? rock) : rock;
  const steps = isFromGrids
    ? frames.slice(1).flatMap((frame, index) => changesBetween(frames[index], frame))
    : completed(carved, rock, outcome.ending.kind === "exit" ? printed : undefined);
  const { ending } = outcome;
  const run = { name, base: task.base, loops: task.loops, isFromGrids, ending, output: lastLinesOf(rest) };
  return { run: { ...run, task: "generate", ...keptSteps(steps, ending, areaOf(rock)) }, maze: mazeOfTiles(blank) };
}

/** The size may count tiles or cells. A few steps off the map are a fault, but many show that it counts cells. */
function sizeThatHolds(steps: readonly Point[], sizes: readonly Size[]): Size {
  const holdsMost = ({ width, height }: Size): boolean =>
    steps.filter(({ x, y }) => x < width - 1 && y < height - 1).length >= 0.8 * steps.length;
  return sizes.toSorted((a, b) => areaOf(a) - areaOf(b)).find(holdsMost) ?? sizes[0];
}

/** Enough for the last few mazes of an output, in any style. */
const sampleLength = (sizes: readonly Size[]): number => 2000 + 24 * Math.max(...sizes.map(areaOf));

/** Every maze in the output that has one of the sizes, in the style that finds the most, and the output after them. */
function framesIn(text: string, sizes: readonly Size[], { wall }: GeneratorTask): { frames: Tiles[]; rest: string } {
  const read = (part: string, style: string, { width, height }: Size): { frames: Tiles[]; rest: string } => {
    // Mazes with no line between them are found as one tall maze.
    const blocks = findMazes(part, style, wall).filter((block) => block.width === width && block.height % height === 0);
    const frames = blocks.flatMap((block) =>
      Array.from({ length: block.height / height }, (_, index) => ({
        ...{ width, height },
        tiles: block.tiles.subarray(index * width * height, (index + 1) * width * height),
      })),
    );
    return { frames, rest: part.slice(blocks.at(-1)?.end) };
  };
  const lines = text.trimEnd().split("\n");
  const ways = MAZE_STYLES.flatMap((style) => sizes.map((size) => ({ style, size })));
  const [best] = ways
    .map((way) => {
      const sample = text.length > sampleLength(sizes) ? lastBlocks(lines, way.size.height) : text;
      return { ...way, count: read(sample, way.style, way.size).frames.length };
    })
    .sort((a, b) => b.count - a.count);
  return read(text, best.style, best.size);
}

const lastBlocks = (lines: readonly string[], height: number): string => lines.slice(-4 * height).join("\n");

function changesBetween(before: Tiles, after: Tiles): Step[] {
  return [...after.tiles.keys()]
    .filter((tile) => before.tiles[tile] !== after.tiles[tile])
    .map((tile) => ({ kind: after.tiles[tile] === FLOOR ? "carve" : "build", ...pointAt(after, tile) }));
}

/** A program may report its cells, and not the walls between them or its doors. Its finished maze shows those. */
function completed(carved: readonly Step[], rock: Tiles, printed: Tiles | undefined): readonly Step[] {
  if (printed === undefined) return carved;
  const { width, height } = rock;
  const tileOf = ({ x, y }: Point): number => (x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1);
  const made = { ...rock, tiles: rock.tiles.slice() };
  const reported = new Set(carved.map(tileOf));
  const steps = carved.flatMap((step): Step[] => {
    const tile = tileOf(step);
    const isPassage = (offset: number): boolean =>
      tile >= 0 &&
      printed.tiles[tile + offset] === FLOOR &&
      made.tiles[tile + offset] === WALL &&
      !reported.has(tile + offset) &&
      made.tiles[tile + 2 * offset] === FLOOR;
    const passages = [-width, 1, width, -1].filter(isPassage).map((offset) => tile + offset);
    for (const opened of [...passages, tile]) made.tiles[opened] = FLOOR;
    return [...passages.map((passage): Step => ({ kind: "carve", ...pointAt(rock, passage) })), step];
  });
  return [...steps, ...changesBetween(made, printed)];
}
