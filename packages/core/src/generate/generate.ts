import { BearingsError } from "../errors/bearings-error.ts";
import { makingNotice } from "../errors/sentences.ts";
import { type Board, FLOOR, MASKED, WALL } from "../maze/board.ts";
import { createBoard } from "../maze/create-board.ts";
import { floorAreas } from "../maze/floors.ts";
import { linkTiles } from "../maze/link-tiles.ts";
import { applyMask } from "../maze/mask.ts";
import { createMaze, type Ends, type Maze, outermostEnds, positionAt } from "../maze/maze.ts";
import type { Point } from "../maze/shapes/grid.ts";
import { tileEnds, tileOfCell, widen } from "../maze/widen.ts";
import { seededGenerator } from "../random/seed.ts";
import type { Xoshiro } from "../random/xoshiro.ts";
import { type Budget, finish, type Run, StepRun, type Steps } from "../run/run.ts";
import { recorderVia, type Trace } from "../run/trace.ts";
import { braid } from "./braid.ts";
import { Carver } from "./carver.ts";
import { codeOf, recipeOfCode } from "./code.ts";
import { Digger } from "./digger.ts";
import { cornerEnds, farthestEnds } from "./ends.ts";
import { eachFloor, joinFloors, joinLevels, positionOnFloor, repeatedFloors } from "./floors.ts";
import { placeKeys } from "./place-keys.ts";
import { type GenerateOptions, type Recipe, recipeFor, wholeGrid } from "./recipe.ts";
import { generatorEntry, type LevelEntry, type MazeEntry, makesLevels } from "./registry.ts";
import { plannedRooms, type Room } from "./rooms.ts";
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

/** What every stage of generating works with. */
interface Job {
  readonly recipe: Recipe;
  readonly random: Xoshiro;
  readonly budget: Budget;
  readonly trace: Trace | undefined;
}

interface Layout {
  readonly board: Board;
  readonly ends: Ends;
}

/** The most mazes that are tried, and the most positions that they may have together. */
const MOST_TRIES = 200;
const POSITIONS_TO_TRY = 2 ** 19;

/** A small maze may by chance have no room for its keys or stairs. Another then takes its place, unseen by any trace. */
export function* generating(recipe: Recipe, budget: Budget, trace?: Trace): Steps<Maze> {
  const { shape, seed, floors, keys } = recipe;
  const tries = floors || keys ? Math.min(MOST_TRIES, POSITIONS_TO_TRY / wholeGrid(shape, recipe, floors).size) : 1;
  for (let tried = 0; ; tried++) {
    const job = (watcher?: Trace): Job => {
      return { recipe, random: seededGenerator(tried === 0 ? seed : `${seed}/${tried}`), budget, trace: watcher };
    };
    if (tried + 1 >= tries) return yield* making(job(trace));
    try {
      const maze = yield* making(job());
      return trace ? yield* making(job(trace)) : maze;
    } catch (error) {
      if (!(error instanceof BearingsError && error.reason?.startsWith("no-room"))) throw error;
    }
  }
}

function* making(job: Job): Steps<Maze> {
  const { recipe, budget, trace } = job;
  const entry = generatorEntry(recipe.generator);
  const { board, ends: usual } = yield* "dig" in entry ? diggingLevel(entry, job) : carvingMaze(entry, job);
  const ends = {
    start: recipe.from ? openPosition(board, recipe.from, "from") : usual.start,
    goals: recipe.to ? [openPosition(board, recipe.to, "to")] : usual.goals,
  };
  if (recipe.keys) yield* placeKeys(board, ends, recipe.keys, job.random, budget, trace);
  return createMaze(board, ends, recipe.mask === undefined ? codeOf(recipe) : undefined);
}

