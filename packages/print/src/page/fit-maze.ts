import type { Maze, Point } from "@bearings/core";
import {
  type Board,
  boardOf,
  floorAreas,
  floorBounds,
  floorOf,
  LinkSigns,
  type Size,
} from "@bearings/core/internal/maze";
import { type Box, boundsOf, type Figure, type Ink, type Picture, pictureOf, sizeOf } from "@bearings/render";
import type { Drawing } from "./page.ts";

/** How the mazes of a book are drawn. */
export interface MazeStyle {
  readonly ink: Ink;
  readonly wallWidth?: number;
}

/** A maze as large as its room allows. Its size is in points. */
export interface FittedMaze extends Size {
  /** The points to a cell. */
  readonly scale: number;
  drawingsAround(middle: Point): Drawing[];
}

/** In points, as are all lengths here: 2 cm. */
const WIDEST_CELL = 57;
/** The ends' arrows are at least this long, however fine the maze: 6 mm. */
const SHORTEST_ARROW = 17;
/** What print-on-demand services ask of a line. */
const THINNEST_LINE = 0.75;
/** In a maze too fine for that, lines stop at this share of a cell, or there would be no passages left. */
const MOST_OF_A_CELL = 0.26;
/** Lines stop thickening once a cell is this wide, or a small maze would be all wall. */
const BOLDEST_SCALE = 26;
/** The room between two floors, in cells. */
const FLOOR_GAP = 0.8;

/** Floors lie in one row on their board. Here they fill as many rows as make them largest. */
export function fitMaze(
  maze: Maze,
  room: Size,
  { ink, wallWidth }: MazeStyle,
  solution?: readonly Point[],
): FittedMaze {
  const board = boardOf(maze);
  const floors = canBeParted(board) ? [...floorAreas(board).keys()] : [undefined];
  const shifts = floors.map((floor) => (floor === undefined ? 0 : floorBounds(board, floor).x));
  const arrow = Math.min(SHORTEST_ARROW, room.width / 6, room.height / 6);
  const roundFor = (scale: number): { pictures: Picture[]; frame: Box } => {
    const markSize = arrow / scale;
    const pictures = floors.map((floor) => pictureOf(maze, { solution, ink, wallWidth, markSize, floor }));
    return { pictures, frame: frameOf(pictures, shifts) };
  };
  // The arrows take room from the maze, and their length in cells follows from what is left, so this takes two rounds.
  const draft = roundFor(Math.min(roughScale(maze, room), WIDEST_CELL)).frame;
  const { pictures, frame } = roundFor(gridOf(floors.length, sizeOf(draft), room, WIDEST_CELL).scale);
  const { columns, scale, width, height } = gridOf(floors.length, sizeOf(frame), room, WIDEST_CELL);

  const [across, down] = [sizeOf(frame).width + FLOOR_GAP, sizeOf(frame).height + FLOOR_GAP];
  const drawingsAround = ({ x, y }: Point): Drawing[] =>
    pictures.map(({ layers }, index) => ({
      figures: layers.flatMap(({ name, figures }) =>
        figures.map((figure) => weighted(figure, scale, name === "Walls" && wallWidth !== undefined)),
      ),
      origin: {
        x: x - width / 2 + ((index % columns) * across - frame.left - shifts[index]) * scale,
        y: y - height / 2 + (Math.floor(index / columns) * down - frame.top) * scale,
      },
      scale,
    }));
  return { width, height, scale, drawingsAround };
}

/** The points to a cell that a maze would have in a room, without its arrows and labels. It is quick to work out. */
export function roughScale(maze: Maze, room: Size): number {
  const board = boardOf(maze);
  if (!canBeParted(board)) return gridOf(1, sizeOf(boundsOf(maze)), room).scale;
  return gridOf(floorAreas(board).length, floorBounds(board, 0), room).scale;
}

/** A link that is drawn from one floor to another keeps them side by side. */
const canBeParted = (board: Board): boolean =>
  board.floors !== null &&
  LinkSigns.of(board).links.every(({ from, to }) => floorOf(board, from) === floorOf(board, to));

/** One box that holds each picture, once that is moved left by its shift. So the floors line up, and their stairs too. */
function frameOf(pictures: readonly Picture[], shifts: readonly number[]): Box {
  return {
    left: Math.min(...pictures.map(({ bounds }, index) => bounds.left - shifts[index])),
    top: Math.min(...pictures.map(({ bounds }) => bounds.top)),
    right: Math.max(...pictures.map(({ bounds }, index) => bounds.right - shifts[index])),
    bottom: Math.max(...pictures.map(({ bounds }) => bounds.bottom)),
  };
}

/** The columns in which `count` pictures are largest, and the size in points that they then take together. */
function gridOf(
  count: number,
  each: Size,
  room: Size,
  widestCell: number = Infinity,
): Size & { columns: number; scale: number } {
  const grids = Array.from({ length: count }, (_, fewer) => {
    const columns = count - fewer;
    const width = columns * (each.width + FLOOR_GAP) - FLOOR_GAP;
    const height = Math.ceil(count / columns) * (each.height + FLOOR_GAP) - FLOOR_GAP;
    const scale = Math.min(room.width / width, room.height / height, widestCell);
    return { columns, scale, width: width * scale, height: height * scale };
  });
  return grids.reduce((best, grid) => (grid.scale > best.scale ? grid : best));
}

/** A width that the user chose is never made thinner. */
function weighted(figure: Figure, scale: number, isChosen: boolean): Figure {
  if (figure.lineWidth === undefined) return figure;
  const thinnest = Math.min(THINNEST_LINE / scale, MOST_OF_A_CELL);
  return {
    ...figure,
    lineWidth: Math.max(figure.lineWidth * (isChosen ? 1 : Math.min(1, BOLDEST_SCALE / scale)), thinnest),
  };
}
