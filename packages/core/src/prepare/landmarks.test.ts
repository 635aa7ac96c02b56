import { expect, it, vi } from "vitest";
import { onWorlds } from "../../test/random-worlds.ts";
import { expectRoute } from "../../test/reference-world.ts";
import {
  createRandom,
  fromCosts,
  generate,
  prepare,
  setCost,
  setWall,
  solve,
  startPrepare,
  toMatrix,
} from "../index.ts";
import { Regions } from "../search/regions.ts";
import { BitRows } from "../solve/jump/bit-rows.ts";

/** A maze with loops whose floor costs 1, 3 or 5. */
function terrain(width) {
  const random = createRandom(width);
  return fromCosts(
    toMatrix(generate({ width, braid: 0.4 })).map((row) =>
      row.map((wall) => (wall ? Infinity : random.pick([1, 3, 5]))),
    ),
  );
}

function cellsOf(maze) {
  const random = createRandom(1);
  return () => ({ x: 2 * random.int(maze.width >> 1) + 1, y: 2 * random.int(maze.height >> 1) + 1 });
}

it("is exact on worlds that change while it is prepared, and between its queries", () => {
  onWorlds(
    150,
    (test) => {
      const run = startPrepare(test.map, test.rules);
      let planner = run.advance(50);
      for (; planner === undefined; planner = run.advance(400)) test.edit(test.random.int(2));
      for (let round = 0; round < 6; round++, test.edit()) {
        const query = test.query();
        expectRoute(planner.solve(query), test.reference(query));
      }
    },
    { side: 14 },
  );
});

it("keeps within its tolerance, prepared or not, and says that the route may not be the cheapest", () => {
  onWorlds(
    150,
    (test) => {
      const planner = prepare(test.map, test.rules);
      for (let round = 0; round < 3; round++, test.edit()) {
        const query = { ...test.query(), tolerance: test.random.pick([0.05, 0.3, 2]) };
        for (const result of [
          planner.solve(query),
          solve(test.map, query),
          solve(test.map, { ...query, solver: "astar" }),
        ]) {
          expectRoute(result, test.reference(query), 1 + query.tolerance);
          expect(result.shortest).toBe(false);
        }
      }
    },
    { side: 16 },
  );
});

it("does not let a tolerance push the only route over maxCost", () => {
  const swamp = fromCosts([
    [1, 3, 3, 1],
    [1, 1, 1, 1],
  ]);
  const query = { from: { x: 0, y: 0 }, to: { x: 3, y: 0 }, tolerance: 5 };
  expect(solve(swamp, query).cost).toBe(7);
  expect(solve(swamp, { ...query, maxCost: 5 }).cost).toBe(5);
});

it("spares most of the search on terrain, also while doors swing and repairs are unfinished", () => {
  const maze = terrain(201);
  const cell = cellsOf(maze);
  const doors = Array.from({ length: 12 }, cell).map(({ x, y }) => ({ x: x + 1, y }));
  const planner = prepare(maze);
  const visited = { planner: 0, plain: 0 };
  for (let round = 0; round < 60; round++) {
    for (const door of doors.slice(round % 9, (round % 9) + 4)) setWall(maze, door, round % 2 === 1);
    const query = { from: cell(), to: cell() };
    const [quick, plain] = [planner.solve(query), solve(maze, query)];
    expect(quick.cost).toBe(plain.cost);
    visited.planner += quick.visited;
    visited.plain += plain.visited;
  }
  expect(visited.planner).toBeLessThan(visited.plain / 4);
});

it("stays exact after more edits than it can follow, and with costs far apart", () => {
  const maze = terrain(61);
  const cell = cellsOf(maze);
  const planner = prepare(maze);
  const random = createRandom(2);
  for (const costs of [
    [0.01, 2],
    [1, 1e13],
    [1e-9, 1],
  ]) {
    for (let edit = 0; edit < 3000; edit++) setCost(maze, cell(), random.pick(costs));
    for (let round = 0; round < 20; round++) {
      const query = { from: cell(), to: cell() };
      expect(planner.solve(query).cost / solve(maze, { ...query, solver: "dijkstra" }).cost || 1).toBeCloseTo(1, 12);
    }
  }
});

it("prepares within a budget, and gives what prepare gives", () => {
  const maze = generate({ width: 101, braid: 0.3 });
  const run = startPrepare(maze);
  let worst = 0;
  let planner = run.advance(200);
  while (planner === undefined) {
    const before = run.stepsTaken;
    planner = run.advance(200);
    worst = Math.max(worst, run.stepsTaken - before);
  }
  expect(worst).toBeLessThan(400);
  expect(planner.solve()).toEqual({ ...prepare(maze).solve(), solver: "index" });
});

it("leaves nothing for its first query to read the whole map for", () => {
  const maze = generate({ width: 101, braid: 0.3 });
  setCost(maze, { x: 1, y: 1 }, 3);
  const planner = prepare(maze);
  const setUps = [vi.spyOn(Regions.prototype, "label"), vi.spyOn(BitRows.prototype, "build")];
  expect(planner.solve()).toMatchObject({ status: "found", solver: "row-jump" });
  for (const setUp of setUps) expect(setUp).not.toHaveBeenCalled();
});
