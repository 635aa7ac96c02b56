import { describe, expect, it } from "vitest";
import { RULES } from "../../test/random-maps.ts";
import { expectAnswer, parseGrid } from "../../test/reference.ts";
import {
  addLink,
  createObstacles,
  createRandom,
  createWorld,
  distanceField,
  fromCode,
  fromCosts,
  fromMatrix,
  prepare,
  setCost,
  setOneWay,
  setWall,
  smoothPath,
  solve,
  solvers,
  toMatrix,
} from "../index.ts";

const points = (text) =>
  text.split(" ").map((pair) => ({ x: Number(pair.split(",")[0]), y: Number(pair.split(",")[1]) }));
const R2 = Math.SQRT2;

const CASES = [
  ["two waves first meet off the best route", "....#/....#/....#/.....", "0,0", "4,3", "no-corners", 1 + 3 * R2],
  ["a pillar spoils the diagonal", "....../..#.../......", "0,0", "5,2", "no-corners", 3 + 2 * R2],
  ["a diagonal costs √2 times the tile entered", "19/92", "0,0", "1,1", "always", 2 * R2],
  ["the start is the goal", "../..", "1,0", "1,0", "never", 0],
  ["a straight route has no kinks", "......./......./.......", "6,1", "0,1", "no-corners", 6],
  ["one corner in the way", "../.#", "0,1", "1,0", "no-corners", 2],
  ["one corner cut", "../.#", "0,1", "1,0", "one-corner", R2],
  ["two corners in the way", ".#/#.", "0,0", "1,1", "one-corner", Infinity],
  ["two corners cut", ".#/#.", "0,0", "1,1", "always", R2],
  ["dear tiles are walked round", "11111/18881", "0,1", "4,1", "never", 6],
  ["x and y are not swapped", "..#.../#.#.#./#...#.", "0,0", "5,2", "never", 11],
  ["the nearest goal wins", "........", "5,0", "0,0 7,0", "never", 2],
  ["the start is a wall", ".#.", "1,0", "2,0", "never", Infinity],
  ["the goal is a wall", ".#.", "0,0", "1,0", "never", Infinity],
  ["the goal is on an island", ".#.", "0,0", "2,0", "never", Infinity],
];

const exactWays = [
  ...solvers
    .filter(({ guarantees }) => guarantees.shortest === "always")
    .map(({ name, supports }) => ({ name, supports, run: (maze, query) => solve(maze, { ...query, solver: name }) })),
  { name: "the default", run: solve },
  { name: "prepare", run: (maze, query) => prepare(maze, { diagonals: query.diagonals }).solve(query) },
];

describe.each(exactWays)("$name", ({ supports, run }) => {
  const takes = ([, grid, , to, rule]) =>
    !supports ||
    (supports.diagonals.includes(rule) &&
      (supports.costs || !/\d/.test(grid)) &&
      (supports.severalGoals || !/ /.test(to)));

  it.each(CASES.filter(takes))("%s", (_, grid, from, to, diagonals, cost) => {
    const rows = parseGrid(grid);
    const maze = fromCosts(rows);
    const before = toMatrix(maze);
    const query = { from: points(from)[0], to: points(to), diagonals };
    const result = run(maze, query);
    expectAnswer(result, rows, query);
    expect(result.cost).toBeCloseTo(cost, 9);
    expect(run(maze, query)).toEqual(result);
    expect(toMatrix(maze)).toEqual(before);
  });

  it.each(supports?.diagonals ?? RULES)("walks a corridor of 100,000 tiles under %s", (diagonals) => {
    const result = run(fromCosts([Array(100_000).fill(1)]), { diagonals });
    expect([result.cost, result.path.length]).toEqual([99_999, 100_000]);
  });
});

it("the wall follower gives up on a goal that touches no wall", () => {
  const room = fromCosts(parseGrid("......./......./......./......./......."));
  expect(solve(room, { solver: "wall-follower", to: { x: 3, y: 2 } }).status).toBe("gave-up");
});

