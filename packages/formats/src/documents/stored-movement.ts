import { addKey, addLink, BearingsError, type DiagonalRule, keysOf, type Maze, setOneWay } from "@bearings/core";
import {
  type Board,
  boardOf,
  createMaze,
  DIAGONAL_RULES,
  DIRECTION_NAMES,
  floorsFit,
  TILINGS,
  WRAPS,
  waysOf,
} from "@bearings/core/internal/maze";
import * as v from "valibot";
import { refusal } from "../facts/fact.ts";

export const PointSchema = v.object({ x: v.number(), y: v.number() });

const Directions = v.optional(v.pipe(v.array(v.picklist(DIRECTION_NAMES)), v.readonly()));

/** What versions 2 and 3 added to the maze file and to a picture's stamp. Each field is left out while it says nothing. */
export const MovementSchema = v.object({
  tiling: v.optional(v.picklist(TILINGS)),
  wrap: v.optional(v.picklist(WRAPS)),
  /**
   * The number of floors, and the width of each in columns. They are evenly spaced from the first column to the last.
   */
  floors: v.optional(v.object({ count: v.number(), width: v.number() })),
  diagonals: v.optional(v.picklist(DIAGONAL_RULES)),
  oneWays: v.optional(v.array(v.object({ at: PointSchema, enter: Directions, leave: Directions }))),
  links: v.optional(
    v.array(
      v.object({ from: PointSchema, to: PointSchema, cost: v.optional(v.number()), oneWay: v.optional(v.boolean()) }),
    ),
  ),
  keys: v.optional(v.array(v.object({ letter: v.optional(v.string()), at: PointSchema, doors: v.array(PointSchema) }))),
});

export type StoredMovement = v.InferOutput<typeof MovementSchema>;

/** A reader drops the fields that it does not know, so a file has the version that added the newest of its fields. */
export function storedMovement(maze: Maze, diagonals: DiagonalRule = "never"): { version: 1 | 2 | 3 } & StoredMovement {
  const board = boardOf(maze);
  const { oneWays, links } = waysOf(board);
  const fields: StoredMovement = {
    ...(maze.tiling !== undefined && { tiling: maze.tiling }),
    ...(diagonals !== "never" && board.hasCorners && { diagonals }),
    ...(oneWays.length > 0 && { oneWays: [...oneWays] }),
    ...(links.length > 0 && { links: links.map(({ oneWay, ...link }) => (oneWay ? { ...link, oneWay } : link)) }),
  };
  const newest: StoredMovement = {
    ...(maze.wrap !== undefined && { wrap: maze.wrap }),
    ...(board.floors !== null && { floors: { count: board.floors.count, width: board.floors.width } }),
    ...(board.hasKeys && { keys: keysOf(maze).map(({ letter, at, doors }) => ({ letter, at, doors: [...doors] })) }),
  };
  if (Object.keys(newest).length > 0) return { version: 3, ...fields, ...newest };
  return { version: Object.keys(fields).length === 0 ? 1 : 2, ...fields };
}

/** Gives a new board, already of the stored tiling, wrap and mask, its floors, one-way positions, links and keys. */
export function restoreMovement(board: Board, stored: StoredMovement): void {
  const { diagonals = "never", floors, oneWays = [], links = [], keys = [] } = stored;
  if (diagonals !== "never" && !board.hasCorners) throw refusal("stored-movement", { field: "diagonals" });
  if (floors !== undefined) restoreFloors(board, floors);
  const maze = createMaze(board, { start: 0, goals: [0] });
  const addEach = <Item>(field: string, items: readonly Item[], add: (item: Item) => unknown): void => {
    for (const [index, item] of items.entries()) {
      try {
        add(item);
      } catch (error) {
        throw error instanceof BearingsError ? refusal("stored-movement", { field: `${field}[${index}]` }) : error;
      }
    }
  };
  addEach("oneWays", oneWays, ({ at, ...rule }) => setOneWay(maze, at, rule));
  addEach("links", links, (link) => addLink(maze, link));
  addEach("keys", keys, (key) => addKey(maze, key));
}

function restoreFloors(board: Board, { count, width }: { count: number; width: number }): void {
  const floors = { count, width, stride: (board.grid.width - width) / (count - 1) };
  if (!floorsFit(board, floors)) throw refusal("stored-movement", { field: "floors" });
  board.floors = floors;
}
