import type { Board } from "../maze/board.ts";
import type { Movement } from "../movement/movement.ts";
import { Regions } from "./regions.ts";

/** A board's regions with all labelling done and every suspect tested, and so exact until the next edit. */
export function settledRegions(board: Board, movement: Movement): Regions {
  const regions = Regions.of(board, movement);
  regions.label();
  regions.settle(Infinity);
  return regions;
}
