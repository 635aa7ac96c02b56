import { IntList } from "../../collections/int-list.ts";
import { countDirections, firstDirection, withoutFirst } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { BEGIN, OPEN } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";

/**
 * Prim's algorithm on frontier cells: take a random cell that touches the maze, and join it to a random neighbour that
 * is already in the maze.
 *
 * Gives a perfect maze that radiates from its first cell, with many short dead ends. Linear time.
 */
export function* prim(carver: Carver): Steps {
  const { grid, random } = carver;
  const frontier = new IntList();

  const admit = (cell: number): void => {
    carver.visit(cell);
    for (let rest = carver.unvisitedNeighbours(cell); rest !== 0; rest = withoutFirst(rest)) {
      const next = grid.step(cell, firstDirection(rest));
      // A cell joins the frontier once: when the first of its neighbours joins the maze.
      if (countDirections(carver.visitedNeighbours(next)) > 1) continue;
      carver.note(OPEN, next, cell);
      frontier.push(next);
    }
  };

  carver.note(BEGIN, carver.origin);
  admit(carver.origin);
  while (frontier.length > 0) {
    const cell = frontier.take(random.below(frontier.length));
    const inwards = carver.pick(carver.visitedNeighbours(cell));
    carver.carve(grid.step(cell, inwards), grid.back(cell, inwards));
    admit(cell);
    if (carver.budget.spend()) yield;
  }
}
