import { describe, expect, it } from "vitest";
import { RULES } from "../../test/random-maps.ts";
import { expectAnswer, parseGrid } from "../../test/reference.ts";
import { fromCosts, prepare, solve, solvers, toMatrix } from "../index.ts";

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
