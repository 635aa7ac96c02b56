import type { IntList } from "../../collections/int-list.ts";
import { directionOf, NONE, opposite } from "../../maze/directions.ts";
import type { Search } from "../engine/search.ts";
import { BY_CORRIDOR, HEADING, NO_HEADING } from "./jump-list.ts";
import type { JumpPoints } from "./jump-points.ts";
import type { JumpRules } from "./jump-rules.ts";

/**
 * The tiles from the start to a jump point: the ends of its jumps, and the bends of its corridors. Where there are links,
 * two tiles far apart would be taken for one, and so it is every tile.
 */
export function routeOfJumps(
  { board, grid, tree, moves }: Search,
  points: JumpPoints,
  rules: JumpRules,
  end: number,
): IntList {
  const { route } = tree;
  const { hasLinks, exits } = board;
  const offsets = grid.offsets as Int32Array;
  route.length = 0;
  for (let point = end; point !== NONE; point = points.parents[point]) {
    const arrival = points.arrivals[point];
    let tile = points.tiles[point];
    route.push(tile);
    if (arrival & NO_HEADING || !(hasLinks || arrival & BY_CORRIDOR)) continue;
    const origin = points.tiles[points.parents[point]];
    let back = opposite(arrival & HEADING);
    for (tile += offsets[back]; tile !== origin; tile += offsets[back]) {
      const before = back;
      if (arrival & BY_CORRIDOR) back = rules.corridor[256 * back + exits[tile]];
      else
        back = backAlongCanonicalRoute(
          grid.xOf(origin) - grid.xOf(tile),
          grid.yOf(origin) - grid.yOf(tile),
          moves.movement.diagonals !== "never",
        );
      if (hasLinks || back !== before) route.push(tile);
    }
  }
  route.reverse();
  return route;
}

/** Backwards, a canonical route first runs straight, and then sweeps. */
function backAlongCanonicalRoute(across: number, down: number, hasDiagonals: boolean): number {
  const lead = hasDiagonals ? Math.abs(across) - Math.abs(down) : Math.abs(across) - 0.5;
  return directionOf(lead >= 0 ? Math.sign(across) : 0, lead <= 0 ? Math.sign(down) : 0);
}
