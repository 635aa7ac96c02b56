import { expect, it } from "vitest";
import {
  connected,
  createSolveQueue,
  distanceField,
  lineOfSight,
  neighbours,
  prepare,
  solve,
  solvers,
  startDistanceField,
  startPrepare,
  startSolve,
} from "../src/index.ts";
import { solverFits } from "../src/internal/solve.ts";
import { onWorlds, SOME_WRAP } from "./random-worlds.ts";
import { costOfPath, expectAnswerTo, keyOf } from "./reference-world.ts";

// Every entry point, held to the reference under random mixes of all options, on worlds that keep changing.

const RUNS = Number(process.env.BEARINGS_TEST_RUNS ?? 1);
const WORLDS = { side: 12, wraps: SOME_WRAP };
const WITH_KEYS = { ...WORLDS, keys: true };

const mapOrPlanner = ({ random, map, rules, takesKeys }) =>
  takesKeys || random.next() < 0.5 ? map : prepare(map, rules);

function expectRight(result, test, query, factor = 1 + (query.tolerance ?? 0), reference = test.reference(query)) {
  const sees = (a, b) => lineOfSight(test.map, a, b);
  expectAnswerTo(result, reference, { factor, sees });
}

it("solve, by default and with any solver that fits", () => {
  onWorlds(
    500 * RUNS,
    (test) => {
      for (let round = 0; round < 3; round++, test.edit()) {
        const query = test.fullQuery();
        const fitting = solvers.filter(
          ({ name, guarantees }) => guarantees.complete && solverFits(test.map, name, query),
        );
        const { name: solver, guarantees } = test.random.pick(fitting);
        const reference = test.reference(query);
        expectRight(solve(test.map, query), test, query, undefined, reference);
        const named = solve(test.map, { ...query, solver });
        expectRight(
          named,
          test,
          query,
          guarantees.shortest === "always" || named.shortest ? undefined : Infinity,
          reference,
        );
      }
    },
    WITH_KEYS,
  );
});

it("a planner, fresh and stale", () => {
  onWorlds(
    250 * RUNS,
    (test) => {
      const planner = prepare(test.map, test.rules);
      for (let round = 0; round < 6; round++) {
        const query = test.fullQuery();
        expectRight(planner.solve(query), test, query);
        if (round > 2) test.edit();
      }
    },
    WORLDS,
  );
});

it("an approximate planner, at once or in slices, on worlds of many clusters", () => {
  let byClusters = 0;
  onWorlds(
    20 * RUNS,
    (test) => {
      const { random, map } = test;
      const preparing = startPrepare(map, { ...test.rules, approximate: true });
      let planner = preparing.advance(2000);
      for (; planner === undefined; planner = preparing.advance(2000)) test.edit(1);
      for (let round = 0; round < 12; round++, test.edit(random.pick([0, 3, 40]))) {
        const query = { ...test.fullQuery(), maxCost: random.pick([Infinity, Infinity, 60, 150]) };
        const run = startSolve(planner, query);
        let result = random.next() < 0.7 ? planner.solve(query) : undefined;
        for (; result === undefined; result = run.advance(200)) if (random.next() < 0.3) test.edit(1);
        if (result.solver === "clusters") byClusters++;
        // The reference is too slow to search worlds of this size, and `solve` is held to it above.
        const exact = solve(map, query);
        if (query.maxVisited === undefined) expect(result.status).toBe(exact.status);
        if (result.path.length === 0) continue;
        expect([result.path[0], result.moves]).toEqual([query.from, result.path.length - 1]);
        expect(costOfPath(result, test.reference(query))).toBeCloseTo(result.cost, 6);
        expect(result.cost).toBeLessThanOrEqual(query.maxCost + 1e-9);
        if (result.shortest) expect(result.cost).toBeLessThan(exact.shortest ? exact.cost + 1e-6 : Infinity);
        if (result.status !== "found") continue;
        const onward = solve(map, { ...query, from: result.path.at(-1) });
        expect([onward.status, onward.cost]).toEqual(["found", 0]);
      }
    },
    { ...WORLDS, side: 110 },
  );
  expect(byClusters).toBeGreaterThan(20);
});

