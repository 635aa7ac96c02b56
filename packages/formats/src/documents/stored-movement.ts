import { BearingsError, type DiagonalRule, type Maze } from "@bearings/core";
import {
  addWays,
  type Board,
  boardOf,
  createMaze,
  DIAGONAL_RULES,
  DIRECTION_NAMES,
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
  diagonals: v.optional(v.picklist(DIAGONAL_RULES)),
  oneWays: v.optional(v.array(v.object({ at: PointSchema, enter: Directions, leave: Directions }))),
  links: v.optional(
    v.array(
      v.object({ from: PointSchema, to: PointSchema, cost: v.optional(v.number()), oneWay: v.optional(v.boolean()) }),
    ),
  ),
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
  if (maze.wrap !== undefined) return { version: 3, ...fields, wrap: maze.wrap };
  return { version: Object.keys(fields).length === 0 ? 1 : 2, ...fields };
}

/** Gives a new board, already of the stored tiling and wrap, its one-way positions and links. */
export function restoreMovement(board: Board, { diagonals = "never", oneWays = [], links = [] }: StoredMovement): void {
  if (diagonals !== "never" && !board.hasCorners) throw refusal("stored-movement", { field: "diagonals" });
  const maze = createMaze(board, { start: 0, goals: [0] });
  const add = (field: string, ways: Parameters<typeof addWays>[1]): void => {
    try {
      addWays(maze, ways);
    } catch (error) {
      throw error instanceof BearingsError ? refusal("stored-movement", { field }) : error;
    }
  };
  for (const [index, rule] of oneWays.entries()) add(`oneWays[${index}]`, { oneWays: [rule], links: [] });
  for (const [index, { from, to, cost = 1, oneWay = false }] of links.entries()) {
    add(`links[${index}]`, { oneWays: [], links: [{ from, to, cost, oneWay }] });
  }
}
