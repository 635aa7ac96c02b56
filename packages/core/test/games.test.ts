import { describe, expect, it, vi } from "vitest";
import {
  addLink,
  connected,
  costAt,
  createCrowd,
  createObstacles,
  createRandom,
  createSolveQueue,
  createWorld,
  distanceField,
  fieldOfView,
  fromCosts,
  fromMatrix,
  generate,
  lineOfSight,
  neighbours,
  pack,
  prepare,
  regions,
  setCost,
  setOneWay,
  setWall,
  smoothPath,
  solve,
  startDistanceField,
  startSolve,
  toMatrix,
  unpack,
  wouldCut,
} from "../src/index.ts";
import { boardOf } from "../src/internal/maze.ts";
import { MoveGraph } from "../src/movement/move-graph.ts";
import { Landmarks } from "../src/prepare/landmarks.ts";
import { MapLandmarks } from "../src/prepare/map-landmarks.ts";
import { Search } from "../src/solve/search.ts";
import { onWorlds } from "./random-worlds.ts";
import { parseGrid } from "./reference.ts";

const at = (x, y = 0) => ({ x, y });
const rowsOf = (width, height, valueAt = () => 0) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => valueAt(x, y)));
const open = (width, height, options) => fromMatrix(rowsOf(width, height), options);
const unitOn = (world, size) => world.forUnit({ costs: { 0: 1 }, size });
const follow = (field, from) => [from, ...(field.next(from) ? follow(field, field.next(from)) : [])];

function finish(crowd) {
  let steps = 0;
  while (crowd.step() > 0) steps++;
  return steps;
}

