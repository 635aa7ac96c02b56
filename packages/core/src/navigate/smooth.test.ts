import fc from "fast-check";
import { expect, it } from "vitest";
import { randomMaps } from "../../test/random-maps.ts";
import { parseGrid } from "../../test/reference.ts";
import { createObstacles, fromCosts, smoothPath, solve } from "../index.ts";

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
