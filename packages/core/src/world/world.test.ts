import { describe, expect, it } from "vitest";
import { onWorlds } from "../../test/random-worlds.ts";
import { expectCost } from "../../test/reference.ts";
import { expectRoute, keyOf } from "../../test/reference-world.ts";
import {
  addLink,
  costAt,
  createObstacles,
  createSolveQueue,
  createWorld,
  distanceField,
  fromMatrix,
  neighbours,
  pack,
  prepare,
  setOneWay,
  setWall,
  solve,
  solvers,
  unpack,
} from "../index.ts";
import { statisticsOf } from "../internal/analyze.ts";
import { boardOf } from "../internal/maze.ts";
import { solverFits } from "../internal/solve.ts";

const open = (width, height) => Array.from({ length: height }, () => Array(width).fill(0));

describe("on random worlds, with edits between the questions", () => {
  it("costs and neighbours follow the world", () => {
    onWorlds(300, (test) => {
      test.edit();
      const reference = test.reference();
      const keys = (points) => [...new Set(points.map(keyOf))].sort().join(" ");
      const { diagonals } = test.rules;
      expect(test.points().map((at) => [costAt(test.map, at), keys(neighbours(test.map, at, { diagonals }))])).toEqual(
        test.points().map((at) => [reference.costAt(at), keys(reference.movesFrom(at))]),
      );
    });
  });

  it("the default solver, a planner and a queue give cheapest routes", () => {
    onWorlds(600, (test) => {
      const planner = prepare(test.map, test.rules);
      const queue = createSolveQueue(test.map);
      for (let round = 0; round < 4; round++) {
        const query = test.query();
        const results = [solve(test.map, query), planner.solve(query)];
        queue.add(query, (result) => results.push(result));
        while (queue.size > 0) queue.advance(20);
        for (const result of results) expectRoute(result, test.reference(query));
        expect(results.map(({ shortest }) => shortest)).toEqual(Array(3).fill(results[0].status === "found"));
        test.edit();
        if (round === 1) planner.refresh();
      }
    });
  });

  it.each(solvers)("$name answers as it promises, or names the solvers that can", ({ name: solver, guarantees }) => {
    onWorlds(300, (test) => {
      for (let round = 0; round < 2; round++, test.edit()) {
        const query = test.query();
        if (!solverFits(test.map, solver, query)) {
          expect(() => solve(test.map, { ...query, solver })).toThrow(/does not take .*; use .*dijkstra, astar/);
          continue;
        }
        const result = solve(test.map, { ...query, solver });
        if (result.status === "gave-up") expect(guarantees.complete).toBe(false);
        else expectRoute(result, test.reference(query), result.shortest ? 1 : Infinity);
        if (result.status === "found" && guarantees.shortest === "always") expect(result.shortest).toBe(true);
      }
    });
  });

  it.each(["to", "from"])("a repaired field %s two points equals a fresh search", (way) => {
    onWorlds(
      200,
      (test) => {
        const sources = [test.point(), test.point()];
        const values = test.random.pick([
          [0, 0],
          [-2.5, 1],
        ]);
        const maxCost = test.random.pick([Infinity, Infinity, 6]);
        const field = distanceField(test.map, { ...test.rules, [way]: sources, values, maxCost });
        for (let round = 0; round < 4; round++, test.edit()) {
          const reference = test.reference();
          const fresh = distanceField(test.map, { ...test.rules, [way]: sources, values, maxCost });
          const distances = (of) =>
            test.points().map((at) => of.distance(at).toFixed(7).replace("-0.0000000", "0.0000000"));
          expect(distances(field)).toEqual(distances(fresh));

          const at = test.point();
          const between = (a, b) => reference.costsFrom(a).get(keyOf(b)) ?? Infinity;
          const least = Math.min(
            ...sources.map((end, n) => values[n] + (way === "to" ? between(at, end) : between(end, at))),
          );
          expectCost(field.distance(at), least > maxCost + 1e-9 ? Infinity : least);
          if (field.distance(at) === Infinity) continue;
          const path = [at];
          for (let next = field.next(at); next; next = field.next(next)) path.push(next);
          expect(sources).toContainEqual(path.at(-1));
          expectCost(field.distance(path.at(-1)) + reference.walk(way === "to" ? path : path.toReversed()), least);
        }
      },
      { side: 9 },
    );
  });

  it("a field among units is repaired to what a fresh one is", () => {
    onWorlds(200, (test) => {
      const to = test.point();
      const options = { ...test.rules, to, blocked: createObstacles(test.world, [to, test.point(), test.point()]) };
      const field = distanceField(test.map, options);
      test.edit();
      const distances = (of) => test.points().map((at) => of.distance(at).toFixed(7));
      expect(distances(field)).toEqual(distances(distanceField(test.map, options)));
    });
  });

  it("a packed map keeps its tiling, one-way tiles, links and unit size", () => {
    onWorlds(150, (test) => {
      const copy = unpack(structuredClone(pack(test.map)));
      const query = { ...test.query(), blocked: undefined };
      expectRoute(solve(copy, query), test.reference(query));
      expect(boardOf(copy).unitSize).toBe(test.unit.size);
    });
  });

  it("statistics count the fewest moves along one-way tiles and links", () => {
    onWorlds(150, ({ map }) => {
      const { status, moves } = solve(map, { solver: "bfs" });
      expect(statisticsOf(map).solutionMoves).toBe(status === "found" ? moves : null);
    });
  });
});

