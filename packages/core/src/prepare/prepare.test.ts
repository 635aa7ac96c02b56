import fc from "fast-check";
import { expect, it } from "vitest";
import { longMaps, RULES, randomMaps } from "../../test/random-maps.ts";
import { expectAnswer, expectCost, parseGrid, walkCost } from "../../test/reference.ts";
import { createRandom, fromCosts, generate, prepare, setCost, setWall, solve } from "../index.ts";
import { boardOf, pointOf, SHAPE_NAMES } from "../internal/maze.ts";
import { movementOn } from "../movement/movement.ts";
import { finish } from "../run/run.ts";
import { describeRoute } from "../solve/route.ts";
import { buildIndex } from "./route-index.ts";

it("is exact for every map and rule, before an edit, while stale and after a refresh", () => {
  const maps = fc.oneof(longMaps, randomMaps(), randomMaps({ costs: fc.constant(true) }));
  fc.assert(
    fc.property(maps, fc.constantFrom(...RULES, "never", "no-corners"), ({ draw }, diagonals) => {
      const { rows, point, random } = draw();
      const maze = fromCosts(rows);
      const planner = prepare(maze, { diagonals });
      const ask = () => {
        for (const to of [point(), point(), [point(), point(), point()]]) {
          const query = { from: point(), to, diagonals };
          expectAnswer(planner.solve(query), rows, query);
        }
      };
      ask();
      const { x, y } = point();
      rows[y][x] = rows[y][x] === Infinity ? random.pick([1, 1, 1, 4]) : Infinity;
      setCost(maze, { x, y }, rows[y][x]);
      expect(planner.stale).toBe(true);
      ask();
      planner.refresh();
      expect(planner.stale).toBe(false);
      ask();
    }),
    { numRuns: 200 },
  );
});

it("is exact wherever contraction stops, and whichever way the core is crossed", () => {
  const maps = randomMaps({ width: fc.integer({ min: 10, max: 40 }) });
  const limits = fc.record({
    work: fc.constantFrom(0, 300, 10_000, Infinity),
    smallCore: fc.constantFrom(0, 20),
    largestTable: fc.constantFrom(0, 150),
  });
  fc.assert(
    fc.property(maps, fc.constantFrom("never", "no-corners"), limits, ({ draw }, diagonals, limits) => {
      const { rows, point } = draw();
      const maze = fromCosts(rows);
      const board = boardOf(maze);
      const movement = movementOn(board, diagonals);
      const index = finish((budget) => buildIndex(board, movement, budget, limits));
      for (let round = 0; round < 20; round++) {
        const [from, to] = [point(), point()];
        const { cost } = solve(maze, { from, to, diagonals, solver: "dijkstra" });
        if (cost === Infinity) continue;
        const route = index.find(board.grid.positionOf(from.x, from.y), [board.grid.positionOf(to.x, to.y)], () => ({
          at: () => 0,
        }));
        expectCost(
          walkCost(
            rows,
            describeRoute({ board, movement, path: "steps", turnCost: 0, start: route.get(0) }, null, route).path,
            diagonals,
          ),
          cost,
        );
      }
    }),
    { numRuns: 150 },
  );
});

it.each(SHAPE_NAMES)("indexes %s mazes with loops", (shape) => {
  const maze = generate({ shape, width: 21, braid: 0.7, seed: 3 });
  const { grid } = boardOf(maze);
  const planner = prepare(maze);
  const random = createRandom(1);
  for (let round = 0; round < 100; round++) {
    const query = { from: pointOf(grid, random.int(grid.size)), to: pointOf(grid, random.int(grid.size)) };
    const { status, cost, moves } = solve(maze, { ...query, solver: "bfs" });
    expect(planner.solve(query)).toMatchObject({ status, cost, moves });
  }
});

it.each(RULES)("knows without searching that an island is out of reach under %s, until a door opens", (diagonals) => {
  const maze = fromCosts(parseGrid("..#../..#../..#.."));
  const planner = prepare(maze, { diagonals });
  expect(planner.solve()).toMatchObject({ status: "unreachable", visited: 0 });
  expect(planner.solve({ partial: true }).path.at(-1)).toEqual({ x: 1, y: 2 });
  setWall(maze, { x: 2, y: 1 }, false);
  expect(planner.solve().status).toBe("found");
});

it("expands a small fraction of what plain search does", () => {
  const maze = generate({ width: 201, braid: 0.3 });
  expect(prepare(maze).solve().visited).toBeLessThan(solve(maze).visited / 50);
});

it("refuses another diagonal rule than its own", () => {
  expect(() => prepare(generate()).solve({ diagonals: "always" })).toThrow(/prepared for the diagonal rule never/);
});
