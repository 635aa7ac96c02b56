import type { Board } from "./board.ts";
import { ALL_DIRECTIONS, listDirections } from "./directions.ts";
import { otherEnd } from "./links.ts";

/**
 * The positions that touch a position in these directions or are linked to it, including walls. An edit can change only
 * moves whose ends are both among the position and its surroundings in all directions.
 */
export function surroundings(board: Board, position: number, directions: number = ALL_DIRECTIONS): number[] {
  const around = listDirections(board.adjacent(position) & directions).map((side) => board.grid.step(position, side));
  for (const link of board.links?.at(position) ?? []) around.push(otherEnd(link, position));
  return around;
}
