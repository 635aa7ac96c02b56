import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RULES, randomMaps } from "../../test/random-maps.ts";
import { costsFrom, expectAnswer, expectCost, isOpen, parseGrid, walkCost } from "../../test/reference.ts";
import { BearingsError, createObstacles, fromCosts, generate, solve, solvers } from "../index.ts";

const maps = randomMaps({ costs: fc.boolean() });
const rules = fc.constantFrom(...RULES);

function acrossOpenGround(a, b, rule) {
  const [less, more] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)].sort((p, q) => p - q);
  return rule === "never" ? less + more : more - less + Math.SQRT2 * less;
}

const tilesOf = (best) => best.flatMap((row, y) => row.map((cost, x) => ({ x, y, cost })));

/** Runs `check` on random maps whose start is floor. */
function onMaps(check) {
  fc.assert(
    fc.property(maps, rules, ({ draw }, diagonals) => {
      const { rows, point, random } = draw();
      const [from, to] = [point(), point()];
      if (!isOpen(rows, from.x, from.y)) rows[from.y][from.x] = 1;
      const reached = tilesOf(costsFrom(rows, from, diagonals)).filter(({ cost }) => cost < Infinity);
      check({ rows, maze: fromCosts(rows), query: { from, to, diagonals }, reached, point, random });
    }),
    { numRuns: 250 },
  );
}

describe.each(solvers.filter(({ supports }) => supports.partial && supports.costs))("$name", ({ name: solver }) => {
  it("with partial, ends as close to the goal as it can, by the cheapest way", () => {
    onMaps(({ rows, maze, query, reached }) => {
      const gap = (tile) => acrossOpenGround(tile, query.to, query.diagonals);
      const leastGap = Math.min(...reached.map(gap));
      const result = solve(maze, { ...query, solver, partial: true });
      expect(result.status).toBe(leastGap === 0 ? "found" : "partial");
      expectCost(gap(result.path.at(-1)), leastGap);
      expectCost(result.cost, walkCost(rows, result.path, query.diagonals));
      expectCost(
        result.cost,
        Math.min(...reached.filter((tile) => gap(tile) < leastGap + 1e-9).map(({ cost }) => cost)),
      );
    });
  });

  it("with within, stops at the cheapest tile in range", () => {
    onMaps(({ maze, query, reached, random }) => {
      const within = random.pick([1, 1.5, 3]);
      const inRange = reached.filter((tile) => acrossOpenGround(tile, query.to, query.diagonals) <= within);
      expectCost(solve(maze, { ...query, solver, within }).cost, Math.min(...inRange.map(({ cost }) => cost)));
    });
  });

  it("with maxCost, finds a route exactly when one is that cheap", () => {
    onMaps(({ maze, query, reached, random }) => {
      const { x, y, cost } = random.pick(reached);
      const ask = (maxCost) => solve(maze, { ...query, to: { x, y }, solver, maxCost });
      expectCost(ask(cost).cost, cost);
      if (cost > 0) expect(ask(cost - 0.01).status).toBe("gave-up");
    });
  });
});

it.each(solvers.filter(({ supports, guarantees }) => supports.blocked && guarantees.complete))(
  "$name treats blocked tiles as walls, but for the asker's own",
  ({ name: solver, supports }) => {
    onMaps(({ rows, maze, query, point }) => {
      if (!supports.diagonals.includes(query.diagonals)) query.diagonals = "never";
      const [gone, ...units] = Array.from({ length: 6 }, point);
      const blocked = createObstacles(maze, [gone, query.from]);
      blocked.delete(gone);
      for (const unit of [...units, query.from]) blocked.add(unit);
      const walled = rows.map((row) => [...row]);
      for (const { x, y } of units) if (x !== query.from.x || y !== query.from.y) walled[y][x] = Infinity;
      const result = solve(maze, { ...query, solver, blocked });
      expectAnswer(result, walled, query, result.shortest);
      blocked.clear();
      expectAnswer(solve(maze, { ...query, blocked }), rows, query);
    });
  },
);

