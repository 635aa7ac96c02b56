import type { Maze } from "@bearings/core";
import { boardOf, createBoard, createMaze, FLOOR, linkTiles, type Size, WALL } from "@bearings/core/internal/maze";
import { badOption } from "../facts/fact.ts";
import { hasPart, type Layout, statesEnds } from "./layout.ts";

/** A generated maze has odd sides and a border. An exercise's grid may have neither. */
export interface Frame {
  /** The size of the maze to generate. */
  readonly carved: Size;
  /** Makes that maze the size that was asked for. */
  fit(maze: Maze): Maze;
}

/** How to generate a grid of `size` for a layout. `size` defaults to `usual`, within the exercise's sides. */
export function frameFor(layout: Layout, given: Size | undefined, usual: Size, hasBorder?: boolean): Frame {
  const { width, height } = given ?? defaultSize(layout, usual);
  if (hasPart(layout, "n") && width !== height) throw badOption("not-square", { width, height });
  const keepsBorder = hasBorder ?? layout.exercise?.border ?? (statesEnds(layout) && Math.min(width, height) >= 5);
  const border = Number(keepsBorder && Math.min(width, height) >= 3);
  const carvedSide = (side: number): number => side - 2 * border + (side % 2) + 1;
  const carved = { width: carvedSide(width), height: carvedSide(height) };
  const isExact = border === 1 && carved.width === width && carved.height === height;
  return { carved, fit: (maze: Maze): Maze => (isExact ? maze : reframe(maze, { width, height }, border)) };
}

function defaultSize(layout: Layout, usual: Size): Size {
  const [least, most] = layout.exercise?.sides ?? [1, Infinity];
  const [width, height] = [usual.width, usual.height].map((side) => Math.min(Math.max(side, least), most));
  return { width: hasPart(layout, "n") ? height : width, height };
}

/**
 * Copies the inside of a maze, with or without a border. If the size leaves a spare row or column, that is wall except
 * for a passage to the far corner.
 */
export function reframe(maze: Maze, { width, height }: Size, border: number): Maze {
  const board = createBoard("blocks", width, height);
  const { kinds } = boardOf(maze);
  const [columns, rows] = [maze.width - 2, maze.height - 2];
  const tileAt = (x: number, y: number): number => (y + border) * width + x + border;
  board.kinds.fill(WALL);
  for (let y = 0; y < rows; y++) {
    const first = (y + 1) * maze.width + 1;
    board.kinds.set(kinds.subarray(first, first + columns), tileAt(0, y));
  }
  const [right, bottom] = [width - 1 - 2 * border, height - 1 - 2 * border];
  if (right === columns) board.kinds[tileAt(right, rows - 1)] = FLOOR;
  if (bottom === rows) board.kinds[tileAt(right, bottom)] = FLOOR;
  linkTiles(board);
  const [start, ...goals] = [maze.start, ...maze.goals].map(({ x, y }) => tileAt(x - 1, y - 1));
  const corner = tileAt(columns - 1, rows - 1);
  return createMaze(board, { start, goals: goals.map((goal) => (goal === corner ? tileAt(right, bottom) : goal)) });
}
