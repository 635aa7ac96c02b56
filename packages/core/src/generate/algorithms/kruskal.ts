import { DisjointSets } from "../../collections/disjoint-sets.ts";
import { IntList } from "../../collections/int-list.ts";
import { firstDirection, withoutFirst } from "../../maze/directions.ts";
import { shuffling } from "../../random/shuffle.ts";
import type { Steps } from "../../run/run.ts";
import { REJECT } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";
import { MOST_CELLS_IN_CACHE, settleInBands } from "../settle-in-bands.ts";

/**
 * Kruskal's algorithm: go through the walls in random order, and open each one whose two cells are not yet connected.
 *
 * Gives a perfect maze with an even texture. Almost linear time, thanks to union-find.
 */
export function* kruskal(carver: Carver): Steps {
  const { grid, random, budget } = carver;

  // A wall is stored as cell * 8 + direction, from the lower-numbered of its two cells.
  const walls = new IntList(2 * grid.size);
  for (let cell = 0; cell < grid.size; cell++) {
    for (let rest = carver.neighbours(cell); rest !== 0; rest = withoutFirst(rest)) {
      const direction = firstDirection(rest);
      if (grid.step(cell, direction) > cell) walls.push(cell * 8 + direction);
    }
    if (budget.spend()) yield;
  }
  yield* shuffling(walls.view(), random, budget);

  const regions = new DisjointSets(grid.size);
  // This line is only an optimisation: the maze is the same without it.
  if (grid.size > MOST_CELLS_IN_CACHE && !carver.isWatched) yield* settleInBands(carver, walls, regions);
  while (walls.length > 0) {
    const wall = walls.pop();
    const cell = wall >> 3;
    const direction = wall & 7;
    const next = grid.step(cell, direction);
    if (regions.join(cell, next)) carver.carve(cell, direction);
    else carver.note(REJECT, next, cell);
    if (budget.spend()) yield;
  }
}
