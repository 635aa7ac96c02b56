import { type Board, FLOOR, MASKED, WALL } from "../maze/board.ts";
import { createBoard } from "../maze/create-board.ts";
import { linkTiles } from "../maze/link-tiles.ts";
import { applyMask } from "../maze/mask.ts";
import { createMaze, type Maze } from "../maze/maze.ts";
import { tileEnds, widen } from "../maze/widen.ts";
import { seededGenerator } from "../random/seed.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import type { Trace } from "../run/trace.ts";
import { braid } from "./braid.ts";
import { Carver } from "./carver.ts";
import { codeOf, recipeOfCode } from "./code.ts";
import { Digger } from "./digger.ts";
import { cornerEnds, farthestEnds } from "./ends.ts";
import { type GenerateOptions, type Recipe, recipeFor } from "./recipe.ts";
import { generatorEntry, makesLevels } from "./registry.ts";
import { plannedRooms } from "./rooms.ts";
import { linkUnderpasses, weave } from "./weave.ts";

/** Makes a maze. The same options give the same maze in every JavaScript engine and every release. */
export function generate(options: GenerateOptions = {}): Maze {
  const recipe = recipeFor(options);
  return finish((budget) => generating(recipe, budget));
}

/** Makes the maze that `maze.code` came from. */
export function fromCode(code: string): Maze {
  return generate(recipeOfCode(code));
}

/** `generate` as a run. Play its trace with a CarvingPlayback over `blankMaze(options)`. */
export function startGenerate(options: GenerateOptions, trace?: Trace): Run<Maze> {
  const recipe = recipeFor(options);
  return new StepRun((budget) => generating(recipe, budget, trace));
}

export function* generating(recipe: Recipe, budget: Budget, trace?: Trace): Steps<Maze> {
  const entry = generatorEntry(recipe.generator);
  const random = seededGenerator(recipe.seed);
  const code = recipe.mask === undefined ? codeOf(recipe) : undefined;
  if ("dig" in entry) {
    const tiles = createBoard("blocks", recipe.width, recipe.height);
    const { rooms, ends } = yield* entry.dig(new Digger(tiles, random, budget, trace), percentOf(recipe.braid));
    linkTiles(tiles);
    plannedRooms.set(tiles, rooms);
    return createMaze(tiles, recipe.ends === "farthest" ? yield* farthestEnds(tiles, budget) : ends, code);
  }

  const asTiles = recipe.shape === "blocks";
  const cells = yield* blankCells(recipe, budget);
  const carver = new Carver(cells, random, budget, trace ? { trace, asTiles } : null);
  yield* entry.run(carver);
  const crossings = recipe.weave ? yield* weave(carver, percentOf(recipe.weave), trace) : null;
  if (recipe.braid > 0) yield* braid(carver, percentOf(recipe.braid));
  if (crossings !== null) yield* linkUnderpasses(carver, crossings);

  const ends = recipe.ends === "farthest" ? yield* farthestEnds(cells, budget) : cornerEnds(cells);
  if (asTiles) return createMaze(yield* widen(cells, budget), tileEnds(cells.grid, ends), code);
  cells.hasOpenings = true;
  return createMaze(cells, ends, code);
}

const percentOf = (share: number): number => Math.round(share * 100);

/** The maze before its generator's first step. Its ends mean nothing yet. */
export function blankMaze(options: GenerateOptions): Maze {
  const recipe = recipeFor(options);
  if (makesLevels(recipe.generator)) {
    const rock = createBoard("blocks", recipe.width, recipe.height);
    rock.kinds.fill(WALL);
    return createMaze(rock);
  }
  const cells = finish((budget) => blankCells(recipe, budget));
  if (recipe.shape !== "blocks") return createMaze(cells);

  const tiles = finish((budget) => widen(cells, budget));
  const { width, height } = tiles.grid;
  if (generatorEntry(recipe.generator).startsOpen) {
    for (let y = 1; y < height - 1; y++) tiles.kinds.fill(FLOOR, y * width + 1, (y + 1) * width - 1);
  } else {
    tiles.kinds.set(tiles.kinds.map((kind) => (kind === MASKED ? MASKED : WALL)));
  }
  linkTiles(tiles);
  return createMaze(tiles);
}

/** A `blocks` maze is carved as a `square` one of half the size, and widened afterwards. */
function* blankCells({ shape, width, height, mask, generator }: Recipe, budget: Budget): Steps<Board> {
  const cells = shape === "blocks" ? createBoard("square", width >> 1, height >> 1) : createBoard(shape, width, height);
  if (mask !== undefined) yield* applyMask(cells, mask, budget);
  if (generatorEntry(generator).startsOpen) {
    for (let cell = 0; cell < cells.grid.size; cell++) {
      cells.exits[cell] = cells.grid.neighbours(cell);
      if (budget.spend()) yield;
    }
  }
  return cells;
}
