import { readFileSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { onWorlds } from "../../../test/random-worlds.ts";
import { isSame, keyOf, middleOf } from "../../../test/reference-world.ts";
import {
  addLink,
  createCrowd,
  createRandom,
  createWorld,
  fromCosts,
  fromMatrix,
  generate,
  regions,
  setOneWay,
  setWall,
  solve,
} from "../../index.ts";
import { MoveGraph } from "../../movement/move-graph.ts";

const at = (x, y = 0) => ({ x, y });
const mapOf = (text) =>
  fromMatrix(
    text.split("/").map((row) => [...row]),
    { costs: { ".": 1 } },
  );
const drawn = (width, height, isWall = () => false, options = {}) =>
  fromMatrix(
    Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => isWall(x, y))),
    options,
  );

function crowdOn(map, trips, options) {
  const crowd = createCrowd(map, options);
  for (const trip of trips) crowd.add(trip);
  return crowd;
}

/** The steps until nobody is moving. */
function run(crowd, limit = 2000) {
  let steps = 1;
  while (crowd.step() > 0 && steps < limit) steps++;
  return steps;
}

const statuses = (crowd) => [...new Set(crowd.units.map((unit) => unit.status))];

function randomTrips(map, count, seed, goals = count) {
  const random = createRandom(seed);
  const some = (floor) => Array.from({ length: count }, () => floor.splice(random.int(floor.length), 1)[0]);
  const [starts, ends] = [some(regions(map)[0]), some(regions(map)[0])];
  return starts.map((start, index) => ({ at: start, to: ends[index % goals] }));
}

describe("a random crowd, with orders and edits between its steps", () => {
  it("makes only legal moves, never shares a tile, swaps or crosses, and knows who has no route", () => {
    let moved = 0;
    const check = (world) => {
      const { random, map, model } = world;
      const crowd = createCrowd(map, { ...world.rules, seed: random.int(99) });
      const isFloor = (point) => world.reference().costAt(point) < Infinity;
      const [meeting, density] = [world.point(), random.pick([0.1, 0.4, 0.9])];
      const goal = () => (random.next() < 0.3 ? meeting : world.point());
      const spawn = (point) => isFloor(point) && !crowd.unitAt(point) && crowd.add({ at: point, to: goal() });
      for (const point of world.points()) if (random.next() < density) spawn(point);

      for (let step = 0; step < 25 && crowd.units.length > 0; step++) {
        if (random.next() < 0.3) random.pick(crowd.units).send(goal());
        if (random.next() < 0.2) random.pick(crowd.units).remove();
        if (random.next() < 0.2) spawn(world.point());
        if (random.next() < 0.2) world.edit();
        const reference = world.reference();
        const moves = crowd.units.map((unit) => ({ unit, from: unit.at }));
        crowd.step();

        expect(new Set(moves.map(({ unit }) => keyOf(unit.at))).size).toBe(moves.length);
        const middles = new Set();
        for (const { unit, from } of moves.filter((move) => !isSame(move.from, move.unit.at))) {
          const [a, b] = [from, unit.at].map((point) => middleOf(model.tiling, point));
          const length = Math.hypot(a.x - b.x, a.y - b.y);
          const isLegal = isFloor(from)
            ? reference.movesFrom(from).some((move) => isSame(move, unit.at))
            : isFloor(unit.at) && length < 1.1;
          // Two steps that swap or cross have the same middle.
          const middle =
            length < 1.5
              ? [a.x + b.x, a.y + b.y].map((sum) => Math.round(sum * 100))
              : [from, unit.at].map(keyOf).sort();
          if (!isLegal || middles.has(`${middle}`) || crowd.unitAt(unit.at) !== unit)
            expect.fail(`step ${step}: ${keyOf(from)} to ${keyOf(unit.at)}`);
          middles.add(`${middle}`);
          moved++;
        }

        const { unit, from } = moves[random.int(Math.max(moves.length, 1))] ?? {};
        const isAlone = crowd.units.filter((other) => isSame(other.to, unit.to)).length === 1;
        if (isAlone && isFloor(from))
          expect(unit.status === "unreachable").toBe(!reference.costsFrom(from).has(keyOf(unit.to)));
      }
    };
    onWorlds(150, check, { side: 8, sizes: [1] });
    expect(moved).toBeGreaterThan(5000);
  });

  it("takes a lone unit by a cheapest route", () => {
    const check = (world) => {
      const [from, to] = [world.point(), world.point()];
      const reference = world.reference();
      const least = reference.costsFrom(from).get(keyOf(to));
      if (least === undefined) return;
      const crowd = createCrowd(world.map, world.rules);
      const unit = crowd.add({ at: from, to });
      const path = [from];
      for (; !unit.arrived && path.length < 500; path.push(unit.at)) crowd.step();
      expect([path.at(-1), reference.walk(path)]).toEqual([to, expect.closeTo(least, 1)]);
    };
    onWorlds(300, check, { sizes: [1] });
  });
});

