import { IntQueue } from "../../collections/int-queue.ts";
import type { Steps } from "../../run/run.ts";
import { CLOSE, OPEN } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";

/**
 * Breadth-first carving: take a cell from a queue, and carve to each of its unvisited neighbours in random order.
 *
 * Tutorials call this a variant of Prim's, but the queue makes it breadth-first search. Every cell ends up as close to
 * the first cell as it would be with no walls, so the route never turns back. Gives a perfect maze in linear time.
 */
export function* breadthFirst(carver: Carver): Steps {
  const queue = new IntQueue();
  carver.visit(carver.origin);
  carver.note(OPEN, carver.origin);
  queue.push(carver.origin);

  while (queue.length > 0) {
    const cell = queue.shift();
    carver.note(CLOSE, cell);
    while (carver.unvisitedNeighbours(cell) !== 0) {
      const next = carver.carve(cell, carver.pick(carver.unvisitedNeighbours(cell)));
      carver.visit(next);
      carver.note(OPEN, next, cell);
      queue.push(next);
    }
    if (carver.budget.spend()) yield;
  }
}
