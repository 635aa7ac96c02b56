import fc from "fast-check";
import { expect, it } from "vitest";
import { RULES, randomMaps } from "../../test/random-maps.ts";
import { costsFrom, expectCost, isOpen, parseGrid, walkCost } from "../../test/reference.ts";
import { createObstacles, distanceField, fromCosts, fromMatrix, generate, setWall, solve } from "../index.ts";

it("holds the least cost to or from its sources, and a next step along such a route", () => {
  const maps = randomMaps({ costs: fc.boolean() });
  fc.assert(
    fc.property(maps, fc.constantFrom(...RULES), fc.constantFrom("to", "from"), ({ draw }, diagonals, way) => {
      const { rows, point } = draw();
      const sources = [point(), point()];
      const field = distanceField(fromCosts(rows), { [way]: sources, diagonals });
      const between = (a, b) => costsFrom(rows, a, diagonals)[b.y][b.x];
      const at = point();
      const least = Math.min(...sources.map((source) => (way === "to" ? between(at, source) : between(source, at))));
      expectCost(field.distance(at), least);

      const path = [at];
      for (let next = field.next(at); next; next = field.next(next)) path.push(next);
      if (least === Infinity) {
        expect(path).toEqual([at]);
        return;
      }
      expect(sources).toContainEqual(path.at(-1));
      expect(isOpen(rows, at.x, at.y)).toBe(true);
      expectCost(walkCost(rows, way === "to" ? path : path.toReversed(), diagonals), least);
    }),
    { numRuns: 300 },
  );
});

it("gives a unit's range, nearest first", () => {
  const range = distanceField(fromCosts(parseGrid("1191/2#11")), { from: { x: 0, y: 0 }, maxCost: 2 });
  expect(range.reachable().map(({ x, y }) => `${x},${y}`)).toEqual(["0,0", "1,0", "0,1"]);
});

it("follows an edit", () => {
  const maze = fromCosts(parseGrid(".#./..."));
  const field = distanceField(maze, { to: { x: 2, y: 0 } });
  expect(field.distance({ x: 0, y: 0 })).toBe(4);
  setWall(maze, { x: 1, y: 0 }, false);
  expect(field.stale).toBe(true);
  expect(field.distance({ x: 0, y: 0 })).toBe(2);
  expect(field.stale).toBe(false);
});

it("leads a unit off its own blocked tile and round the others", () => {
  const maze = fromCosts(parseGrid(".../..."));
  const unit = { x: 0, y: 0 };
  const field = distanceField(maze, { to: { x: 2, y: 0 }, blocked: createObstacles(maze, [unit, { x: 1, y: 0 }]) });
  expect([field.distance(unit), field.next(unit)]).toEqual([4, { x: 0, y: 1 }]);
});

it("does not search again when a unit moves, yet never leads onto one", () => {
  const maze = fromCosts(parseGrid(".../..."));
  const [unit, goal] = [maze.start, maze.goals[0]];
  const blocked = createObstacles(maze, [goal]);
  const field = distanceField(maze, { blocked });
  const first = field.next(unit);
  blocked.add(first);
  expect([field.stale, field.distance(unit), field.next(unit)]).toEqual([true, 3, { x: first.y, y: first.x }]);
  blocked.add(field.next(unit));
  expect([field.next(unit), field.next({ x: 2, y: 0 })]).toEqual([undefined, undefined]);
  field.refresh();
  expect(field.distance(unit)).toBe(Infinity);
});

it("gives each unit the distance that solve gives it", () => {
  fc.assert(
    fc.property(randomMaps({ costs: fc.boolean() }), fc.constantFrom(...RULES), ({ draw }, diagonals) => {
      const { rows, point } = draw();
      const maze = fromCosts(rows);
      const to = point();
      const blocked = createObstacles(maze, Array.from({ length: 6 }, point));
      while (blocked.has(to)) blocked.delete(to);
      const field = distanceField(maze, { to, blocked, diagonals });
      for (const from of blocked) expectCost(field.distance(from), solve(maze, { from, to, blocked, diagonals }).cost);
    }),
    { numRuns: 300 },
  );
});

it("keeps a small range small", () => {
  const maze = generate({ width: 101 });
  const range = distanceField(maze, { from: maze.start, maxCost: 3 });
  expect(range.distance(range.reachable().at(-1))).toBe(3);
  expect(range.tree.labels.visited).toBeLessThan(8);
});

it("starts each point at its value, so that a richer one draws from farther", () => {
  const to = [0, 8].map((x) => ({ x, y: 0 }));
  const field = distanceField(fromMatrix([Array(9).fill(0)]), { to, values: [0, -5] });
  const along = (ask) => Array.from({ length: 9 }, (_, x) => ask({ x, y: 0 }));
  expect(along((at) => field.distance(at))).toEqual([0, 1, 1, 0, -1, -2, -3, -4, -5]);
  expect(along((at) => field.next(at)?.x)).toEqual([undefined, 0, 3, 4, 5, 6, 7, 8, undefined]);
});

it("flees by the door rather than into the corner, until the door is shut", () => {
  const rows = ["...#".padEnd(40, "#"), ".".repeat(40), "...#".padEnd(40, "#")].map((row) => [...row]);
  const map = fromMatrix(rows, { costs: { ".": 1 } });
  const safety = distanceField(map, { to: { x: 2, y: 0 } }).flee();
  const refugeFrom = (at) => (safety.next(at) ? refugeFrom(safety.next(at)) : at);
  expect(refugeFrom({ x: 1, y: 2 })).toEqual({ x: 39, y: 1 });
  setWall(map, { x: 3, y: 1 });
  expect(refugeFrom({ x: 1, y: 2 })).toEqual({ x: 0, y: 2 });
});