describe("everybody arrives", () => {
  it.each([0, 1, 2])("when two groups of 100 change sides through one door, within 500 steps (seed %i)", (seed) => {
    const map = drawn(41, 21, (x, y) => x === 20 && y !== 10);
    const left = Array.from({ length: 100 }, (_, n) => at(n % 10, 5 + Math.floor(n / 10)));
    const trips = left.flatMap((one) => [
      { at: one, to: at(40 - one.x, one.y) },
      { at: at(40 - one.x, one.y), to: one },
    ]);
    const crowd = crowdOn(map, trips, { seed });
    expect(run(crowd)).toBeLessThan(500);
    expect(crowd.units.map((unit) => unit.at)).toEqual(trips.map(({ to }) => to));
  });

  const shelves = (x, y) => x > 8 && x < 74 && x % 11 !== 8 && y % 3 !== 0;
  it.each([
    ["aisles one tile wide", drawn(83, 31, shelves), 200, {}],
    ["a dungeon", generate({ generator: "dungeon", width: 80, height: 24 }), 80, {}],
    ["caves", generate({ generator: "caves", width: 80, height: 24 }), 150, { diagonals: "no-corners" }],
    ["a maze with thin walls", generate({ shape: "circle", width: 8, braid: 0.5 }), 12, {}],
    ["hexagons", drawn(20, 20, (x, y) => x === 10 && y % 9 !== 4, { tiling: "hex-odd-r" }), 120, {}],
  ])("in %s, with a goal each or one for all", (_, map, count, options) => {
    for (const goals of [count, 1]) {
      const crowd = crowdOn(map, randomTrips(map, count, 1, goals), options);
      run(crowd);
      expect(statuses(crowd)).toEqual(["arrived"]);
    }
  });

  const data = process.env.BEARINGS_DATA;
  it.skipIf(!data).each([
    ["warehouse-10-20-10-2-1", 400],
    ["8room_000", 200],
  ])("on Moving AI's %s (skipped where BEARINGS_DATA is unset)", (name, count) => {
    const rows = readFileSync(`${data}/movingai/${name}.map`, "utf8").trim().split(/\r?\n/).slice(4);
    const map = mapOf(rows.join("/"));
    const crowd = crowdOn(map, randomTrips(map, count, 1));
    run(crowd);
    expect(statuses(crowd)).toEqual(["arrived"]);
  });

  it("in a corridor with one bay to pass in, wherever the bay is", () => {
    for (let bay = 1; bay < 11; bay++) {
      const trips = [
        { at: at(0), to: at(11) },
        { at: at(11), to: at(0) },
      ];
      const crowd = crowdOn(
        drawn(12, 2, (x, y) => y === 1 && x !== bay),
        trips,
      );
      expect([run(crowd) < 40, statuses(crowd)]).toEqual([true, ["arrived"]]);
    }
  });

  it("when the only ways between two floors are a one-way stair and a slide", () => {
    const map = drawn(13, 6, (x, y) => x === 6 && y > 0);
    setOneWay(map, at(6), { leave: ["east"], enter: ["east"] });
    addLink(map, { from: at(12, 5), to: at(0, 5), oneWay: true });
    const crowd = crowdOn(map, randomTrips(map, 16, 3));
    run(crowd);
    expect(statuses(crowd)).toEqual(["arrived"]);
  });
});

