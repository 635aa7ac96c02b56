import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { longMaps, randomMaps } from "../../test/random-maps.ts";
import { expectAnswer } from "../../test/reference.ts";
import { fromCosts, generate, setWall, solve, solvers } from "../index.ts";
import { boardOf, passages, positionAt } from "../internal/maze.ts";
import { Trace } from "../internal/run.ts";
import { startTracedSolve } from "../internal/solve.ts";

function drain(run, budgets) {
  for (let turn = 0; ; turn++) {
    const result = run.advance(budgets[turn % budgets.length]);
    if (result !== undefined) return result;
  }
}

/** Moves from the start to the goal of a maze of any shape, by a breadth-first search of the test's own. */
function fewestMoves(maze) {
  const board = boardOf(maze);
  const moves = new Map([[positionAt(board.grid, maze.start, "start"), 0]]);
  for (const [position, count] of moves) {
    for (const next of neighboursOf(board, position)) if (!moves.has(next)) moves.set(next, count + 1);
  }
  return moves.get(positionAt(board.grid, maze.goals[0], "goal"));
}

const neighboursOf = (board, position) =>
  [0, 1, 2, 3, 4, 5, 6, 7].filter((d) => passages(board, position) & (1 << d)).map((d) => board.grid.step(position, d));

describe.each(solvers)("$name", ({ name: solver, supports, guarantees }) => {
  const maps = randomMaps({ costs: supports.costs ? fc.boolean() : fc.constant(false) });
  const rules = fc.constantFrom(...supports.diagonals);

  it("gives a walkable route, and the cheapest whenever it says so", () => {
    const goalCounts = fc.constantFrom(...(supports.severalGoals ? [1, 1, 3, 40] : [1]));
    fc.assert(
      fc.property(maps, rules, goalCounts, ({ draw, costs }, diagonals, goalCount) => {
        const { rows, point } = draw();
        const query = { from: point(), to: Array.from({ length: goalCount }, point), diagonals };
        const result = solve(fromCosts(rows), { ...query, solver });
        if (result.status === "gave-up") expect(guarantees.complete).toBe(false);
        else expectAnswer(result, rows, query, result.shortest);
        const isEven = !costs && diagonals === "never";
        const isPromised = guarantees.shortest === "always" || (guarantees.shortest === "equal-steps" && isEven);
        if (result.status === "found" && isPromised) expect(result.shortest).toBe(true);
      }),
      { numRuns: 400 },
    );
  });

  it.each(supports.shapes)("solves %s mazes, masked or not", (shape) => {
    const mask = fc.constantFrom(undefined, [
      [1, 0, 1],
      [1, 1, 1],
      [1, 1, 1],
    ]);
    const braids = fc.constantFrom(...(guarantees.complete ? [0, 0.5, 1] : [0]));
    fc.assert(
      fc.property(fc.nat(), braids, mask, (seed, braid, mask) => {
        const maze = generate({ shape, width: shape === "circle" ? 6 : 13, seed, braid, mask });
        const board = boardOf(maze);
        const { status, path, cost, shortest } = solve(maze, { solver });
        const route = path.map((point) => positionAt(board.grid, point, "point"));
        expect([status, path[0], path.at(-1)]).toEqual(["found", maze.start, maze.goals[0]]);
        expect(route.slice(1).every((next, index) => neighboursOf(board, route[index]).includes(next))).toBe(true);
        expect(cost).toBe(path.length - 1);
        if (shortest) expect(cost).toBe(fewestMoves(maze));
      }),
      { numRuns: 15 },
    );
  });

  it("gives the same result and trace however it is sliced, traced or not", () => {
    const slicings = fc.array(fc.integer({ min: 1, max: 20 }), { minLength: 1 });
    fc.assert(
      fc.property(maps, rules, slicings, ({ draw }, diagonals, budgets) => {
        const { rows, point } = draw();
        const maze = fromCosts(rows);
        const options = { from: point(), to: point(), diagonals, solver };
        const [whole, sliced] = [new Trace(), new Trace()];
        const expected = solve(maze, options);
        expect(drain(startTracedSolve(maze, options, whole), [Infinity])).toEqual(expected);
        expect(drain(startTracedSolve(maze, options, sliced), budgets)).toEqual(expected);
        expect(sliced.take().join()).toBe(whole.take().join());
      }),
      { numRuns: 40 },
    );
  });
});

it.each(["jps", undefined])("solver %s stays exact across word boundaries and edits", (solver) => {
  fc.assert(
    fc.property(longMaps, fc.constantFrom("never", "no-corners"), ({ draw }, diagonals) => {
      const { rows, point } = draw();
      const maze = fromCosts(rows);
      for (let round = 0; round < 4; round++) {
        const query = { from: point(), to: point(), diagonals };
        expectAnswer(solve(maze, { ...query, solver }), rows, query);
        for (const { x, y } of Array.from({ length: 5 }, point)) {
          rows[y][x] = rows[y][x] === 1 ? Infinity : 1;
          setWall(maze, { x, y }, rows[y][x] !== 1);
        }
      }
    }),
    { numRuns: 200 },
  );
});

it("jps crosses open ground with a handful of expansions", () => {
  const maze = fromCosts(Array.from({ length: 200 }, () => Array(200).fill(1)));
  const options = { from: { x: 3, y: 5 }, to: { x: 190, y: 120 }, solver: "jps", diagonals: "no-corners" };
  expect(solve(maze, options).visited).toBeLessThan(5);
});

it("row-jump is exact on wide patches of cost, and expands a fraction of what A* does", () => {
  const maps = randomMaps({ width: fc.integer({ min: 20, max: 60 }), costs: fc.constant(true) });
  fc.assert(
    fc.property(maps, ({ draw }) => {
      const { rows, point } = draw();
      const query = { from: point(), to: point() };
      expectAnswer(solve(fromCosts(rows), { ...query, solver: "row-jump" }), rows, query);
    }),
    { numRuns: 200 },
  );
  const river = fromCosts(Array.from({ length: 100 }, (_, y) => Array(100).fill(y > 80 && y < 90 ? 5 : 1)));
  expect(solve(river).visited).toBeLessThan(solve(river, { solver: "astar" }).visited / 5);
});
