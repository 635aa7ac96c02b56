import type { Board } from "./board.ts";
import { ALL_DIRECTIONS, listDirections } from "./directions.ts";
import { otherEnd } from "./links.ts";

/**
 * The positions that touch one in these directions or are linked to it, walls or not. In all directions, they and the
 * position hold both ends of every move that an edit there can change.
 */
export function surroundings(board: Board, position: number, directions: number = ALL_DIRECTIONS): number[] {
  const around = listDirections(board.adjacent(position) & directions).map((side) => board.grid.step(position, side));
  for (const link of board.links?.at(position) ?? []) around.push(otherEnd(link, position));
  return around;
}
