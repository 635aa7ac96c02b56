import fc from "fast-check";
import { expect, it } from "vitest";
import { randomMaps } from "../../test/random-maps.ts";
import { onWorlds } from "../../test/random-worlds.ts";
import { parseGrid } from "../../test/reference.ts";
import { isSame, middleOf, touching } from "../../test/reference-world.ts";
import { createObstacles, fromCosts, smoothPath, solve } from "../index.ts";
import { boardOf, MoveGraph } from "../internal/maze.ts";
import { pullTaut } from "./any-angle/pull-taut.ts";
import { StraightLines } from "./straight-lines.ts";

/** The share of a line that lies in a tile's closed square, or -1 if it does not touch it. */
function shareInside(a, b, tile) {
  let [enter, leave] = [0, 1];
  for (const axis of ["x", "y"]) {
    const [low, high] = [-0.5, 0.5].map((side) => (tile[axis] + side - a[axis]) / (b[axis] - a[axis]));
    enter = Math.max(enter, Math.min(low, high));
    leave = Math.min(leave, Math.max(low, high));
  }
  return enter > leave + 1e-12 ? -1 : leave - enter;
}

/** The cost of each tile times the length of line in it. Infinity if a line so much as touches a wall. */
function costAlong(rows, path) {
  let total = 0;
  for (const [index, b] of path.slice(1).entries()) {
    const a = path[index];
    for (const [y, row] of rows.entries()) {
      for (const [x, cost] of row.entries()) {
        const share = shareInside(a, b, { x, y });
        if (share !== -1) total += cost === Infinity ? cost : cost * share * Math.hypot(a.x - b.x, a.y - b.y);
      }
    }
  }
  return total;
}

it("keeps the ends, touches no wall and never raises the cost", () => {
  const rules = fc.constantFrom("never", "no-corners");
  fc.assert(
    fc.property(randomMaps({ costs: fc.boolean() }), rules, ({ draw }, diagonals) => {
      const { rows, point } = draw();
      const maze = fromCosts(rows);
      const query = { from: point(), to: point(), diagonals };
      const { path } = solve(maze, query);
      const smooth = smoothPath(maze, path);
      expect([smooth[0], smooth.at(-1)]).toEqual([path[0], path.at(-1)]);
      // The start is never paid for.
      if (path.length > 0) rows[query.from.y][query.from.x] = 0;
      expect(costAlong(rows, smooth)).toBeLessThan(costAlong(rows, path) + 1e-9);
      expect(smoothPath(maze, solve(maze, { ...query, path: "waypoints" }).path)).toEqual(smooth);
    }),
    { numRuns: 500 },
  );
});

it("crosses a room in one line, unless a unit stands in it", () => {
  const maze = fromCosts(parseGrid("...../...../....."));
  const blocked = createObstacles(maze, [{ x: 2, y: 1 }]);
  const { path } = solve(maze, { blocked });
  expect(smoothPath(maze, path)).toEqual([maze.start, maze.goals[0]]);
  expect(smoothPath(maze, path, { blocked })).toHaveLength(3);
});

it("refuses a path through a wall", () => {
  const maze = fromCosts(parseGrid(".#."));
  expect(() => smoothPath(maze, [maze.start, maze.goals[0]])).toThrow("the path crosses the wall at 1,0");
});

it("on any world, keeps both ends of each link, and draws only lines that a unit could walk", () => {
  onWorlds(500, (test) => {
    const query = { ...test.rules, from: test.point(), to: test.point() };
    if (query.diagonals !== "never") query.diagonals = "no-corners";
    const { path } = solve(test.map, query);
    const smooth = smoothPath(test.map, path);
    const reference = test.reference(query);
    const { tiling } = test.model;
    const indexes = smooth.map((point) => path.findIndex((step) => isSame(step, point)));
    expect([smooth[0], smooth.at(-1), indexes]).toEqual([path[0], path.at(-1), indexes.toSorted((a, b) => a - b)]);
    for (let index = 1; index < smooth.length; index++) {
      const replaced = path.slice(indexes[index - 1], indexes[index] + 1);
      if (replaced.length === 2) continue;
      const isStep = (step, n) => n === 0 || touching(tiling, step).some((tile) => isSame(tile, replaced[n - 1]));
      expect(replaced.every(isStep)).toBe(true);
      const [a, b] = [replaced[0], replaced.at(-1)].map((end) => middleOf(tiling, end));
      let tile = replaced[0];
      for (let share = 0.00013; share < 1; share += 0.002) {
        const gap = (other) => {
          const { x, y } = middleOf(tiling, other);
          return Math.hypot(a.x + share * (b.x - a.x) - x, a.y + share * (b.y - a.y) - y);
        };
        const under = touching(tiling, tile).reduce(
          (best, other) => (gap(other) < gap(best) - 1e-9 ? other : best),
          tile,
        );
        if (under === tile) continue;
        const isOnTo = (from) => reference.movesFrom(from).some((move) => isSame(move, under));
        expect(isOnTo(tile) || (under.isCorner && reference.movesFrom(tile).some(isOnTo))).toBe(true);
        tile = under;
      }
    }
  });
});

it("looks at a bounded number of tiles for each step of a long, open strip", () => {
  const maze = fromCosts(Array.from({ length: 3 }, () => Array(10_000).fill(1)));
  const board = boardOf(maze);
  const lines = new StraightLines(new MoveGraph(board));
  const walk = [0, ...Array.from({ length: 10_000 }, (_, x) => 10_000 + x)];
  expect(pullTaut(walk, lines)).toEqual([0, 19_999]);
  expect(lines.work).toBeLessThan(10 * walk.length);
});