function* carvingMaze({ run }: MazeEntry, { recipe, random, budget, trace }: Job): Steps<Layout> {
  const asTiles = recipe.shape === "blocks";
  const cells = yield* blankCells(recipe, budget);
  const recorder = asTiles ? recorderVia(trace, (cell) => tileOfCell(cells.grid, cell)) : trace;
  yield* eachFloor(cells, recorder, (floor, watcher) => run(new Carver(floor, random, budget, watcher)));
  if (recipe.floors || recipe.weave || recipe.braid > 0) {
    const carver = new Carver(cells, random, budget, recorder);
    if (recipe.floors) yield* joinFloors(carver, cornerEnds(cells));
    const crossings = recipe.weave ? yield* weave(carver, percentOf(recipe.weave)) : null;
    if (recipe.braid > 0) yield* braid(carver, percentOf(recipe.braid));
    if (crossings !== null) yield* linkUnderpasses(carver, crossings);
  }

  const ends = recipe.ends === "farthest" ? yield* farthestEnds(cells, budget) : cornerEnds(cells);
  if (asTiles) return { board: yield* widen(cells, budget), ends: tileEnds(cells.grid, ends) };
  cells.hasOpenings = true;
  return { board: cells, ends };
}

function* diggingLevel({ dig }: LevelEntry, { recipe, random, budget, trace }: Job): Steps<Layout> {
  const board = blankRock(recipe);
  const rooms: Room[] = [];
  const passed: Ends[] = [];
  yield* eachFloor(board, trace, function* (tiles, watcher, floor): Steps {
    const plan = yield* dig(new Digger(tiles, random, budget, watcher), percentOf(recipe.braid));
    const { start, goals } = plan.ends ?? outermostEnds(tiles);
    const onBoard = (tile: number): number => positionOnFloor(board, floor, tile);
    for (const room of plan.rooms) rooms.push({ ...room, x: room.x + onBoard(0) });
    passed.push({ start: onBoard(start), goals: goals.map(onBoard) });
  });
  linkTiles(board);
  plannedRooms.set(board, rooms);
  const ends = { start: passed[0].start, goals: passed[passed.length - 1].goals };
  if (recipe.floors) joinLevels(board, ends, trace);
  return { board, ends: recipe.ends === "farthest" ? yield* farthestEnds(board, budget) : ends };
}

const percentOf = (share: number): number => Math.round(share * 100);

function openPosition(board: Board, point: Point, option: string): number {
  const position = positionAt(board.grid, point, option);
  if (board.isFloor(position)) return position;
  throw new BearingsError("bad-argument", makingNotice("end-not-open", { option, point: `${point.x},${point.y}` }));
}

/** The maze before its generator's first step. Its ends mean nothing yet. */
export function blankMaze(options: GenerateOptions): Maze {
  const recipe = recipeFor(options);
  if (makesLevels(recipe.generator)) return createMaze(blankRock(recipe));
  const cells = finish((budget) => blankCells(recipe, budget));
  if (recipe.shape !== "blocks") return createMaze(cells);

  const tiles = finish((budget) => widen(cells, budget));
  if (generatorEntry(recipe.generator).startsOpen) {
    for (const { x, width, height } of floorAreas(tiles)) {
      for (let y = 1; y < height - 1; y++) {
        const first = tiles.grid.positionOf(x, y);
        tiles.kinds.fill(FLOOR, first + 1, first + width - 1);
      }
    }
  } else {
    tiles.kinds.set(tiles.kinds.map((kind) => (kind === MASKED ? MASKED : WALL)));
  }
  linkTiles(tiles);
  return createMaze(tiles);
}

function blankRock({ width, height, floors }: Recipe): Board {
  const rock = createBoard("blocks", width, height);
  rock.kinds.fill(WALL);
  return repeatedFloors(rock, floors);
}

/** A `blocks` maze is carved as a `square` one of half the size, and widened afterwards. */
function* blankCells({ shape, width, height, mask, generator, floors }: Recipe, budget: Budget): Steps<Board> {
  const cells = shape === "blocks" ? createBoard("square", width >> 1, height >> 1) : createBoard(shape, width, height);
  if (mask !== undefined) yield* applyMask(cells, mask, budget);
  if (generatorEntry(generator).startsOpen) {
    for (let cell = 0; cell < cells.grid.size; cell++) {
      cells.exits[cell] = cells.grid.neighbours(cell);
      if (budget.spend()) yield;
    }
  }
  return repeatedFloors(cells, floors);
}