describe("routes", () => {
  it("a planner's partial route to a goal off the map is the cheapest", () => {
    const maze = generate({ shape: "square", width: 8, seed: 14, braid: 1 });
    setCost(maze, at(3, 3), 5);
    expect(prepare(maze).solve({ to: at(20, 7), partial: true })).toMatchObject({ cost: 16, shortest: true });
  });

  it("a large unit's range is measured from its footprint", () => {
    const narrow = createWorld(rowsOf(6, 2));
    const attack = { from: at(0), to: at(4), within: 1, blocked: createObstacles(narrow, [at(4)]) };
    expect(solve(unitOn(narrow, 2), attack).cost).toBe(2);
    const wide = createWorld(rowsOf(12, 12));
    const click = { from: at(3, 5), to: at(6, 5), partial: true, blocked: createObstacles(wide, [at(6, 5)]) };
    expect(solve(unitOn(wide, 3), click)).toMatchObject({ status: "partial", moves: 0 });
  });

  it("a unit that moves after its order is not in its own way", () => {
    const map = open(5, 1);
    const blocked = createObstacles(map, [at(0)]);
    const queue = createSolveQueue(map);
    const results = [];
    let unit = at(0);
    const run = startSolve(map, { from: unit, blocked });
    for (const from of [unit, () => unit]) queue.add({ from, blocked }, (result) => results.push(result));
    blocked.move(unit, at(1));
    unit = at(1);
    queue.advance(Infinity);
    expect([run.advance(Infinity), ...results].map(({ cost }) => cost)).toEqual([4, 4, 3]);
  });

  it("a tile stays blocked until its last obstacle leaves", () => {
    const blocked = createObstacles(open(3, 1), [at(0), at(1)]);
    blocked.move(at(0), at(1));
    blocked.move(at(1), at(2));
    expect([...blocked]).toEqual([at(1), at(2)]);
    blocked.delete(at(1));
    blocked.delete(at(1));
    blocked.add(at(1));
    expect(blocked.size).toBe(2);
  });

  it.each([undefined, "astar", "dijkstra", "row-jump"])("an escape ends on floor (%s)", (solver) => {
    const end = (grid, query) => solve(fromCosts(parseGrid(grid)), { ...query, escape: true, solver }).path.at(-1);
    expect(end("#..", { from: at(0), to: at(1), within: 1 })).toEqual(at(1));
    expect(end(".##.", { from: at(2), to: at(0), partial: true })).toEqual(at(3));
  });

  it("an escape costs the same by jumps as by Dijkstra's algorithm, with any options", () => {
    onWorlds(300, (test) => {
      const query = { ...test.fullQuery(), escape: true, tolerance: 0, maxVisited: Infinity };
      const { cost, path } = solve(test.map, { ...query, solver: "dijkstra" });
      for (const result of [solve(test.map, query), prepare(test.map, test.rules).solve(query)]) {
        expect(result.cost).toBeCloseTo(cost, 7);
      }
      if (path.length > 0) expect(costAt(test.map, path.at(-1))).toBeLessThan(Infinity);
    });
  });

  it("goes straight where diagonals cost no more, by any means", () => {
    const map = open(7, 7);
    const moves = { diagonals: "always", diagonalCost: 1 };
    for (const [from, to] of [
      [at(0), at(2)],
      [at(3, 6), at(3, 0)],
      [at(6, 3), at(1, 3)],
    ]) {
      const line = solve(map, { from, to }).path;
      for (const solver of [undefined, "astar", "dijkstra", "bidirectional"]) {
        expect(solve(map, { ...moves, from, to, solver })).toMatchObject({ path: line, cost: line.length - 1 });
      }
      expect(follow(distanceField(map, { ...moves, to }), from)).toEqual(line);
      const crowd = createCrowd(map, moves);
      const unit = crowd.add({ at: from, to });
      expect(line.slice(1).map(() => [crowd.step(), unit.at][1])).toEqual(line.slice(1));
    }
  });

  it("an edit to a large unit's own map lasts until the world sets that tile", () => {
    const world = createWorld(rowsOf(6, 3));
    const tank = unitOn(world, 2);
    setWall(tank, at(2));
    setCost(tank, at(3), 4);
    world.setTile(at(3, 1), 0);
    expect([costAt(tank, at(2)), costAt(tank, at(3))]).toEqual([Infinity, 4]);
    world.setTile(at(2), 0);
    world.setTile(at(4, 1), 1);
    expect([costAt(tank, at(2)), costAt(tank, at(3))]).toEqual([1, Infinity]);
  });

  it("a unit's map catches up after more edits than its world remembers, and the world does not hold it", () => {
    const world = createWorld(rowsOf(4, 1));
    const map = unitOn(world, 1);
    setWall(map, at(3));
    addLink(world, { from: at(0), to: at(2) });
    for (let edit = 0; edit < 3000; edit++) world.setTile(at(1), edit % 2);
    expect([toMatrix(map), neighbours(map, at(0))]).toEqual([[[0, 1, 0, 1]], [at(2)]]);
    const held = new Set([world]);
    for (const one of held) {
      const parts =
        one instanceof Map || one instanceof Set ? one.values() : one.deref ? [one.deref()] : Object.values(one);
      for (const part of parts) if (typeof part === "object" && part !== null) held.add(part);
    }
    expect(held.has(boardOf(map))).toBe(false);
  });

  it("a target that has gone missing is an error, unless the map has goals of its own", () => {
    const map = open(3, 1);
    for (const call of [solve, startSolve, distanceField, (on, options) => wouldCut(on, at(1), options)]) {
      expect(() => call(map, { to: undefined })).toThrow(/to must be a point, since this map was given none/);
    }
    expect([solve(map).cost, solve(open(3, 1, { goals: at(1) }), { to: undefined }).cost]).toEqual([2, 1]);
  });

  it("says which goal it reached, and where it takes links", () => {
    const map = open(20, 1);
    addLink(map, { from: at(2), to: at(15) });
    const query = { from: at(0), to: [at(10), { x: 17, y: 0, width: 9 }] };
    expect(solve(map, query)).toMatchObject({ goalIndex: 1, linksAt: [2], cost: 5 });
    expect(solve(map, { ...query, path: "waypoints" })).toMatchObject({
      linksAt: [1],
      path: [0, 2, 15, 17].map((x) => at(x)),
    });
  });

  it("prices a paused search's route by the extra costs of the moment when it comes", () => {
    const map = open(30, 3);
    const extraCost = new Float32Array(90);
    const run = startSolve(map, { from: at(0, 1), to: at(29, 1), extraCost });
    run.advance(10);
    extraCost[32] = Infinity;
    expect(run.advance(Infinity)).toMatchObject({ status: "found", cost: 31 });
    extraCost[1] = -1;
    expect(() => solve(map, { extraCost })).toThrow("extraCost at 1,0 must be 0 or more, not -1");
    expect(() => solve(map, { extraCost: rowsOf(30, 3) })).toThrow(/one flat array of 90 numbers/);
  });

  it("lets extraCost ask the library", () => {
    const map = open(9, 9);
    const extraCost = (x, y) => (solve(map, { from: at(x, y), to: at(4, 4), solver: "astar" }).cost < 2 ? 9 : 0);
    expect(solve(map, { from: at(0, 4), to: at(8, 4), extraCost }).cost).toBe(12);
  });
});

