import type { Maze } from "@bearings/core";
import { boardOf, DisjointSets, FLOOR, NONE, WALL } from "@bearings/core/internal/maze";
import { mazeOf, neighboursOf, pointAt, type Tiles } from "../cases/plan.ts";
import { checkMaze, isOnRim, type MazeFault } from "../generators/check-maze.ts";
import { endedWell, type ProgramRun } from "./program-run.ts";
import type { Misstep } from "./review-search.ts";

export interface CarvingReview {
  readonly misstep: Misstep | undefined;
  /** What is wrong with the finished maze, if the program finished it. */
  readonly fault: MazeFault | undefined;
  /** The maze after the last step. Its ends are its first and its last floor tile. */
  readonly product: Maze;
}

/** A maze of just these tiles. */
export function mazeOfTiles(made: Tiles): Maze {
  const ends = [made.tiles.indexOf(FLOOR), made.tiles.lastIndexOf(FLOOR)];
  const [start, goal] = ends.map((tile) => pointAt(made, Math.max(tile, 0)));
  return mazeOf({ ...made, start, goal });
}

/** Checks a generator's steps, which change the tiles of `blank`, and the maze that they make. */
export function reviewCarving(run: ProgramRun, blank: Maze): CarvingReview {
  const { steps, loops = false } = run;
  const { grid, kinds } = boardOf(blank);
  const made: Tiles = { width: blank.width, height: blank.height, tiles: new Uint8Array(grid.size).fill(WALL) };
  const regions = new DisjointSets(grid.size);
  /** Opens a tile, and returns whether that closes a loop. An entrance is never part of a loop. */
  const open = (tile: number): boolean => {
    if (made.tiles[tile] === FLOOR) return false;
    made.tiles[tile] = FLOOR;
    const beside = neighboursOf(made, tile).filter((other) => !isOnRim(made, other) && !isOnRim(made, tile));
    return beside.map((other) => regions.join(tile, other)).includes(false);
  };
  for (const [tile, kind] of kinds.entries()) if (kind === FLOOR) open(tile);

  // A generator that builds walls may break a loop later.
  const checksLoops = !loops && !steps.some(({ kind }) => kind === "build");
  let misstep: Misstep | undefined;
  for (const [index, { kind, x, y }] of steps.entries()) {
    const tile = grid.positionOf(x, y);
    if (tile === NONE) misstep ??= { kind: "outside", index };
    else if (kind === "build") made.tiles[tile] = WALL;
    else if (open(tile) && checksLoops) misstep ??= { kind: "loop", index };
  }
  const isFinished = endedWell(run) && !run.isTruncated && steps.length > 0;
  const fault = isFinished ? checkMaze(made, { asked: made, scale: "tiles", loops }) : undefined;
  return { misstep, fault: fault?.kind === misstep?.kind ? undefined : fault, product: mazeOfTiles(made) };
}
