import { expect, it, vi } from "vitest";
import { createRandom, fromCosts, fromMatrix, prepare, setCost, solve } from "../index.ts";
import { boardOf } from "../maze/maze.ts";

const filled = (side, value) => Array.from({ length: side }, () => new Array(side).fill(value));

it("finds the cheapest cost again after an edit without reading the map", () => {
  const map = fromCosts(filled(200, 2));
  const trip = { from: { x: 1, y: 1 }, to: { x: 4, y: 1 } };
  solve(map, trip);
  const reads = vi.spyOn(boardOf(map), "isFloor");
  for (const cost of [1, 2]) {
    setCost(map, { x: 150, y: 150 }, cost);
    expect(solve(map, trip).cost).toBe(6);
    expect(boardOf(map).leastCost).toBe(cost);
  }
  expect(reads.mock.calls.length).toBeLessThan(200);
});

it.each([{ within: 2 }, { partial: true }])(
  "measures the way to few of 1,000 goals at each step, with %o",
  (options) => {
    const map = fromMatrix(filled(200, 0));
    const random = createRandom(1);
    const to = Array.from({ length: 1000 }, () => ({ x: 100 + random.int(100), y: 100 + random.int(100) }));
    const measures = vi.spyOn(boardOf(map).grid, "distance");
    const { status, discovered } = solve(map, { to, ...options });
    expect(status).toBe("found");
    expect(measures.mock.calls.length / discovered).toBeLessThan(to.length / 8);
  },
);

it("is exact to the unit on routes that cost more than 1e12", () => {
  const random = createRandom(2);
  const extras = filled(24, 0).map((row) => row.map(() => random.int(4)));
  const dear = fromCosts(extras.map((row) => row.map((extra) => 1e12 + extra)));
  // At either price a detour never pays, so the same routes are cheapest.
  const cheap = solve(fromCosts(extras.map((row) => row.map((extra) => 1000 + extra))));
  const results = [undefined, "dijkstra", "astar", "bidirectional"].map((solver) => solve(dear, { solver }));
  for (const { cost } of [...results, prepare(dear).solve()]) {
    expect(cost).toBe(cheap.cost + cheap.moves * (1e12 - 1000));
  }
});
