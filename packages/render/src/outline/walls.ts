import type { Maze } from "@bearings/core";
import {
  type Board,
  boardOf,
  drawnNeighbours,
  type Edge,
  firstDirection,
  includes,
  isWoven,
  MASKED,
  NONE,
  openings,
  passageWalls,
  WALL,
  withoutFirst,
} from "@bearings/core/internal/maze";
import { follow, type Pen } from "./pen.ts";
import { drawStrokes } from "./strokes.ts";

/** A whole maze is merged this many positions at a time, which bounds the memory that it takes. */
const BAND_POSITIONS = 2 ** 16;

/**
 * Outlines the walls of a maze, or only those of some positions, in drawing units of about one cell.
 *
 * Thin walls are long strokes with a gap at each opening: stroke them with round caps and joins. Wall tiles
 * are closed contours: fill them by the even-odd rule.
 */
export function outlineWalls(pen: Pen, maze: Maze, positions?: readonly number[]): void {
  for (const part of wallParts(maze, true, positions)) part(pen);
}

/** The same outline, in parts that each take a moment to draw. Unless `isJoined`, each side is a stroke of its own. */
export function wallParts(maze: Maze, isJoined: boolean, positions?: readonly number[]): ((pen: Pen) => void)[] {
  const { size, extent } = boardOf(maze).grid;
  const draw = (pen: Pen, edges: readonly Edge[]): void => {
    if (isJoined) drawStrokes(pen, edges, extent.width);
    for (const edge of isJoined ? [] : edges) {
      pen.moveTo(edge.from.x, edge.from.y);
      follow(pen, edge);
    }
  };
  if (positions !== undefined) {
    const chosen = new Set(positions);
    const isChosen: Test = (position) => chosen.has(position);
    return [(pen: Pen): void => draw(pen, edgesAmong(maze, chosen, isChosen, isChosen))];
  }
  return Array.from({ length: Math.ceil(size / BAND_POSITIONS) }, (_, index) => (pen: Pen): void => {
    const first = index * BAND_POSITIONS;
    const band = new Int32Array(Math.min(BAND_POSITIONS, size - first)).map((_, offset) => first + offset);
    const isInBand: Test = (position) => position >= first && position < first + band.length;
    const edges = edgesAmong(maze, band, isInBand, () => true);
    draw(pen, edges);
  });
}

function edgesAmong(maze: Maze, some: Iterable<number>, isAmong: Test, isDrawn: Test): Edge[] {
  const board = boardOf(maze);
  return board.hasWallTiles
    ? tileEdges(board, some, isAmong)
    : isWoven(board)
      ? wovenWalls(board, some, openings(maze))
      : thinWalls(board, some, isDrawn, openings(maze));
}

type Test = (position: number) => boolean;

/** A wall between two cells that are both drawn is left to the earlier of them. */
function thinWalls(board: Board, cells: Iterable<number>, isDrawn: Test, gaps: Map<number, number>): Edge[] {
  const { grid, kinds, exits } = board;
  const edges: Edge[] = [];
  for (const cell of cells) {
    if (kinds[cell] === MASKED) continue;
    for (let rest = grid.sides(cell) & ~exits[cell]; rest !== 0; rest = withoutFirst(rest)) {
      const side = firstDirection(rest);
      const other = behind(board, cell, side);
      const isTaken = other !== NONE && other < cell && kinds[other] !== MASKED && isDrawn(other);
      if (!isTaken && gaps.get(cell) !== side) edges.push(grid.edge(cell, side));
    }
  }
  return edges;
}

function wovenWalls(board: Board, cells: Iterable<number>, gaps: Map<number, number>): Edge[] {
  return [...cells].flatMap((cell) => (board.isFloor(cell) ? passageWalls(board, cell, gaps.get(cell)) : []));
}

/** The sides at which the wall tiles among `tiles` stop. */
function tileEdges(board: Board, tiles: Iterable<number>, isAmong: Test): Edge[] {
  const { grid, kinds } = board;
  const edges: Edge[] = [];
  for (const tile of tiles) {
    if (kinds[tile] !== WALL) continue;
    for (let rest = grid.sides(tile); rest !== 0; rest = withoutFirst(rest)) {
      const other = behind(board, tile, firstDirection(rest));
      if (other === NONE || kinds[other] !== WALL || !isAmong(other)) edges.push(grid.edge(tile, firstDirection(rest)));
    }
  }
  return edges;
}

function behind({ grid }: Board, position: number, side: number): number {
  return includes(drawnNeighbours(grid, position), side) ? grid.step(position, side) : NONE;
}
