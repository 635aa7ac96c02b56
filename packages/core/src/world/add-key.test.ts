import { expect, it } from "vitest";
import {
  addKey,
  createAgents,
  createCrowd,
  createWorld,
  distanceField,
  fromMatrix,
  keysOf,
  prepare,
  regions,
  smoothPath,
  solve,
  solveAnyAngle,
  startSolve,
  wouldCut,
} from "../index.ts";
import { costsFromStart } from "../internal/solve.ts";

// The mixes of keys with every option of a query are in test/combinations.test.ts.

const at = (x, y = 0) => ({ x, y });
const open = (width, height = 1) => Array.from({ length: height }, () => new Uint8Array(width));
const corridor = () => fromMatrix(open(7), { start: at(2), goals: at(6) });
const columns = ({ path }) => path.map(({ x }) => x).join("");

it("fetches a key, unless it is held or has been removed", () => {
  const map = corridor();
  const key = addKey(map, { at: at(0), doors: [at(4)] });
  expect(solve(map)).toMatchObject({ status: "found", cost: 8, shortest: true });
  expect([columns(solve(map)), columns(solve(map, { path: "waypoints" }))]).toEqual(["210123456", "206"]);
  expect(solve(map, { path: "none" })).toMatchObject({ path: [], cost: 8 });
  for (const held of [key, "A", keysOf(map)[0]]) expect(columns(solve(map, { holding: [held] }))).toBe("23456");

  key.remove();
  expect(columns(solve(map))).toBe("23456");
  addKey(map, { at: at(5), doors: [at(4)] });
  key.remove();
  expect(solve(map, { holding: [key] }).status).toBe("unreachable");
});

it("counts the way to the key in the cost of what lies behind its door", () => {
  const map = corridor();
  addKey(map, { at: at(0), doors: [at(4)] });
  addKey(map, { at: at(6), doors: [at(5)] });
  expect([...costsFromStart(map)]).toEqual([2, 1, 0, 1, 6, Infinity, Infinity]);
});

it("does not leave a wall through a locked door", () => {
  const map = fromMatrix([[0, 1, 1, 0, 0]], { start: at(2), goals: at(4) });
  addKey(map, { at: at(0), doors: [at(3)] });
  expect(solve(map, { escape: true, partial: true })).toMatchObject({ status: "partial", path: [at(2), at(1), at(0)] });
});

it("gives a world's keys to every unit, and a unit's keys to that unit alone", () => {
  const world = createWorld(open(7));
  const [one, other] = [0, 1].map(() => world.forUnit({ costs: { 0: 1 }, start: at(2), goals: at(6) }));
  const own = addKey(one, { at: at(0), doors: [at(4)] });
  addKey(world, { at: at(1), doors: [at(5)] });
  const letters = () =>
    [world, one, other].map((map) =>
      keysOf(map)
        .map(({ letter }) => letter)
        .join(""),
    );
  expect([letters(), solve(one).cost, solve(other).cost]).toEqual([["B", "AB", "B"], 8, 6]);
  keysOf(other)[0].remove();
  expect(letters()).toEqual(["", "A", ""]);
  own.remove();
  expect(addKey(world, { at: at(1), doors: [] }).letter).toBe("A");
});

it("refuses a ninth key, a letter that is taken, a key in its own door and unknown keys", () => {
  const map = corridor();
  expect(() => addKey(map, { at: at(1), doors: [at(1)] })).toThrow(/its own door/);
  expect(() => addKey(map, { at: at(1) })).toThrow(/a door must be a point/);
  expect(() => addKey(map, { at: at(1), doors: [at(7)] })).toThrow(/outside the maze/);
  addKey(map, { at: at(1), doors: [at(4)], letter: "K" });
  expect(() => addKey(map, { at: at(1), doors: [], letter: "K" })).toThrow(/choose from A, B, C, D, F, H, J$/);
  for (let key = 1; key < 8; key++) addKey(map, { at: at(0), doors: [at(5)] });
  expect(() => addKey(map, { at: at(1), doors: [] })).toThrow(/at most 8 keys/);
  expect(() => solve(map, { holding: "A" })).toThrow(/holding must be a list/);
  expect(() => solve(map, { holding: ["a"] })).toThrow(/unknown key "a"/);
  expect(() => solve(map, { solver: "jps" })).toThrow(/jps does not take keys and doors/);
  expect(solve(map).cost).toBe(8);
});

it("is refused by whatever cannot take keys, even if that was made before", () => {
  const map = corridor();
  const [field, planner, crowd, agents] = [distanceField(map), prepare(map), createCrowd(map), createAgents(map)];
  const waiting = startSolve(planner);
  agents.add({ at: at(2), to: at(6) });
  addKey(map, { at: at(0), doors: [at(4)] });
  const calls = [
    ...[distanceField, prepare, createCrowd, createAgents, solveAnyAngle, regions].map((call) => () => call(map)),
    ...[() => smoothPath(map, [at(2)]), () => wouldCut(map, at(1)), () => field.distance(at(2)), () => field.flee()],
    ...[() => planner.solve(), () => startSolve(planner), () => crowd.step(), () => agents.update(1)],
  ];
  for (const call of calls) expect(call).toThrow(/this map has keys and doors/);
  expect(waiting.advance(Infinity).cost).toBe(8);
});

it("searches a large map with 8 keys only for the keys that the route needs", () => {
  const side = 1500;
  const map = fromMatrix(open(side, side), { start: at(100, 100), goals: at(130, 100) });
  const ring = [at(129, 100), at(131, 100), at(130, 99), at(130, 101)];
  for (let key = 0; key < 7; key++) addKey(map, { at: at(102 + key, 97 + key), doors: [at(1000, key)] });
  addKey(map, { at: at(90, 100), doors: ring });
  const before = process.memoryUsage().arrayBuffers;
  const [lazy, named] = [solve(map), solve(map, { solver: "astar" })];
  expect([lazy.cost, named.cost]).toEqual([50, 50]);
  expect(lazy.visited).toBeLessThan(named.visited / 5);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(12 * side * side);
});