it("every call that moves takes one object of options, and refuses a point off the map in the same words", () => {
  const map = open(5, 5);
  const moves = { diagonals: "no-corners", diagonalCost: 1.5, turnCost: 1, blocked: createObstacles(map, [at(2, 2)]) };
  moves.extraCost = () => 0;
  const calls = [
    (point) => solve(map, { ...moves, to: point }),
    (point) => startSolve(map, { ...moves, from: point }),
    (point) => prepare(map, moves).solve({ to: point }),
    (point) => distanceField(map, { ...moves, to: point }),
    (point) => distanceField(map, moves).next(point),
    (point) => createCrowd(map, moves).add({ at: at(0), to: point }),
    (point) => neighbours(map, point, moves),
    (point) => connected(map, at(0), point, moves),
    (point) => wouldCut(map, at(3, 3), { ...moves, to: point }),
    (point) => smoothPath(map, [at(0), point], moves),
  ];
  for (const call of calls) {
    call(at(4));
    expect(() => call(at(5))).toThrow("5,0 is outside the maze (0,0 to 4,4)");
  }
  expect(regions(map, moves)[0]).toHaveLength(24);
  expect(prepare(map, moves).solve()).toMatchObject({ cost: solve(map, moves).cost });
});

describe("a queue", () => {
  it("serves a higher priority first, and pauses a lower one for it", () => {
    const queue = createSolveQueue(prepare(open(60, 60)), { concurrency: 1 });
    const order = [];
    const add = (name, priority) => queue.add({ priority, turnCost: 1 }, () => order.push(name));
    add("first", 0);
    queue.advance(5);
    for (const [name, priority] of Object.entries({ last: -1, second: 0, urgent: 2, soon: 1 })) add(name, priority);
    while (queue.size > 0) queue.advance(50);
    expect(order).toEqual(["urgent", "soon", "first", "second", "last"]);
  });

  it("drops a search whose start is wrong, and goes on with the others", () => {
    const queue = createSolveQueue(open(3, 3));
    const onResult = vi.fn();
    queue.add({ from: () => at(7) }, onResult);
    queue.add({}, onResult);
    expect(() => queue.advance(100)).toThrow(/from 7,0 is outside/);
    queue.advance(100);
    expect([queue.size, onResult.mock.calls.length]).toEqual([0, 1]);
  });
});

describe("fields", () => {
  it("never flee towards a threat from beyond its range", () => {
    const flight = distanceField(open(20, 1), { to: at(0), maxCost: 3 }).flee();
    expect([0, 1, 2, 3, 4, 9].map((x) => flight.next(at(x))?.x)).toEqual([1, 2, 3, undefined, undefined, undefined]);
  });

  it("keep a tile whose distance is the limit but for rounding", () => {
    const field = distanceField(fromCosts([Array(5).fill(0.1)]), { from: at(0), values: [-0.3], maxCost: 0 });
    expect(field.reachable()).toHaveLength(4);
  });

  it("are built within a budget", () => {
    const run = startDistanceField(open(50, 50), { to: { x: 0, y: 0, width: 50 } });
    let frames = 1;
    while (run.advance(100) === undefined) frames++;
    expect([frames >= 25, run.advance(0).distance(at(7, 9))]).toEqual([true, 9]);
  });

  it("repair only what a door, a moved unit or a changed extra cost has touched, and so does a flight", () => {
    const map = fromMatrix(
      rowsOf(128, 128, (x, y) => (x % 16 === 0 && y % 16 !== 8) || (y % 16 === 0 && x % 16 !== 8)),
    );
    const [blocked, extraCost] = [createObstacles(map, [at(100, 100)]), new Float32Array(128 * 128)];
    const field = distanceField(map, { to: at(1, 1), blocked, extraCost });
    const flight = field.flee();
    const work = () => field.tree.labels.visited + flight.tree.labels.visited;
    const before = work();
    blocked.move(at(100, 100), at(101, 100));
    extraCost[70 * 128 + 70] = 3;
    setWall(map, at(5, 120));
    flight.next(at(3, 3));
    expect([field.stale, work() - before < before / 50]).toEqual([false, true]);
  });
});