it("an edit touches only the positions whose footprint covers the tile", () => {
  const world = createWorld(open(200, 200));
  const map = world.forUnit({ costs: { 0: 1 }, size: 3 });
  const { edits } = boardOf(map);
  const mark = edits.mark();
  world.setTile({ x: 100, y: 100 }, 1);
  boardOf(map);
  expect(edits.since(mark)).toHaveLength(9);
  expect([world.tileAt({ x: 100, y: 100 }), world.tileAt({ x: -1, y: 0 })]).toEqual([1, undefined]);
});

it("what is set on one unit's map stays there", () => {
  const world = createWorld(open(3, 1));
  const [one, other] = [0, 1].map(() => world.forUnit({ costs: { 0: 1 } }));
  setOneWay(one, { x: 1, y: 0 }, { leave: [] });
  expect([solve(one).status, solve(other).status]).toEqual(["unreachable", "found"]);
});

it("a large unit's range is not blocked by its own footprint", () => {
  const world = createWorld(Array(6).fill(Array(6).fill(0)));
  const [from, blocked] = [{ x: 0, y: 0 }, createObstacles(world)];
  blocked.add(from, { size: 2 });
  const range = distanceField(world.forUnit({ costs: { 0: 1 }, size: 2 }), { from, blocked, maxCost: 3 });
  expect(range.reachable()).toHaveLength(10);
});

it("a large unit follows a field off its own footprint", () => {
  const world = createWorld(open(7, 4));
  const tank = world.forUnit({ costs: { 0: 1 }, size: 2 });
  const blocked = createObstacles(
    world,
    [0, 1, 2, 3].map((n) => ({ x: 1 + (n % 2), y: 1 + (n >> 1) })),
  );
  const field = distanceField(tank, { to: { x: 5, y: 1 }, blocked });
  expect([field.distance({ x: 1, y: 1 }), field.next({ x: 1, y: 1 })]).toEqual([4, { x: 2, y: 1 }]);
});

it("waypoints keep both ends of a link, even in a straight line", () => {
  const map = fromMatrix(open(10, 1));
  addLink(map, { from: { x: 2, y: 0 }, to: { x: 7, y: 0 } });
  expect(solve(map, { path: "waypoints" }).path.map(({ x }) => x)).toEqual([0, 2, 7, 9]);
});

it.each(["bfs", "astar", "dijkstra", "bidirectional", undefined])("%s escapes by the fewest wall tiles", (solver) => {
  const map = fromMatrix([
    [0, 1, 1, 1, 1, 0],
    ...open(6, 1).map((row) => row.fill(1, 1, 5)),
    ...open(6, 1).map((row) => row.fill(1, 1, 5)),
    ...open(6, 1),
  ]);
  const query = { from: { x: 2, y: 0 }, to: { x: 5, y: 0 }, solver };
  expect(solve(map, query).status).toBe("start-blocked");
  expect(solve(map, { ...query, escape: true })).toMatchObject({ status: "found", moves: 13, cost: 13 });
  expect(solve(fromMatrix([[1, 1]]), { escape: true, solver }).status).toBe("start-blocked");
});

const hexes = () => createWorld(open(3, 3), { tiling: "hex-odd-r" });
const corner = { x: 0, y: 0 };

it.each([
  [() => createWorld([[0], [0, 0]]), /rows\[1\] has 2 values/],
  [() => createWorld([[null]]), /rows\[0\]\[0\] must be a tile id/],
  [() => createWorld([[0]], { tiling: "hex" }), /unknown tiling "hex".*hex-odd-r/],
  [() => hexes().forUnit({ costs: { 0: 1 }, size: 2 }), /needs square tiles/],
  [() => hexes().forUnit({ costs: { 0: 0 } }), /costs\[0\] must be a number above 0/],
  [() => hexes().setTile({ x: 3, y: 0 }, 1), /outside/],
  [() => solve(hexes()), /forUnit/],
  [() => solve(hexes().forUnit({ costs: { 0: 1 } }), { diagonals: "always" }), /this one is hex-odd-r/],
  [() => setOneWay(hexes(), corner, { leave: ["north"] }), /no step on hex-odd-r tiles leads north/],
  [() => setOneWay(hexes(), corner, { leave: ["northeast"] }), /did you mean north-east/],
  [() => setOneWay(hexes(), corner, { leave: "east" }), /a list of directions/],
  [() => addLink(hexes(), { from: corner, to: corner }), /two ends/],
  [() => addLink(hexes(), { from: corner, to: { x: 1, y: 1 }, cost: 0 }), /above 0/],
  [() => solve(fromMatrix([[0]]), { diagonalCost: 3 }), /diagonalCost must be from 1 to 2/],
  [() => solve(fromMatrix([[0]]), { turnCost: -1 }), /turnCost/],
  [() => solve(fromMatrix([[0]]), { blocked: createObstacles(hexes()) }), /this maze or its world/],
  [() => setWall(createWorld(open(2, 2)).forUnit({ costs: { 0: 1 }, size: 2 }), { x: 1, y: 0 }, false), /off the map/],
])("refuses bad input %#", (act, message) => {
  expect(act).toThrow(message);
});