it("a sliced search, on a map or a planner, with edits between its slices", () => {
  onWorlds(
    500 * RUNS,
    (test) => {
      const query = test.fullQuery();
      const run = startSolve(mapOrPlanner(test), query);
      const often = test.random.pick([0, 0.1, 1]);
      let result = run.advance(3);
      for (; result === undefined; result = run.advance(3)) if (test.random.next() < often) test.edit(1);
      expectRight(result, test, query, result.shortest || often === 0 ? undefined : Infinity);
    },
    WITH_KEYS,
  );
});

it("a queue with priorities, with edits between its frames", () => {
  onWorlds(
    100 * RUNS,
    (test) => {
      const { random } = test;
      const queue = createSolveQueue(mapOrPlanner(test), { concurrency: 2 });
      let answered = 0;
      for (let frame = 0; frame < 10 || queue.size > 0; frame++) {
        const query = test.fullQuery();
        const check = (result) => {
          expectRight(result, test, query, result.shortest ? 1 : Infinity);
          answered++;
        };
        if (frame < 10) queue.add({ ...query, from: () => query.from, priority: random.pick([0, 1, frame]) }, check);
        if (random.next() < 0.2) test.edit(1);
        queue.advance(frame < 10 ? 4 : 40);
      }
      expect(answered).toBe(10);
    },
    WITH_KEYS,
  );
});

it("connected and neighbours", () => {
  onWorlds(
    300 * RUNS,
    (test) => {
      const [from, to] = [test.point(), test.point()];
      const options = { ...test.moveOptions(from), holding: test.random.pick([[], ["A"]]) };
      const reference = test.reference({ ...options, from });
      expect(connected(test.map, from, to, options)).toBe(reference.costsFrom(from).has(keyOf(to)));
      expect(new Set(neighbours(test.map, from, options).map(keyOf))).toEqual(
        new Set(reference.movesFrom(from).map(keyOf)),
      );
    },
    WITH_KEYS,
  );
});

it("a field, built in slices and repaired as the map, the obstacles and the extra costs change", () => {
  onWorlds(
    250 * RUNS,
    (test) => {
      const { random, map } = test;
      const at = test.point();
      const isInward = random.next() < 0.5;
      const moveOptions = test.moveOptions(isInward ? test.point() : at);
      const options = { ...moveOptions, [isInward ? "to" : "from"]: at, maxCost: random.pick([Infinity, Infinity, 7]) };
      const change = () => {
        const { blocked, extraCost } = options;
        if (random.next() < 0.6) test.edit(1);
        if (blocked?.size > 0) blocked.move(random.pick([...blocked]), test.point());
        if (typeof extraCost === "object") extraCost[random.int(extraCost.length)] = random.pick([0, 2, Infinity]);
      };
      const run = startDistanceField(map, options);
      let field = run.advance(20);
      for (; field === undefined; field = run.advance(20)) change();
      const flight = field.flee();
      const distances = (one) => test.points().map((point) => Math.round(1e6 * one.distance(point)) + 0);
      for (let round = 0; round < 3; round++, change()) {
        flight.refresh();
        const fresh = distanceField(map, options);
        expect([distances(field), distances(flight)]).toEqual([distances(fresh), distances(fresh.flee())]);
        const point = test.point();
        const [from, to] = isInward ? [point, at] : [at, point];
        const reference = test.reference({ ...moveOptions, from: isInward ? undefined : from });
        if (reference.costAt(from) === Infinity || reference.costAt(to) === Infinity) continue;
        const least = reference.costsFrom(from).get(keyOf(to)) ?? Infinity;
        expect(field.distance(point)).toBeCloseTo(least <= options.maxCost + 1e-9 ? least : Infinity, 7);
      }
    },
    WORLDS,
  );
});