describe("crowds", () => {
  it("gather on their own side of a ledge", () => {
    const map = open(12, 10);
    for (let x = 0; x < 12; x++) setOneWay(map, at(x, 5), { leave: ["south"] });
    const crowd = createCrowd(map);
    for (let x = 0; x < 12; x++) crowd.add({ at: at(x), to: at(6, 4) });
    finish(crowd);
    expect(crowd.units.filter((unit) => !unit.arrived || unit.at.y > 4)).toEqual([]);
  });

  it.each([0, 1, 2, 3, 4, 5])("change sides through a corridor of 120 tiles (seed %i)", (seed) => {
    const crowd = createCrowd(fromMatrix(rowsOf(136, 8, (x, y) => x >= 8 && x < 128 && y !== 3)), { seed });
    for (let unit = 0; unit < 50; unit++) {
      const ends = [at(unit >> 3, unit & 7), at(135 - (unit >> 3), unit & 7)];
      for (const [from, to] of [ends, ends.toReversed()]) crowd.add({ at: from, to });
    }
    finish(crowd);
    expect(crowd.units.filter((unit) => !unit.arrived)).toEqual([]);
  });

  it("surround a building", () => {
    const building = { x: 10, y: 4, width: 3, height: 2 };
    const map = fromMatrix(rowsOf(20, 12, (x, y) => x >= 10 && x < 13 && y >= 4 && y < 6));
    const crowd = createCrowd(map);
    const units = Array.from({ length: 10 }, (_, y) => crowd.add({ at: at(0, y), to: building }));
    expect(units[0].status).toBe("unreachable");
    for (const unit of units) unit.send(building, { within: 1 });
    finish(crowd);
    expect(units.map((unit) => [unit.status, solve(map, { from: unit.at, to: building, within: 1 }).cost])).toEqual(
      Array(10).fill(["arrived", 0]),
    );
  });

  it("report 0 only when nobody will move again, under any options", () => {
    const check = (test) => {
      const { random, map } = test;
      const options = test.moveOptions();
      const crowd = createCrowd(random.next() < 0.5 ? map : prepare(map, test.rules), options);
      const meeting = test.point();
      for (const point of test.points()) {
        if (random.next() < 0.7 || test.reference(options).costAt(point) === Infinity) continue;
        crowd.add({ at: point, to: random.pick([meeting, test.point()]), within: random.pick([0, 0, 1.5]) });
      }
      finish(crowd);
      const places = crowd.units.map((unit) => unit.at);
      for (let step = 0; step < 20; step++)
        expect([crowd.step(), crowd.units.map((unit) => unit.at)]).toEqual([0, places]);
    };
    onWorlds(60, check, { side: 8, sizes: [1], wraps: [undefined, undefined, "both"] });
  });

  it("pay for a new order by the length of its route, not by the map", () => {
    const crowd = createCrowd(open(700, 700));
    crowd.add({ at: at(0), to: at(699, 350) });
    const expansions = vi.spyOn(MoveGraph.prototype, "predecessors");
    crowd.step();
    expect(expansions.mock.calls.length).toBeLessThan(20 * 1050);
  });
});

describe("a map that wraps", () => {
  const globe = open(10, 5, { wrap: "x" });

  it("is crossed at its seam by routes, ranges, fields, sight and crowds", () => {
    const trip = { from: at(1, 2), to: at(8, 2) };
    expect(solve(globe, trip).path.map(({ x }) => x)).toEqual([1, 0, 9, 8]);
    expect(smoothPath(globe, solve(globe, { ...trip, path: "waypoints" }).path).map(({ x }) => x)).toEqual([
      1, 0, 9, 8,
    ]);
    expect(solve(globe, { ...trip, within: 3 }).cost).toBe(0);
    expect(distanceField(unpack(pack(globe)), { to: trip.to }).distance(trip.from)).toBe(3);
    expect(lineOfSight(globe, trip.from, trip.to, { radius: 3 })).toBe(true);
    const crowd = createCrowd(globe);
    crowd.add({ at: trip.from, to: trip.to });
    expect(finish(crowd)).toBe(2);
  });

  it("has sight that is the same both ways, and lists each tile once", () => {
    const check = (test) => {
      const [viewer, options] = [test.point(), { radius: test.random.pick([2.5, Infinity]) }];
      const inSight = (a, b) => test.points().filter((point) => lineOfSight(test.map, a ?? point, b ?? point, options));
      expect(fieldOfView(test.map, viewer, options).sort((a, b) => a.y - b.y || a.x - b.x)).toEqual(inSight(viewer));
      expect(inSight(undefined, viewer)).toEqual(inSight(viewer));
    };
    onWorlds(100, check, { wraps: ["x", "y", "both"] });
  });

  it("needs sides that can be joined", () => {
    expect(() => open(2, 9, { wrap: "both" })).toThrow("a map that wraps needs a width of at least 3, not 2");
    expect(() => open(9, 9, { wrap: "y", tiling: "hex-odd-r" })).toThrow(/even height of at least 6, not 9/);
    expect(() => open(9, 9, { wrap: true })).toThrow(/choose from x, y, both/);
  });
});

