import type { Board } from "./board.ts";
import { directionOf, includes, NONE, only, opposite, STRAIGHT_DIRECTIONS, setOf } from "./directions.ts";
import { type BoardLink, otherEnd } from "./links.ts";

/*
 * In a weave maze one passage runs under another. The one on top is a straight corridor through a cell, the crossing.
 * The one below, the underpass, is a link between the cells on either side. Nothing else is stored, so whatever keeps
 * a maze's walls and links keeps its crossings.
 */

/** An underpass is two cells long. */
export const UNDERPASS_COST = 2;

/** The direction in which a link leads under a crossing from one of its ends, or NONE if it is no underpass. */
export function directionUnder(board: Board, link: BoardLink, end: number = link.from): number {
  const { grid, exits } = board;
  if (board.hasWallTiles || !grid.isSquare || link.oneWay || link.cost !== UNDERPASS_COST) return NONE;
  const other = otherEnd(link, end);
  const [across, down] = [grid.xOf(other) - grid.xOf(end), grid.yOf(other) - grid.yOf(end)];
  if (across * down !== 0 || Math.abs(across + down) !== 2) return NONE;
  const direction = directionOf(across / 2, down / 2);
  const over = STRAIGHT_DIRECTIONS & ~setOf(direction, opposite(direction));
  return exits[grid.step(end, direction)] === over ? direction : NONE;
}

/** The directions in which an underpass leaves a cell. */
export function underpassesFrom(board: Board, cell: number): number {
  let directions = 0;
  if (board.links === null) return directions;
  for (const link of board.links.at(cell)) {
    const direction = directionUnder(board, link, cell);
    if (direction !== NONE) directions |= only(direction);
  }
  return directions;
}

/** Whether any passage runs under another. */
export function isWoven(board: Board): boolean {
  if (board.hasWallTiles || board.links === null) return false;
  for (const link of board.links.all) if (directionUnder(board, link) !== NONE) return true;
  return false;
}

/** The link that a route takes from one position to the next, or undefined if it takes an ordinary step. */
export function linkTaken(board: Board, from: number, to: number): BoardLink | undefined {
  const link = board.links
    ?.at(from)
    .find((each) => otherEnd(each, from) === to && (each.from === from || !each.oneWay));
  if (link === undefined) return undefined;
  const direction = board.directionTo(from, to);
  return direction !== NONE && includes(board.exits[from], direction) ? undefined : link;
}

/** Whether any link is not an underpass. */
export function hasJumps(board: Board): boolean {
  for (const link of board.links?.all ?? []) if (directionUnder(board, link) === NONE) return true;
  return false;
}
