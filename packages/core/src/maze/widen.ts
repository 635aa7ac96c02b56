import { BearingsError } from "../errors/bearings-error.ts";
import { makingNotice } from "../errors/sentences.ts";
import { type Budget, finish, type Steps } from "../run/run.ts";
import { type Board, FLOOR, MASKED, WALL } from "./board.ts";
import { createBoard } from "./create-board.ts";
import { EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, setOf, WEST } from "./directions.ts";
import { stairsOn } from "./floors.ts";
import { keysOn, setKeys } from "./keys.ts";
import { linksOf } from "./links.ts";
import { boardOf, createMaze, type Ends, endsOf, type Maze } from "./maze.ts";
import type { Grid } from "./shapes/grid.ts";

/** The tile that a cell becomes when its thin walls widen into tiles. */
export function tileOfCell(cells: Grid, cell: number): number {
  return (2 * cells.yOf(cell) + 1) * (2 * cells.width + 1) + 2 * cells.xOf(cell) + 1;
}

export function tileEnds(cells: Grid, { start, goals }: Ends): Ends {
  return { start: tileOfCell(cells, start), goals: goals.map((goal) => tileOfCell(cells, goal)) };
}

/** A `blocks` maze as it is, or a `square` maze widened into tiles, with a solid border and with its stairs and keys, but not its costs. */
export function toBlocks(maze: Maze): Maze {
  const board = boardOf(maze);
  if (board.hasWallTiles) return maze;
  if (board.shape !== "square") {
    throw new BearingsError("unsupported", makingNotice("no-form-as-tiles", { shape: board.shape }));
  }
  return createMaze(
    finish((budget) => widen(board, budget)),
    tileEnds(board.grid, endsOf(maze)),
  );
}

export function* widen(cells: Board, budget: Budget): Steps<Board> {
  const { width, height } = cells.grid;
  const tiles = createBoard("blocks", 2 * width + 1, 2 * height + 1);
  const isMasked = cells.kinds.includes(MASKED);
  tiles.kinds.fill(isMasked ? MASKED : WALL);
  for (let y = 0; isMasked && y < height; y++) {
    surroundRow(cells, tiles, y);
    if (budget.spend(width)) yield;
  }
  for (let y = 0; y < height; y++) {
    carveRow(cells, tiles, y);
    if (budget.spend(width)) yield;
  }
  const tileOf = (cell: number): number => tileOfCell(cells.grid, cell);
  const { floors } = cells;
  tiles.floors = floors && { ...floors, width: 2 * floors.width + 1, stride: 2 * floors.stride };
  for (const link of stairsOn(cells)) linksOf(tiles).add({ ...link, from: tileOf(link.from), to: tileOf(link.to) });
  setKeys(
    tiles,
    keysOn(cells).map((key) => ({ ...key, at: tileOf(key.at), doors: key.doors.map(tileOf) })),
  );
  return tiles;
}

/** Under a mask, only the tiles that touch a cell are walls. */
function surroundRow(cells: Board, tiles: Board, y: number): void {
  const { width } = cells.grid;
  for (let cell = y * width; cell < (y + 1) * width; cell++) {
    if (!cells.isFloor(cell)) continue;
    for (let row = -1; row <= 1; row++) {
      const middle = tileOfCell(cells.grid, cell) + row * tiles.grid.width;
      tiles.kinds.fill(WALL, middle - 1, middle + 2);
    }
  }
}

/** 1 if a cell's side is open, else 0. Arithmetic on it avoids branches that a random maze makes unpredictable. */
const opening = (exits: number, side: number): number => (exits >> side) & 1;

const ACROSS = setOf(EAST, WEST);
const DOWN = setOf(NORTH, SOUTH);

/**
 * Each cell gives three tiles: its own, and the gaps to its east and south. A gap's diagonal neighbours are other gaps
 * of its two cells.
 */
function carveRow(cells: Board, { kinds, exits, grid }: Board, y: number): void {
  const { width, height } = cells.grid;
  const last = (y + 1) * width - 1;
  let tile = tileOfCell(cells.grid, y * width);
  for (let cell = y * width; cell <= last; cell++, tile += 2) {
    if (!cells.isFloor(cell)) continue;
    const here = cells.exits[cell];
    const east = cell < last ? cells.exits[cell + 1] : 0;
    const south = y < height - 1 ? cells.exits[cell + width] : 0;
    kinds[tile] = FLOOR;
    exits[tile] = here;
    // WALL - 1 is FLOOR.
    kinds[tile + 1] = WALL - opening(here, EAST);
    exits[tile + 1] =
      opening(here, EAST) *
      (ACROSS |
        (opening(here, NORTH) << NORTH_WEST) |
        (opening(here, SOUTH) << SOUTH_WEST) |
        (opening(east, NORTH) << NORTH_EAST) |
        (opening(east, SOUTH) << SOUTH_EAST));
    kinds[tile + grid.width] = WALL - opening(here, SOUTH);
    exits[tile + grid.width] =
      opening(here, SOUTH) *
      (DOWN |
        (opening(here, WEST) << NORTH_WEST) |
        (opening(here, EAST) << NORTH_EAST) |
        (opening(south, WEST) << SOUTH_WEST) |
        (opening(south, EAST) << SOUTH_EAST));
  }
}