describe("on a game's map", () => {
  const open = (width, height) => Array.from({ length: height }, () => Array(width).fill(1));
  const [origin] = points("0,0");

  it.each(exactWays.filter(({ supports }) => supports?.links ?? true))(
    "$name first walks away, to a link",
    ({ run }) => {
      const map = fromCosts(open(10, 1));
      addLink(map, { from: origin, to: { x: 9, y: 0 } });
      expect(run(map, { from: { x: 2, y: 0 } }).cost).toBe(3);
    },
  );

  it("a one-way tile is passed in one direction only, by routes and by fields", () => {
    const map = fromCosts(open(3, 1));
    const end = { x: 2, y: 0 };
    setOneWay(map, { x: 1, y: 0 }, { leave: ["east"] });
    expect([solve(map).cost, solve(map, { from: end, to: origin }).status]).toEqual([2, "unreachable"]);
    expect(distanceField(map, { to: origin }).distance(end)).toBe(Infinity);
    expect(() => solve(map, { solver: "jps" })).toThrow(/jps does not take one-way tiles.*astar/);
  });

  it("a large unit goes round, and is not blocked by its own footprint", () => {
    const world = createWorld([".....", ".....", "..#.."]);
    const tank = world.forUnit({ costs: { ".": 1 }, size: 2 });
    const query = { from: { x: 0, y: 1 }, to: { x: 3, y: 1 } };
    expect(solve(tank, query).cost).toBe(5);
    expect(solve(tank, { ...query, blocked: createObstacles(world, points("0,1 1,1 0,2 1,2")) }).cost).toBe(5);
  });

  it.each([0.5, 7])("a start that costs %d does not bend a smooth line", (cost) => {
    const map = fromCosts(open(20, 10));
    setCost(map, origin, cost);
    expect(smoothPath(map, solve(map).path)).toEqual(points("0,0 19,9"));
  });

  it.each([0x80000001, 0x80000001 | 0])("tile id %d, with a flip bit, is not taken for a wall without a word", (id) => {
    expect(() => fromMatrix([[1, id]], { costs: { 1: 1 } })).toThrow(/flip bits/);
    expect(() => createWorld([[1, id]]).forUnit({ costs: { 1: 1 } })).toThrow(/flip bits/);
  });

  it("a goal may be occupied, missing or off the map", () => {
    const map = fromCosts(open(3, 3));
    expect(solve(map, { blocked: createObstacles(map, map.goals) }).status).toBe("goal-blocked");
    expect(solve(map, { to: [] }).status).toBe("unreachable");
    expect(solve(map, { to: { x: 500, y: 1 }, partial: true }).path.at(-1)).toEqual({ x: 2, y: 1 });
  });

  it("diagonals and turns have their own prices", () => {
    const options = { from: { x: 4, y: 4 }, diagonals: "always", diagonalCost: 1, maxCost: 3 };
    expect(distanceField(fromCosts(open(9, 9)), options).reachable()).toHaveLength(49);
    expect(solve(fromCosts(open(5, 5)), { turnCost: 0.1 }).cost).toBeCloseTo(8.1, 12);
  });

  it("a unit escapes from a wall that has just been built on it", () => {
    const map = fromCosts(open(5, 5));
    for (let tile = 0; tile < 9; tile++) setWall(map, { x: 1 + (tile % 3), y: 1 + Math.floor(tile / 3) });
    expect(solve(map, { from: { x: 2, y: 2 }, to: { x: 0, y: 2 }, escape: true }).moves).toBe(2);
  });

  it("within counts real steps on a circle", () => {
    const query = { from: { x: 2, y: 3 }, to: { x: 0, y: 2 }, within: 1 };
    expect(solve(fromCode("bz1-c4-bt-1-nw"), query).moves).toBeGreaterThan(0);
  });
});

it.each(exactWays.filter(({ supports }) => supports?.costs ?? true))("$name is exact at huge costs", ({ run }) => {
  const random = createRandom(5);
  for (const base of [1e12, 1e14]) {
    const extras = Array.from({ length: 12 }, () => Array.from({ length: 12 }, () => random.int(9)));
    const costing = (each) => fromCosts(extras.map((row) => row.map((extra) => each + extra)));
    expect(run(costing(base), {}).cost - 22 * base).toBe(solve(costing(1000), { solver: "dijkstra" }).cost - 22_000);
  }
});