describe("a unit", () => {
  it("makes way when it has arrived, and comes back", () => {
    const crowd = createCrowd(mapOf("......./###.###"));
    const guard = crowd.add({ at: at(3) });
    crowd.add({ at: at(0), to: at(6) });
    const seen = Array.from({ length: 8 }, () => [crowd.step(), guard.arrived][1]);
    expect([seen[0], seen.includes(false), guard.at, statuses(crowd)]).toEqual([true, true, at(3), ["arrived"]]);
  });

  it("says that it has no route, lets others by, and sets off when a door opens", () => {
    const map = mapOf(".....#./#.#####");
    const crowd = createCrowd(map);
    const [shutIn, other] = [crowd.add({ at: at(4), to: at(6) }), crowd.add({ at: at(0), to: at(4) })];
    expect(shutIn.status).toBe("unreachable");
    run(crowd);
    expect([shutIn.status, other.status]).toEqual(["unreachable", "arrived"]);
    setWall(map, at(5), false);
    run(crowd);
    expect(statuses(crowd)).toEqual(["arrived"]);
  });

  it("says that it is stuck where nobody can pass, and arrives once the other has gone", () => {
    const crowd = crowdOn(mapOf("....."), [
      { at: at(0), to: at(4) },
      { at: at(4), to: at(0) },
    ]);
    expect(run(crowd)).toBeLessThan(1200);
    expect(statuses(crowd)).toContain("stuck");
    crowd.units[1].remove();
    for (let step = 0; step < 4; step++) crowd.step();
    expect(statuses(crowd)).toEqual(["arrived"]);
  });

  it("steps out of a door that shuts on it", () => {
    const map = mapOf(".....");
    const crowd = crowdOn(map, [{ at: at(2), to: at(4) }]);
    setWall(map, at(2));
    expect([run(crowd), crowd.units[0].at]).toEqual([2, at(4)]);
  });

  it("goes round a swamp", () => {
    const crowd = crowdOn(fromCosts([[1, 9, 1], Array(3).fill(1)]), [{ at: at(0), to: at(2) }]);
    expect(run(crowd)).toBe(4);
  });
});

it("units sent to one tile come to rest round it, and close in when some leave", () => {
  const middle = at(15, 15);
  const trips = randomTrips(drawn(31, 31), 61, 2).map((trip) => ({ ...trip, to: middle }));
  const crowd = crowdOn(drawn(31, 31), trips);
  const farthest = () => Math.max(...crowd.units.map(({ at: { x, y } }) => Math.abs(x - 15) + Math.abs(y - 15)));
  run(crowd);
  const rest = crowd.units.map((unit) => unit.at);
  expect([crowd.step(), farthest(), crowd.units.map((unit) => unit.at)]).toEqual([0, 5, rest]);
  for (const unit of crowd.units.slice(13)) unit.remove();
  run(crowd);
  expect([statuses(crowd), farthest()]).toEqual([["arrived"], 2]);
});

it("a seed gives the same run, whatever else is asked of the map, and another seed another", () => {
  const history = (seed, isAsked) => {
    const map = generate({ generator: "caves", width: 40 });
    const trips = randomTrips(map, 60, 0, 20);
    const crowd = crowdOn(map, trips, { seed });
    return Array.from({ length: 40 }, (_, step) => {
      setWall(map, trips[step].at, step % 3 === 0);
      if (isAsked) [solve(map), statuses(crowd)];
      crowd.step();
      return crowd.units.map((unit) => keyOf(unit.at)).join();
    });
  };
  expect(history(7, true)).toEqual(history("7", false));
  expect(history(8, false)).not.toEqual(history(7, false));
});

it("200 goals cost far less than 200 floods, and a swinging door does not pay for them again in one step", () => {
  const map = drawn(128, 128, (x, y) => (x % 16 === 0 && y % 16 !== 8) || (y % 16 === 0 && x % 16 !== 8));
  const crowd = crowdOn(map, randomTrips(map, 200, 0));
  const expansions = vi.spyOn(MoveGraph.prototype, "predecessors");
  crowd.step();
  const first = expansions.mock.calls.length;
  expansions.mockClear();
  setWall(map, at(64, 72));
  crowd.step();
  const second = expansions.mock.calls.length;
  expansions.mockRestore();
  expect(first).toBeLessThan(40 * 128 * 128);
  expect(second).toBeLessThan(first / 4);
});

it("pushes along a line of 12,000 units without running out of stack", () => {
  const map = drawn(12_010, 1);
  const crowd = crowdOn(
    map,
    Array.from({ length: 12_000 }, (_, x) => ({ at: at(x), to: at(x + 1) })),
  );
  run(crowd);
  expect(statuses(crowd)).toEqual(["arrived"]);
});

it("names what it cannot take", () => {
  const tank = createWorld(Array(3).fill([0, 0, 0])).forUnit({ costs: { 0: 1 }, size: 2 });
  expect(() => createCrowd(tank)).toThrow("a crowd moves units of size 1, and this map is for size 2");
  const crowd = createCrowd(mapOf(".#."));
  const unit = crowd.add({ at: at(0) });
  expect(() => crowd.add({ at: at(0) })).toThrow("a unit stands at 0,0 already");
  expect(() => crowd.add({ at: at(1) })).toThrow("1,0, which is a wall");
  expect(() => crowd.add({ at: at(2), to: at(3) })).toThrow("to 3,0 is outside");
  expect(() => crowd.add({ at: at(2), size: 2 })).toThrow('unknown option "size"');
  unit.remove();
  unit.remove();
  expect(() => unit.send(at(2))).toThrow("removed");
  expect([crowd.units, crowd.step()]).toEqual([[], 0]);
});
