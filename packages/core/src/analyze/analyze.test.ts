import fc from "fast-check";
import { expect, test } from "vitest";
import { fromMatrix, generate, solve } from "../index.ts";
import { startStatistics, statisticsOf, Tally } from "../internal/analyze.ts";
import { boardOf, pointOf, SHAPE_NAMES } from "../internal/maze.ts";

const drawn = (rows) => fromMatrix(rows.split("/").map((row) => [...row].map((tile) => Number(tile === "#"))));

test.each([
  [".....", { open: 5, deadEnds: 2, junctions: 0, loops: 0, regions: 1, longestPath: 4, solutionMoves: 4 }],
  ["#.#/.../#.#", { open: 5, deadEnds: 4, junctions: 1, loops: 0, regions: 1, longestPath: 2, solutionMoves: 2 }],
  [".../...", { open: 6, deadEnds: 0, junctions: 2, loops: 2, regions: 1, longestPath: 3, solutionMoves: 3 }],
  [".#....#..", { open: 7, deadEnds: 4, junctions: 0, loops: 0, regions: 3, longestPath: 3, solutionMoves: null }],
  [".#/#.", { open: 2, deadEnds: 0, junctions: 0, loops: 0, regions: 2, longestPath: 0, solutionMoves: null }],
  ["##", { open: 0, deadEnds: 0, junctions: 0, loops: 0, regions: 0, longestPath: 0, solutionMoves: null }],
])("the statistics of %s", (rows, expected) => {
  expect(statisticsOf(drawn(rows))).toEqual(expected);
});

test("the longest path is that of a search between all pairs, or with loops no more", () => {
  const options = fc.record({ shape: fc.constantFrom(...SHAPE_NAMES), seed: fc.nat(), braid: fc.constantFrom(0, 1) });
  fc.assert(
    fc.property(options, (recipe) => {
      const maze = generate({ ...recipe, width: recipe.shape === "circle" ? 3 : 5 });
      const board = boardOf(maze);
      const points = [...board.kinds.keys()].filter((at) => board.isFloor(at)).map((at) => pointOf(board.grid, at));
      const diameter = Math.max(...points.flatMap((from) => points.map((to) => solve(maze, { from, to }).moves)));
      const { longestPath, loops, solutionMoves } = statisticsOf(maze);
      expect(solutionMoves).toBe(solve(maze).moves);
      expect(loops > 0).toBe(recipe.braid > 0);
      if (loops === 0) expect(longestPath).toBe(diameter);
      else expect(longestPath).toBeLessThanOrEqual(diameter);
    }),
    { numRuns: 30 },
  );
});

test("a sliced run gives the same statistics", () => {
  const maze = generate({ braid: 0.5 });
  const run = startStatistics(maze);
  expect(run.advance(7)).toBeUndefined();
  while (run.advance(7) === undefined);
  expect(run.advance(0)).toEqual(statisticsOf(maze));
});

test("a tally keeps its digits beside a large mean", () => {
  const tally = new Tally();
  expect(tally.summary()).toBeNull();
  for (const value of [4, 7, 13, 16]) tally.add(1e9 + value);
  expect(tally.summary()).toEqual({ count: 4, mean: 1e9 + 10, sd: Math.sqrt(30), min: 1e9 + 4, max: 1e9 + 16 });
});
