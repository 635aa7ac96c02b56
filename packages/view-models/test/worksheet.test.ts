import { fromCosts, generate, neighbours } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { expect, it } from "vitest";
import { problemOn, WORKSHEET_SOLVERS, worksheetMazes } from "../src/watch/index.ts";

/** A student with a pencil, who follows the rules on the page and knows nothing else. */
function byThePrintedRules(maze, solver) {
  const board = boardOf(maze);
  const [goal] = maze.goals;
  const idOf = ({ x, y }) => y * maze.width + x;
  const estimate = ({ x, y }) =>
    solver === "astar" ? (Math.abs(x - goal.x) + Math.abs(y - goal.y)) * board.leastCost : 0;
  const list = [{ ...maze.start, g: 0 }];
  const best = new Map([[idOf(maze.start), 0]]);
  const numbered = [];
  while (list.length > 0 && numbered.at(-1) !== idOf(goal)) {
    const least = list
      .toReversed()
      .sort((a, b) => a.g + estimate(a) - b.g - estimate(b) || estimate(a) - estimate(b))[0];
    const [square] = list.splice(solver === "bfs" ? 0 : solver === "dfs" ? -1 : list.indexOf(least), 1);
    if (numbered.includes(idOf(square))) continue;
    numbered.push(idOf(square));
    for (const [dx, dy] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ]) {
      const next = neighbours(maze, { x: square.x, y: square.y }).find(
        ({ x, y }) => x === square.x + dx && y === square.y + dy,
      );
      if (next === undefined) continue;
      const g = square.g + board.costOf(idOf(next));
      const isAdded =
        solver === "dfs"
          ? !numbered.includes(idOf(next))
          : !best.has(idOf(next)) || (solver !== "bfs" && g < best.get(idOf(next)));
      if (!isAdded) continue;
      best.set(idOf(next), g);
      list.push({ ...next, g });
    }
  }
  return numbered;
}

const orderIn = (maze, solver) => problemOn(maze, solver).visits.map(({ position }) => position);

it.each(WORKSHEET_SOLVERS)("the key for %s is what the printed rules give", (solver) => {
  for (const shape of ["square", "blocks"]) {
    for (const maze of worksheetMazes({ shape, seed: 1 }, 40))
      expect(orderIn(maze, solver)).toEqual(byThePrintedRules(maze, solver));
  }
});

it.each(["dijkstra", "astar"])("and so it is for %s on ground with costs", (solver) => {
  const row = fc.array(fc.constantFrom(2, 2, 3, 4, 9), { minLength: 5, maxLength: 5 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 2, maxLength: 5 }), (rows) => {
      expect(orderIn(fromCosts(rows), solver)).toEqual(byThePrintedRules(fromCosts(rows), solver));
    }),
  );
});

it("the key shows g and h, and the route", () => {
  const { visits } = problemOn(
    fromCosts([
      [1, 5],
      [1, 1],
    ]),
    "astar",
  );
  expect(visits).toEqual([
    { position: 0, sum: "0+2", isOnRoute: true },
    { position: 2, sum: "1+1", isOnRoute: true },
    { position: 3, sum: "2+0", isOnRoute: true },
  ]);
});

it("refuses a maze that the rules do not cover", () => {
  for (const options of [{ shape: "hex", width: 5 }, { width: 23 }, { weave: 1, width: 8 }]) {
    expect(() => problemOn(generate(options), "bfs")).toThrow(/sides of at most 21/);
  }
});
