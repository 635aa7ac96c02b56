import { finish } from "../run/run.ts";
import { type Board, MASKED } from "./board.ts";
import { firstDirection, listDirections, NONE, only, withoutFirst } from "./directions.ts";
import { Flood } from "./flood.ts";
import { boardOf, endsOf, type Maze } from "./maze.ts";
import { drawnNeighbours } from "./seams.ts";

/** The sides of a position that have another position of the maze behind them. */
export function innerSides({ grid, kinds }: Board, position: number): number {
  if (kinds[position] === MASKED) return 0;
  let sides = drawnNeighbours(grid, position);
  for (let rest = sides; rest !== 0; rest = withoutFirst(rest)) {
    if (kinds[grid.step(position, firstDirection(rest))] === MASKED) sides &= ~only(firstDirection(rest));
  }
  return sides;
}

/** The sides of a position that lie on the maze's outline: the rim of the grid, or the edge of a mask. */
export function outerSides(board: Board, position: number): number {
  return board.kinds[position] === MASKED ? 0 : board.grid.sides(position) & ~innerSides(board, position);
}

/** The outer sides that can be reached from outside the maze. Those around a hole in a mask cannot. */
export function exposedSides(board: Board, position: number): number {
  let sides = outerSides(board, position);
  for (let rest = sides & drawnNeighbours(board.grid, position); rest !== 0; rest = withoutFirst(rest)) {
    const behind = board.grid.step(position, firstDirection(rest));
    if (board.cache(Outside).positions[behind] === 0) sides &= ~only(firstDirection(rest));
  }
  return sides;
}

/**
 * 1 for a masked position that connects to the grid's rim. No edit masks or unmasks a position, so this stays valid.
 */
class Outside {
  readonly positions: Uint8Array;

  constructor({ grid, kinds }: Board) {
    const flood = new Flood(grid, (position) => (kinds[position] === MASKED ? grid.neighbours(position) : 0));
    for (let position = 0; position < grid.size; position++) {
      const isUnseen = kinds[position] === MASKED && flood.reached[position] === 0;
      if (isUnseen && grid.sides(position) !== grid.neighbours(position)) {
        finish((budget) => flood.spread(position, budget));
      }
    }
    this.positions = flood.reached;
  }
}

/** Where drawings leave a gap in a thin outer wall: for each end on the outline, the side that faces most outwards. */
export function openings(maze: Maze): Map<number, number> {
  const board = boardOf(maze);
  const gaps = new Map<number, number>();
  if (!board.hasOpenings) return gaps;
  const { start, goals } = endsOf(maze);
  for (const end of [start, ...goals]) {
    const side = outermostSide(board, end);
    if (side !== NONE) gaps.set(end, side);
  }
  return gaps;
}

function outermostSide(board: Board, position: number): number {
  const { grid } = board;
  const centre = grid.centre(position);
  // The vertical counts for more, so that a corner cell opens at the top or the bottom.
  const outwardX = centre.x / grid.extent.width - 0.5;
  const outwardY = 1.5 * (centre.y / grid.extent.height - 0.5);
  const outwardness = (direction: number): number => {
    const { from, to } = grid.edge(position, direction);
    return ((from.x + to.x) / 2 - centre.x) * outwardX + ((from.y + to.y) / 2 - centre.y) * outwardY;
  };
  return listDirections(exposedSides(board, position)).sort((a, b) => outwardness(b) - outwardness(a))[0] ?? NONE;
}
