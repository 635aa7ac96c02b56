import { statisticsOf } from "../analyze/statistics.ts";
import { recipeOfCode } from "../generate/code.ts";
import { floorAlone } from "../generate/floors.ts";
import type { GenerateOptions } from "../generate/recipe.ts";
import { type Board, MASKED } from "../maze/board.ts";
import { isWoven } from "../maze/crossings.ts";
import { NONE } from "../maze/directions.ts";
import { stairsOn } from "../maze/floors.ts";
import { keysOn } from "../maze/keys.ts";
import { boardOf, type Maze } from "../maze/maze.ts";
import { checkingMask, type Silhouette } from "../maze/silhouette.ts";
import { finish } from "../run/run.ts";

/** At `weave: 1`, about this share of the cells are crossings. */
const CROSSINGS_PER_CELL = 1 / 6;
/** Slanted and curved cells are traced this finely, unless that takes more than about so many pixels. */
const PIXELS_PER_UNIT = 4;
const MOST_PIXELS = 2 ** 22;
/** Tracing can leave a stray pixel at the point of a cell. */
const SPECK_SHARE = 0.01;

/**
 * Options that make more mazes like one: those of its code or, without a code, its shape, size, outline, floors and keys, and about
 * its share of loops and crossings.
 */
export function optionsLike(maze: Maze): GenerateOptions {
  if (maze.code !== undefined) return recipeOfCode(maze.code);
  const board = boardOf(maze);
  const { open, loops, deadEnds } = statisticsOf(maze);
  const fit = (side: number): number => (board.hasWallTiles ? Math.max(3, side | 1) : side);
  const crossings = (board.links?.all.size ?? 0) - stairsOn(board).length;
  return {
    shape: maze.shape,
    width: fit(board.floors?.width ?? maze.width),
    height: fit(maze.height),
    braid: loops / Math.max(loops + deadEnds, 1),
    weave: isWoven(board) ? Math.min(1, Math.max(0.01, crossings / (CROSSINGS_PER_CELL * open))) : 0,
    ...(board.floors && { floors: board.floors.count }),
    ...(board.hasKeys && { keys: keysOn(board).length }),
    mask: outlineOf(maze),
  };
}

/** The silhouette of a masked maze, as large as one of its floors. */
export function outlineOf(maze: Maze): Silhouette | undefined {
  const whole = boardOf(maze);
  const board = whole.floors === null ? whole : floorAlone(whole, 0);
  if (!board.kinds.includes(MASKED)) return undefined;
  return finish((budget) => checkingMask(traced(board), budget, SPECK_SHARE));
}

/** Square cells take a pixel each. Among tiles, a cell is every other one. */
function traced({ grid, kinds, hasSquareTiles }: Board): Uint8Array[] {
  const { width, height } = grid.extent;
  const scale = hasSquareTiles
    ? 0.5
    : grid.isSquare
      ? 1
      : Math.min(PIXELS_PER_UNIT, Math.sqrt(MOST_PIXELS / (width * height)));
  const middleOf = (pixel: number): number => (pixel + 0.5) / scale;
  return Array.from({ length: Math.floor(height * scale) }, (_, y) =>
    Uint8Array.from({ length: Math.floor(width * scale) }, (_, x) => {
      const position = grid.locate({ x: middleOf(x), y: middleOf(y) });
      return Number(position !== NONE && kinds[position] !== MASKED);
    }),
  );
}
