import { expect, it } from "vitest";
import { onWorlds } from "../../test/random-worlds.ts";
import { keyOf, Reference } from "../../test/reference-world.ts";
import { createRandom, fromMatrix, generate, setWall, solve } from "../index.ts";
import { boardOf, listDirections, movementOn } from "../internal/maze.ts";
import { Regions } from "./regions.ts";

/** Each floor's region, named by the first floor in it. */
function partition(floors, regionOf) {
  const firsts = new Map();
  return floors.map(
    (floor, index) => firsts.get(regionOf(floor)) ?? firsts.set(regionOf(floor), index).get(regionOf(floor)),
  );
}

it("equals a fresh flood after any edits, also those that come while it is being labelled", () => {
  onWorlds(400, (test) => {
    const board = boardOf(test.map);
    const regions = Regions.of(board, movementOn(board, test.rules.diagonals));
    const edit = (count) => [test.edit(count), boardOf(test.map)];
    for (; !regions.isLabelled; regions.label(3)) edit(2);
    for (let round = 0; round < 3; round++) {
      edit(1 + test.random.int(12));
      regions.settle(test.random.pick([1, 4, 30]));
      if (round === 0) continue;
      regions.settle(Infinity);
      const links = test.model.links.map((link) => ({ ...link, oneWay: false }));
      const reference = new Reference({ ...test.model, oneWays: new Map(), links }, test.unit, test.rules);
      const floors = test.points().filter((at) => reference.costAt(at) < Infinity);
      const known = new Map();
      for (const at of floors)
        if (!known.has(keyOf(at))) for (const key of reference.costsFrom(at).keys()) known.set(key, at);
      expect(partition(floors, ({ x, y }) => regions.regionOf(board.grid.positionOf(x, y)))).toEqual(
        partition(floors, (at) => known.get(keyOf(at))),
      );
    }
  });
});

it("follows thin walls", () => {
  const maze = generate({ shape: "hex", width: 7, braid: 0.5 });
  const board = boardOf(maze);
  const random = createRandom(1);
  for (let round = 0; round < 400; round++) {
    const cell = random.int(board.grid.size);
    board.setPassage(cell, random.pick(listDirections(board.grid.neighbours(cell))), random.next() < 0.4);
    const result = solve(maze);
    expect(result.status).toBe(solve(maze, { solver: "bfs" }).status);
    if (result.status === "unreachable") expect(result.visited).toBe(0);
  }
});

it("holds more regions than a byte can count, and knows a goal that has just been walled in", () => {
  const islands = Array.from({ length: 80 }, (_, y) =>
    Array.from({ length: 80 }, (_, x) => y < 40 && (x | y) % 2 === 1),
  );
  const map = fromMatrix(islands, { start: { x: 0, y: 79 } });
  expect(solve(map, { to: { x: 78, y: 38 } })).toMatchObject({ status: "unreachable", visited: 0 });
  expect(solve(map).status).toBe("found");
  setWall(map, { x: 78, y: 79 });
  setWall(map, { x: 79, y: 78 });
  expect(solve(map)).toMatchObject({ status: "unreachable", visited: 0 });
});
