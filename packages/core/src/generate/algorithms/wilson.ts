import { IntList } from "../../collections/int-list.ts";
import { NONE } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { BEGIN, ERASE, OPEN, WALK } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";

/**
 * Wilson's algorithm: from each cell outside the maze, walk at random until the maze is hit, erasing every loop that
 * the walk makes, and then carve what is left of the walk.
 *
 * Every perfect maze is equally likely. Expected time is n log n on a grid of about equal sides, and n² on a strip.
 */
export function* wilson(carver: Carver): Steps {
  const { grid, board, budget } = carver;
  const walk = new IntList();
  const isOnWalk = new Uint8Array(grid.size);

  function* walkToMaze(start: number): Steps {
    let from = NONE;
    let cell = start;
    while (!carver.isVisited(cell)) {
      while (isOnWalk[cell] === 1 && walk.last() !== cell) {
        const erased = walk.pop();
        isOnWalk[erased] = 0;
        carver.note(ERASE, erased, walk.last());
      }
      if (isOnWalk[cell] === 0) {
        isOnWalk[cell] = 1;
        walk.push(cell);
        carver.note(WALK, cell, from);
        carver.note(OPEN, cell, from);
      }
      from = cell;
      cell = grid.step(cell, carver.pick(carver.neighbours(cell)));
      if (budget.spend()) yield;
    }
    walk.push(cell);
    carver.note(WALK, cell, from);
  }

  carver.visit(carver.origin);
  carver.note(BEGIN, carver.origin);
  for (let start = 0; start < grid.size; start++) {
    if (board.isFloor(start) && !carver.isVisited(start)) {
      yield* walkToMaze(start);
      for (let cell = walk.pop(); walk.length > 0; ) {
        cell = carver.carve(cell, board.directionTo(cell, walk.pop()));
        carver.visit(cell);
        if (budget.spend()) yield;
      }
    }
    if (budget.spend()) yield;
  }
}
