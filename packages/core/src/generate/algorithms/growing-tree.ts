import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { BACKTRACK, OPEN } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";

/**
 * The growing tree: keep a list of active cells, carve from one of them to an unvisited neighbour, and drop it when it
 * has none. Always choosing the newest would be the backtracker, and always a random one would be close to Prim's.
 * This one tosses a coin between the two.
 *
 * Gives a perfect maze with both corridors and clusters, in linear time.
 */
export function* growingTree(carver: Carver): Steps {
  const { random } = carver;
  const active = new ActiveCells();
  carver.visit(carver.origin);
  carver.note(OPEN, carver.origin);
  active.add(carver.origin);

  while (active.count > 0) {
    let slot = active.slots.length - 1;
    if (random.coin()) {
      do slot = random.below(active.slots.length);
      while (active.slots.get(slot) === NONE);
    }
    const cell = active.slots.get(slot);
    const choices = carver.unvisitedNeighbours(cell);
    if (choices === 0) {
      active.drop(slot);
      carver.note(BACKTRACK, cell);
    } else {
      const next = carver.carve(cell, carver.pick(choices));
      carver.visit(next);
      carver.note(OPEN, next, cell);
      active.add(next);
    }
    if (carver.budget.spend()) yield;
  }
}

/**
 * The active cells, oldest first. Dropping one leaves a gap, since shifting the rest would take quadratic time in all.
 */
class ActiveCells {
  /** Each slot holds a cell or NONE. The last is never NONE, and at least half of them hold a cell. */
  readonly slots: IntList = new IntList();
  count = 0;

  add(cell: number): void {
    this.slots.push(cell);
    this.count++;
  }

  drop(slot: number): void {
    const { slots } = this;
    slots.set(slot, NONE);
    this.count--;
    while (slots.length > 0 && slots.last() === NONE) slots.pop();
    if (slots.length <= 2 * this.count) return;
    const cells = slots.view().filter((cell) => cell !== NONE);
    slots.length = 0;
    for (const cell of cells) slots.push(cell);
  }
}
