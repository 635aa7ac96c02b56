import type { DiagonalRule, Point } from "@bearings/core";
import { type Board, crossesSeam, directionUnder, linkTaken, NONE } from "@bearings/core/internal/maze";

/** What goes into a file beside the maze itself. */
export interface Markup {
  /** Each point is joined to the next by a straight line, so waypoints will do. */
  readonly path?: readonly Point[];
  /** Not 0 for each position that a search expanded. */
  readonly searched?: Uint8Array;
  /** The rule for diagonal steps, which `json` and `png` keep. */
  readonly diagonals?: DiagonalRule;
  /** Of thin walls in a picture, as a share of a cell. */
  readonly wallWidth?: number;
  /** The doors and the unit size of the playground's sandbox, which only `json` keeps. */
  readonly sandbox?: string;
}

/**
 * Visits a point of a path for each position that it advances along its steeper axis. Of a jump
 * over a link or a joined edge it visits only the ends, as it does of any step where columns and rows are not straight lines.
 * Of an underpass it leaves out what lies under the crossing.
 */
export function alongPath(board: Board, path: readonly Point[], visit: (x: number, y: number) => void): void {
  const { grid } = board;
  for (let index = 1; index < path.length; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const link = linkTaken(board, grid.positionOf(from.x, from.y), grid.positionOf(to.x, to.y));
    const isUnder = link !== undefined && directionUnder(board, link) !== NONE;
    const isSeam = crossesSeam(board, grid.positionOf(from.x, from.y), grid.positionOf(to.x, to.y));
    const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
    const steps = (link !== undefined && !isUnder) || isSeam || !grid.isSquare ? 1 : length;
    for (let step = 0; step <= steps; step++) {
      if (isUnder && Math.abs(step / steps - 0.5) <= 0.25) continue;
      visit(from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps);
    }
  }
}