it("waypoints are the ends and the turns of the steps, and none is no path", () => {
  onMaps(({ maze, query }) => {
    const { path, ...rest } = solve(maze, query);
    const turns = path.filter((b, index) => {
      const [a, c] = [path[index - 1], path[index + 1]];
      return !a || !c || b.x - a.x !== c.x - b.x || b.y - a.y !== c.y - b.y;
    });
    expect(solve(maze, { ...query, path: "waypoints" })).toEqual({ ...rest, path: turns });
    expect(solve(maze, { ...query, path: "none" })).toEqual({ ...rest, path: [] });
  });
});

it.each([
  [{ solver: "astra" }, /astar/],
  [{ diagonals: true }, /no-corners/],
  [{ diagonal: "always" }, /diagonals/],
  [{ from: [0, 0] }, /x: 1, y: 2/],
  [{ from: { x: 0.5, y: 0 } }, /whole numbers/],
  [{ to: { x: 3, y: 0 } }, /3,0 is outside the maze \(0,0 to 2,1\)/],
  [{ maxCost: Number.NaN }, /maxCost/],
  [{ within: -1 }, /within/],
  [{ blocked: new Set() }, /createObstacles/],
  [{ solver: "jps" }, /jps does not take maps with costs; use .*astar/],
  [{ solver: "bfs", partial: true }, /use dijkstra, astar/],
])("refuses %o by name", (options, message) => {
  const ask = () => solve(fromCosts(parseGrid("..2/...")), options);
  expect(ask).toThrow(BearingsError);
  expect(ask).toThrow(message);
});

it("refuses diagonals between thin walls", () => {
  expect(() => solve(generate({ shape: "square" }), { diagonals: "always" })).toThrow(/need a blocks maze/);
});

const field = (cost) => fromCosts(Array.from({ length: 100 }, () => Array(100).fill(cost)));

it("gives up at maxCost, even on a goal that it knows to be out of reach", () => {
  expect(solve(fromCosts([[1, 1, 1, 1, Infinity, 1]]), { maxCost: 1 }).status).toBe("gave-up");
});

it("steers A* as well when every cost is high", () => {
  expect(solve(field(10), { solver: "astar" }).visited).toBe(199);
});

it("walks up to a wall or a unit without searching the rest of the map", () => {
  const maze = field(1);
  const to = { x: 8, y: 0 };
  const result = solve(maze, { to, partial: true, blocked: createObstacles(maze, [to]) });
  expect(result).toMatchObject({ status: "partial", cost: 7 });
  expect(result.visited).toBeLessThan(50);
});

it("moves a large unit's whole footprint, or none of it", () => {
  const units = createObstacles(generate({ width: 5 }));
  units.add({ x: 1, y: 0 }, { size: 2 });
  units.move({ x: 1, y: 0 }, { x: 2, y: 1 }, { size: 2 });
  expect(() => units.move({ x: 2, y: 1 }, { x: 4, y: 1 }, { size: 2 })).toThrow("5,1 is outside the maze");
  expect([...units].map(({ x, y }) => `${x},${y}`).sort()).toEqual(["2,1", "2,2", "3,1", "3,2"]);
  units.delete({ x: 2, y: 1 }, { size: 2 });
  expect(units.size).toBe(0);
});

it("moves and lists obstacles, and loses none to a bad move", () => {
  const units = createObstacles(field(1), [{ x: 1, y: 2 }]);
  units.move({ x: 1, y: 2 }, { x: 0, y: 2 });
  expect(() => units.move({ x: 0, y: 2 }, { x: -1, y: 2 })).toThrow(/outside the maze/);
  expect([[...units], units.has({ x: -1, y: 2 })]).toEqual([[{ x: 0, y: 2 }], false]);
});
