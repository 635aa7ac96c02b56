import type { IntList } from "../../collections/int-list.ts";
import { directionOf, NONE, opposite } from "../../maze/directions.ts";
import { hasPlainRoutes } from "../route.ts";
import type { Search } from "../search.ts";
import { BY_CORRIDOR, HEADING, NO_HEADING } from "./jump-list.ts";
import { jumpRulesFor } from "./jump-rules.ts";

/**
 * The route from the start to a jump point, as the ends of its jumps and the bends of its corridors. Unless
 * `hasPlainRoutes`, it lists every tile, because two tiles far apart could be mistaken for the ends of a link.
 */
export function routeOfJumps({ board, grid, labels, scratch, query }: Search, end: number): IntList {
  const { route } = scratch;
  const { corridor } = jumpRulesFor(query.movement);
  const needsSteps = !hasPlainRoutes(query);
  const hasDiagonals = query.movement.diagonals !== "never";
  route.length = 0;
  for (let point = end; point !== NONE; point = labels.parentOf(point)) {
    const arrival = labels.tagOf(point);
    route.push(point);
    if (arrival & NO_HEADING || !(needsSteps || arrival & BY_CORRIDOR)) continue;
    const origin = labels.parentOf(point);
    let back = opposite(arrival & HEADING);
    for (let tile = grid.step(point, back); tile !== origin; tile = grid.step(tile, back)) {
      const before = back;
      if (arrival & BY_CORRIDOR) back = corridor[256 * back + board.exits[tile]];
      else
        back = backAlongCanonicalRoute(
          grid.xOf(origin) - grid.xOf(tile),
          grid.yOf(origin) - grid.yOf(tile),
          hasDiagonals,
        );
      if (needsSteps || back !== before) route.push(tile);
    }
  }
  route.reverse();
  return route;
}

/** The direction of the step back along a canonical route, which in reverse runs straight first and then sweeps. */
function backAlongCanonicalRoute(across: number, down: number, hasDiagonals: boolean): number {
  const lead = hasDiagonals ? Math.abs(across) - Math.abs(down) : Math.abs(across) - 0.5;
  return directionOf(lead >= 0 ? Math.sign(across) : 0, lead <= 0 ? Math.sign(down) : 0);
}
