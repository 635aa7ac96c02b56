import type { Maze } from "@bearings/core";
import { type Board, boardOf, FLOOR, MASKED, WALL } from "@bearings/core/internal/maze";
import {
  type Charset,
  endsOverlay,
  MARKS,
  type MarkStyle,
  type Overlay,
  pictureOf,
  plainText,
  type Row,
  renderRows,
  type Style,
} from "@bearings/render-ascii";
import { captionFor } from "../documents/text-caption.ts";
import { looksDoubled, SOLID, SPACE } from "../reading/tile-width.ts";
import { alongPath, type Markup } from "./markup.ts";

export interface TextOptions extends Markup {
  /** Default: `utf8`. */
  readonly charset?: Charset;
  /** Two columns make a tile look square in a terminal. Default: 1. */
  readonly tileWidth?: 1 | 2;
  /** Turns a styled row into a line. Default: without colour. */
  readonly paint?: (row: Row) => string;
}

/** Each line ends in a newline. */
export function* textLines(maze: Maze, options: TextOptions): Generator<string> {
  const { paint = plainText } = options;
  for (const row of textRows(maze, options)) yield `${paint(row)}\n`;
  const caption = captionFor(maze);
  if (caption !== undefined) yield `${caption}\n`;
}

/** A maze as rows of styled text, drawn so that the text readers find the same walls and ends in it. */
function* textRows(maze: Maze, options: TextOptions): Generator<Row> {
  const board = boardOf(maze);
  const isTiles = maze.shape === "blocks";
  const hasWall = !isTiles || board.kinds.includes(WALL);
  const ends = endsOverlay(maze);
  const isDotted = isTiles && hasBareEdge(board, ends);
  const kindAt = (x: number, y: number): number => (board.kinds[y * maze.width + x] === WALL ? SOLID : SPACE);
  const mustDouble = isTiles && looksDoubled(maze.width, maze.height, kindAt);
  const tileWidth = mustDouble ? 2 : hasWall ? options.tileWidth : 1;

  const floor = isDotted ? "." : " ";
  const substitutes: Partial<Record<Style, string>> = {
    ...(isDotted && { floor, visited: ":" }),
    // Without a wall in the picture, a reader would mistake `*` for one.
    ...(!hasWall && { route: ":", visited: floor }),
    costly: options.searched === undefined && hasWall ? ":" : floor,
  };
  const overlay = overlayOf(board, ends, options);
  for (const row of renderRows(pictureOf(maze, { charset: options.charset ?? "utf8", overlay, tileWidth }))) {
    yield row.map((span) => {
      const substitute = substitutes[span.style];
      if (substitute === undefined) return span;
      return { ...span, text: span.text.replaceAll(MARKS[span.style as MarkStyle], substitute) };
    });
  }
}

function overlayOf(board: Board, ends: Overlay, { path = [], searched }: Markup): Overlay {
  const { grid } = board;
  // A bit a position, because the search's memory is still held while a huge maze is drawn.
  const route = new Uint8Array((grid.size >> 3) + 1);
  alongPath(board, path, (x, y) => {
    const position = grid.positionOf(Math.round(x), Math.round(y));
    route[position >> 3] |= 1 << (position & 7);
  });
  return (position: number): MarkStyle | undefined => {
    const isOnRoute = ((route[position >> 3] >> (position & 7)) & 1) === 1;
    return ends(position) ?? (isOnRoute ? "route" : searched?.[position] ? "visited" : undefined);
  };
}

/** Whether floor drawn as spaces would be lost as indentation, trailing space or a blank line. */
function hasBareEdge({ grid: { width, height }, kinds }: Board, ends: Overlay): boolean {
  if (kinds.includes(MASKED)) return false;
  let hasLeftEdge = false;
  for (let y = 0; y < height; y++) {
    const [first, last] = [y * width, (y + 1) * width - 1];
    if (kinds[last] === FLOOR && ends(last) === undefined) return true;
    hasLeftEdge ||= kinds[first] === WALL;
  }
  return !hasLeftEdge;
}
