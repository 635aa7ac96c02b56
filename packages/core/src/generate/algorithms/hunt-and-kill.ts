import { firstDirection, withoutFirst } from "../../maze/directions.ts";
import type { Steps } from "../../run/run.ts";
import { BEGIN, HUNT } from "../../run/trace.ts";
import type { Carver } from "../carver.ts";

/**
 * Hunt and kill: carve a random walk until it has no unvisited neighbour. Then hunt, row by row, for the first
 * unvisited cell that touches the maze, join it, and walk on from there.
 *
 * Gives a perfect maze much like the backtracker's, with no stack. The hunt resumes where it left off, which makes the
 * time linear; starting each hunt from the top would make it quadratic.
 */
export function* huntAndKill(carver: Carver): Steps {
  const { grid, budget } = carver;
  /** No unvisited cell before this one touches the maze. */
  let hunter = 0;

  const visit = (cell: number): void => {
    carver.visit(cell);
    for (let rest = carver.unvisitedNeighbours(cell); rest !== 0; rest = withoutFirst(rest)) {
      hunter = Math.min(hunter, grid.step(cell, firstDirection(rest)));
    }
  };

  let cell = carver.origin;
  carver.note(BEGIN, cell);
  visit(cell);
  while (hunter < grid.size) {
    const choices = carver.unvisitedNeighbours(cell);
    if (choices !== 0) {
      cell = carver.carve(cell, carver.pick(choices));
      visit(cell);
    } else if (carver.isVisited(hunter) || carver.visitedNeighbours(hunter) === 0) {
      hunter++;
    } else {
      const inwards = carver.pick(carver.visitedNeighbours(hunter));
      cell = carver.carve(grid.step(hunter, inwards), grid.back(hunter, inwards), HUNT);
      visit(cell);
    }
    if (budget.spend()) yield;
  }
}
