import { BearingsError, type GenerateOptions, generate, type Maze, type ShapeName } from "@bearings/core";
import {
  canBeWon,
  dailyOptions,
  type Game,
  isWon,
  LEVEL_SIDES,
  type Recipe,
  recipeOfCode,
} from "@bearings/core/internal";
import { hasTextForm } from "@bearings/render-ascii";
import { randomSeed } from "../../options/generate-flags.ts";

/** A maze to play, and the name under which its wins are ranked. */
export interface Course {
  readonly title: string;
  readonly maze: Maze;
}

/** Making a larger maze could take long enough to need progress and Ctrl-C, which only the command line gives. */
export const MOST_POSITIONS_ON_A_KEY: number = 2 ** 20;

const recipeOf = ({ code }: Maze): Recipe | undefined => (code === undefined ? undefined : recipeOfCode(code));

export function levelOptions(level: number): Required<Pick<GenerateOptions, "width" | "height">> {
  return { width: LEVEL_SIDES[level - 1], height: LEVEL_SIDES[level - 1] };
}

/** From 1, or 0 for a maze of any other size. */
function levelOf({ shape, width, height }: Maze): number {
  return shape === "blocks" && width === height ? LEVEL_SIDES.indexOf(width) + 1 : 0;
}

/** Generated mazes are ranked with others of their kind, and the rest under `name`. */
export function courseOf(maze: Maze, name: string = `${maze.width}x${maze.height} maze`): Course {
  const recipe = recipeOf(maze);
  if (recipe === undefined) return { title: name, maze };
  const { shape, width, height, generator, braid, ends } = recipe;
  const traits = [
    levelOf(maze) > 0 ? `Level ${levelOf(maze)}` : `${width}x${height}`,
    shape !== "blocks" && shape,
    generator !== "backtracker" && generator,
    braid > 0 && "braided",
    ends !== "corners" && ends,
  ];
  return { title: traits.filter(Boolean).join(" "), maze };
}

export function dailyCourse(now: Date = new Date()): Course {
  const date = now.toISOString().slice(0, 10);
  return { title: `Daily ${date}`, maze: generate(dailyOptions(date)) };
}

/** What makes other mazes like this one, if it is generated and small enough. */
export function likeThis(maze: Maze): (() => Maze) | undefined {
  const recipe = recipeOf(maze);
  if (recipe === undefined || maze.width * maze.height > MOST_POSITIONS_ON_A_KEY) return undefined;
  return () => generate({ ...recipe, seed: randomSeed() });
}

/** What makes a maze of the next level, if there is one. */
export function levelAbove(maze: Maze): (() => Maze) | undefined {
  const [recipe, level] = [recipeOf(maze), levelOf(maze)];
  if (recipe === undefined || level === 0 || level === LEVEL_SIDES.length) return undefined;
  return () => generate({ ...recipe, ...levelOptions(level + 1), seed: randomSeed() });
}

export function checkDrawable(shape: ShapeName): void {
  if (hasTextForm(shape)) return;
  const advice = "use blocks or square, or play and watch it in the playground";
  throw new BearingsError("unsupported", `a terminal cannot draw a ${shape} maze; ${advice}`);
}

export function checkPlayable(game: Game): Game {
  checkDrawable(game.maze.shape);
  if (isWon(game))
    throw new BearingsError("unsupported", "there is nothing to play: the player is already on the exit");
  if (!canBeWon(game)) throw new BearingsError("unsupported", "this maze cannot be won: no route leads to an exit");
  return game;
}