describe("the work of a query", () => {
  const walls = toMatrix(generate({ generator: "caves", width: 256, height: 256, seed: 3 }));
  const patch = (x, y) => [1, 1, 3, 1, 5][((x >> 4) * 7 + (y >> 4) * 3) % 5];
  const MAPS = {
    plain: () => fromMatrix(walls),
    terrain: () => fromCosts(rowsOf(256, 256, (x, y) => (walls[y][x] ? Infinity : patch(x, y)))),
  };

  describe.each(Object.keys(MAPS))("on a %s map", (kind) => {
    const map = MAPS[kind]();
    const random = createRandom(1);
    const [floor] = regions(map);
    const trips = Array.from({ length: 20 }, () => ({
      from: random.pick(floor),
      to: random.pick(floor),
      diagonals: "no-corners",
    }));
    const blocked = createObstacles(
      map,
      Array.from({ length: 75 }, () => random.pick(floor)),
    );
    const wallBy = ({ x, y }) => at(walls[y].indexOf(1, x), y);
    const planner = prepare(map, { diagonals: "no-corners" });
    const work = (ask, more = () => ({})) =>
      trips.reduce((sum, trip) => sum + ask({ ...trip, ...more(trip) }).visited, 0);

    it.each([
      ["partial", 1.1, () => ({ partial: true })],
      ["maxCost", 1.1, () => ({ maxCost: 1e4 })],
      ["within", 2, () => ({ within: 1.5 })],
      ["partial to a wall", 2, ({ to }) => ({ to: wallBy(to), partial: true })],
      ["tolerance with the others", 2, () => ({ tolerance: 0.05, within: 1.5, partial: true, maxCost: 1e4 })],
    ])("with %s is at most %d times the plain query's", (_, most, more) => {
      for (const ask of [
        (query) => solve(map, query),
        planner.solve,
        (query) => startSolve(planner, query).advance(Infinity),
      ]) {
        expect(work(ask, more)).toBeLessThan(most * work(ask));
      }
    });

    it("with blocked units or corner cutting is at most 3 times the plain query's", () => {
      const ask = (query) => solve(map, query);
      expect(work(planner.solve, () => ({ blocked }))).toBeLessThan(work(ask, () => ({ blocked })));
      for (const more of [{ blocked }, { diagonals: "always" }, { diagonals: "one-corner" }]) {
        expect(work(ask, () => more)).toBeLessThan(3 * work(ask));
      }
    });
  });

  it("to a target that units have ringed is small", () => {
    const map = open(512, 512);
    const ring = rowsOf(5, 5, (x, y) => at(98 + x, 98 + y))
      .flat()
      .filter(({ x, y }) => Math.max(Math.abs(x - 100), Math.abs(y - 100)) === 2);
    const query = { from: at(97, 100), to: at(100, 100), blocked: createObstacles(map, ring) };
    for (const [more, status] of [
      [{}, "unreachable"],
      [{ within: 1 }, "unreachable"],
      [{ partial: true }, "partial"],
    ]) {
      const result = solve(map, { ...query, ...more });
      expect([result.status, result.visited < 200]).toEqual([status, true]);
    }
  });

  it("is not that of the 10,000 edits before it", () => {
    const map = MAPS.terrain();
    const planner = prepare(map);
    const [floor] = regions(map);
    const run = startSolve(map, { from: floor[0], to: floor.at(-1) });
    run.advance(1);
    for (const point of floor.slice(-5000)) for (const cost of [8, 9]) setCost(map, point, cost);
    const [reviews, reads] = [vi.spyOn(Landmarks.prototype, "review"), vi.spyOn(Search.prototype, "gapAt")];
    planner.solve({ from: floor[0], to: floor[1] });
    run.advance(1);
    expect([reviews.mock.calls.length, reads.mock.calls.length <= 256]).toEqual([0, true]);
  });

  it("on a map with thousands of portals is less than Dijkstra's", () => {
    const map = open(128, 128);
    const random = createRandom(1);
    const point = (low) => at(random.int(128), low + random.int(64));
    for (let link = 0; link < 2600; link++) addLink(map, { from: point(0), to: point(64), cost: 3 });
    expect(solve(map).visited).toBeLessThan(solve(map, { solver: "dijkstra" }).visited / 4);
  });

  it("has landmarks to help it on a map of any size", () => {
    const board = boardOf(open(3, 3));
    const huge = Object.create(board, { grid: { value: { ...board.grid, size: 5000 ** 2 } } });
    expect(new MapLandmarks(huge, new MoveGraph(board).movement, 16).landmarks.columns).toBe(4);
  });
});
