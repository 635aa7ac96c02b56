import fc from "fast-check";
import { expect, it } from "vitest";
import { fingerprint } from "../../test/fingerprint.ts";
import { randomMaps } from "../../test/random-maps.ts";
import { costAt, fromCosts, fromMatrix, generate, pack, setCost, setWall, solve, toMatrix, unpack } from "../index.ts";
import { boardOf, SHAPE_NAMES } from "../internal/maze.ts";

it("shows only its shape, size, ends and code", () => {
  expect(Object.keys(generate())).toEqual(["shape", "width", "height", "start", "goals", "code"]);
});

it("reads numbers, booleans and typed rows, and gives them back", () => {
  const maze = fromMatrix([[true, false, false], Uint8Array.of(0, 0, 1)]);
  expect(toMatrix(maze).join("/")).toBe("1,0,0/0,0,1");
  expect(maze).toMatchObject({ width: 3, height: 2, start: { x: 1, y: 0 }, goals: [{ x: 1, y: 1 }] });
});

it("reads a game's tile ids, and takes those that are not listed as walls", () => {
  const maze = fromMatrix(["g~g", "g#g"], { costs: { g: 1, "~": 5 } });
  expect(solve(maze).cost).toBe(7);
});

it.each([
  [() => fromMatrix([[0, 2]]), /rows\[0\]\[1\] must be 0, 1, false or true.*costs/],
  [() => fromMatrix([[0, 0], [0]]), /rows\[1\] has 1 values, but rows\[0\] has 2/],
  [() => fromMatrix([]), /non-empty rows/],
  [() => fromMatrix([0, 1]), /non-empty rows/],
  [() => fromMatrix([[0]], { costs: new Map([[0, 1]]) }), /plain object/],
  [() => fromCosts([[1, 0]]), /rows\[0\]\[1\] must be a number above 0/],
  [() => fromCosts([[Number.NaN]]), /not NaN/],
  [() => fromMatrix(Array(20_000).fill(new Uint8Array(20_000))), /134,217,728/],
  [() => setCost(generate(), { x: 1, y: 1 }, -1), /above 0/],
  [() => setWall(generate({ shape: "hex" }), { x: 1, y: 1 }), /two cells/],
  [() => solve({ ...generate() }), /copy of a Maze/],
  [() => solve([[0]]), /a Maze from/],
  [() => unpack({ ...pack(generate()), width: 5 }), /damaged/],
])("refuses bad input %#", (act, message) => {
  expect(act).toThrow(message);
});

it("is after any edits what it would be if built afresh", () => {
  fc.assert(
    fc.property(randomMaps(), ({ draw }) => {
      const { rows, point, random } = draw();
      const maze = fromCosts(rows);
      for (const { x, y } of Array.from({ length: 20 }, point)) {
        rows[y][x] = random.pick([1, 0.5, 3, Infinity]);
        setCost(maze, { x, y }, rows[y][x]);
        expect(costAt(maze, { x, y })).toBe(rows[y][x]);
        if (boardOf(maze).hasCosts) expect(boardOf(maze).leastCost).toBe(Math.min(...rows.flat()));
      }
      const query = { from: point(), to: point(), diagonals: "always" };
      expect(boardOf(maze).exits).toEqual(boardOf(fromCosts(rows)).exits);
      expect(solve(maze, query).cost).toBeCloseTo(solve(fromCosts(rows), query).cost, 9);
    }),
  );
});

it("opens and shuts a thin wall between two cells", () => {
  const maze = generate({ shape: "square", width: 2, height: 1 });
  setWall(maze, [maze.start, maze.goals[0]]);
  expect(solve(maze).status).toBe("unreachable");
  setWall(maze, [maze.goals[0], maze.start], false);
  expect(solve(maze).cost).toBe(1);
});

it.each(SHAPE_NAMES)("carries a %s maze across threads, with its code and its costs", (shape) => {
  const maze = generate({ shape, braid: 0.5 });
  const carried = () => unpack(structuredClone(pack(maze)));
  expect([fingerprint(carried()), carried().code]).toEqual([fingerprint(maze), maze.code]);
  setCost(maze, maze.goals[0], 2.5);
  expect(solve(carried())).toEqual(solve(maze));
});
