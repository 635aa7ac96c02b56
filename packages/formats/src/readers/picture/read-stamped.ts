import type { Point } from "@bearings/core";
import {
  type Board,
  checkPositionCount,
  createBoard,
  createGrid,
  createMaze,
  innerSides,
  linkTiles,
  listDirections,
  MASKED,
  outerSides,
  positionAt,
  WALL,
} from "@bearings/core/internal/maze";
import { type Hints, type Levels, middleOf, type Pixels, probeGrid, sheetOf } from "@bearings/pictures";
import { middleOfEdge } from "@bearings/render";
import type { Stamp, StampedDrawing } from "../../documents/stamp.ts";
import { restoreMovement } from "../../documents/stored-movement.ts";
import { refusal } from "../../facts/fact.ts";
import { readingOfMaze } from "../../reading/ends.ts";
import type { ReadOptions } from "../../reading/options.ts";
import type { Reading } from "../../reading/reader.ts";
import { checkSize, type Mark } from "../../reading/sketch.ts";
import { buildWalls, pictureOf, plainLevels, readingWith } from "./read-grid.ts";

/** A picture that Bearings wrote, which says where its grid and its ends are. */
export function readStamped(pixels: Pixels, hints: Hints, stamp: Stamp, options: ReadOptions): Reading {
  const { diagonals } = stamp;
  const sheet = sheetOf(pixels, hints);
  const levels = plainLevels(sheet);
  const board = boardFor(stamp, options);
  const start = positionAt(board.grid, stamp.start, "the start");
  const goals = stamp.goals.map((goal: Point) => positionAt(board.grid, goal, "the goal"));
  if ("drawing" in stamp) {
    probeShapes(board, levels, stamp.drawing);
    restoreMovement(board, stamp);
    return { ...readingOfMaze(createMaze(board, { start, goals }), "png", options), diagonals };
  }

  const { columns, rows } = stamp.layout;
  for (let y = 0, position = 0; y < rows.count && stamp.masked; y++) {
    for (let x = 0; x < columns.count; x++, position++) {
      const alpha = pixels.data[4 * (middleOf(rows, y) * pixels.width + middleOf(columns, x)) + 3];
      if (alpha === 0) board.kinds[position] = MASKED;
    }
  }
  const gaps = buildWalls(board, probeGrid(levels, stamp.layout));
  restoreMovement(board, stamp);
  const marks: Mark[] = [start, ...goals].map((position, index) => ({ end: index === 0 ? "start" : "goal", position }));
  const picture = pictureOf(pixels, sheet, stamp.layout, levels);
  return readingWith({ format: "png", board, marks, gaps, notices: [], diagonals }, picture, options);
}

/** A board of the stamp's shape and mask, without walls. */
function boardFor(stamp: Stamp, options: ReadOptions): Board {
  const { shape, width, height } =
    "drawing" in stamp
      ? stamp.drawing
      : { shape: stamp.layout.shape, width: stamp.layout.columns.count, height: stamp.layout.rows.count };
  checkSize(width, height, options);
  checkPositionCount(createGrid(shape, width, height).size, `a ${width}x${height} maze`, options.maxPositions);
  for (const field of ["tiling", "wrap"] as const) {
    if (stamp[field] !== undefined && shape !== "blocks") throw refusal("stored-movement", { field });
  }
  const board = createBoard(shape, width, height, stamp.tiling, stamp.wrap);
  let position = 0;
  for (const [index, length] of stamp.mask?.entries() ?? []) {
    if (index % 2 === 1) board.kinds.fill(MASKED, position, position + length);
    position += length;
  }
  return board;
}

/** Reads the walls of any shape, from the pixel at the middle of each tile, or of each side of a cell. */
function probeShapes(board: Board, { data, width, edge }: Levels, { origin, scale }: StampedDrawing): void {
  const { grid } = board;
  const isWall = ({ x, y }: Point): boolean =>
    data[Math.floor(origin.y + y * scale) * width + Math.floor(origin.x + x * scale)] < edge;
  for (let position = 0; position < grid.size; position++) {
    if (!board.isFloor(position)) continue;
    if (board.hasWallTiles) {
      if (isWall(grid.centre(position))) board.kinds[position] = WALL;
      continue;
    }
    const isOpen = (side: number): boolean => !isWall(middleOfEdge(grid.edge(position, side)));
    for (const side of listDirections(innerSides(board, position))) board.setPassage(position, side, isOpen(side));
    board.hasOpenings ||= listDirections(outerSides(board, position)).some(isOpen);
  }
  if (board.hasWallTiles) linkTiles(board);
}
