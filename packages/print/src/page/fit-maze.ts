import type { Maze, Point } from "@bearings/core";
import type { Size } from "@bearings/core/internal/maze";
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

export function fitMaze(
  maze: Maze,
  room: Size,
  { ink, wallWidth }: MazeStyle,
  solution?: readonly Point[],
): FittedMaze {
  const scaleFor = (bounds: Box): number =>
    Math.min(room.width / sizeOf(bounds).width, room.height / sizeOf(bounds).height, WIDEST_CELL);
  const arrow = Math.min(SHORTEST_ARROW, room.width / 6, room.height / 6);
  const pictureFor = (bounds: Box): Picture =>
    pictureOf(maze, { solution, ink, wallWidth, markSize: arrow / scaleFor(bounds) });
  // The arrows take room from the maze, and their length in cells follows from what is left, so this takes two rounds.
  const { bounds, layers } = pictureFor(pictureFor(boundsOf(maze)).bounds);
  const scale = scaleFor(bounds);
  const [width, height] = [sizeOf(bounds).width * scale, sizeOf(bounds).height * scale];
  const drawingsAround = ({ x, y }: Point): Drawing[] => [
    {
      figures: layers.flatMap(({ name, figures }) =>
        figures.map((figure) => weighted(figure, scale, name === "Walls" && wallWidth !== undefined)),
      ),
      origin: { x: x - width / 2 - bounds.left * scale, y: y - height / 2 - bounds.top * scale },
      scale,
    },
  ];
  return { width, height, scale, drawingsAround };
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
