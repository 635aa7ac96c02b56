import type { Maze, Point } from "@bearings/core";
import { boardOf, endsOf, FLOOR } from "@bearings/core/internal/maze";
import { badOption } from "../facts/fact.ts";
import { cornersOf, hasBorder } from "../layouts/corners.ts";
import { reframe } from "../layouts/frame.ts";
import { hasPart, type Layout, type NumberName, statesEnds } from "../layouts/layout.ts";
import { tilesOf } from "../layouts/tiles.ts";

/** A `blocks` maze, tile for tile, as the lines of a file in a layout. The layout holds its first goal. */
export function layoutLines(tiles: Maze, layout: Layout): Generator<string> {
  const { width, height } = tiles;
  if (hasPart(layout, "n") && width !== height) throw badOption("not-square", { width, height });
  return linesOf(tiles, layout);
}

/** An exercise whose ends are the corners has no border, so a maze that runs between its inner corners loses its own. */
export function fittedTo(layout: Layout, tiles: Maze): Maze {
  const board = boardOf(tiles);
  if (statesEnds(layout) || !hasBorder(board) || !holdsEnds(tiles, layout)) return tiles;
  return reframe(tiles, { width: tiles.width - 2, height: tiles.height - 2 }, 0);
}

/** Whether a reader of the layout would find the maze's ends. */
export function holdsEnds(tiles: Maze, layout: Layout): boolean {
  const board = boardOf(tiles);
  const { start, goals } = endsOf(tiles);
  const corners = cornersOf(board);
  const areMarked =
    layout.tiles?.ends !== undefined &&
    hasPart(layout, "grid") &&
    !goals.includes(start) &&
    [start, ...goals].every((end) => board.isFloor(end));
  const holdsStart = hasPart(layout, "sr") || areMarked || start === corners.start;
  return holdsStart && goals.length === 1 && (hasPart(layout, "gr") || areMarked || goals[0] === corners.goals[0]);
}

function* linesOf(tiles: Maze, layout: Layout): Generator<string> {
  const { width, height, start, goals } = tiles;
  const { base } = layout;
  const board = boardOf(tiles);
  const numbers: Record<NumberName, number> = {
    ...{ h: height, w: width, n: height },
    ...{ sr: start.y + base, sc: start.x + base, gr: goals[0].y + base, gc: goals[0].x + base },
    k: hasPart(layout, "k") ? width * height - board.count(FLOOR) : 0,
  };
  for (const line of layout.lines) {
    if (line.block === "grid") yield* gridRows(tiles, layout);
    else if (line.block === "walls") yield* wallLines(tiles, base);
    else if (line.block === undefined) {
      yield line.texts.map((text, index) => `${text}${numbers[line.numbers[index]] ?? ""}`).join("");
    }
  }
}

function* gridRows(maze: Maze, { tiles = tilesOf("#.") }: Layout): Generator<string> {
  const { kinds } = boardOf(maze);
  const { width, height } = maze;
  const { wall, floor, ends = [], separator } = tiles;
  const marked: readonly Point[] = [maze.start, maze.goals[0]];
  for (let y = 0; y < height; y++) {
    const row = Array.from(kinds.subarray(y * width, (y + 1) * width), (kind) => (kind === FLOOR ? floor : wall));
    for (const [index, mark] of ends.entries()) {
      if (marked[index].y === y && row[marked[index].x] === floor) row[marked[index].x] = mark;
    }
    yield row.join(separator);
  }
}

function* wallLines(maze: Maze, base: number): Generator<string> {
  const { kinds } = boardOf(maze);
  for (let tile = 0; tile < kinds.length; tile++) {
    if (kinds[tile] !== FLOOR) yield `${Math.floor(tile / maze.width) + base} ${(tile % maze.width) + base}`;
  }
}
