import { describe, expect, it } from "vitest";
import { onWorlds } from "../../../test/random-worlds.ts";
import { parseGrid } from "../../../test/reference.ts";
import { expectRoute } from "../../../test/reference-world.ts";
import {
  createObstacles,
  createRandom,
  fromCosts,
  fromMatrix,
  generate,
  setCost,
  setWall,
  solve,
  solvers,
  startSolve,
  toMatrix,
} from "../../index.ts";
import { solverFits } from "../../internal/solve.ts";
import { BoardCopy } from "../../maze/board-copy.ts";
import { boardOf } from "../../maze/maze.ts";
import { routerOf } from "../router.ts";
import { Order } from "./order.ts";
import { slicedRun } from "./start-solve.ts";

it("starts a paused search again after an edit", () => {
  const maze = fromCosts(parseGrid("....../.####./......"));
  const run = startSolve(maze, { to: { x: 5, y: 0 }, solver: "bfs" });
  expect(run.advance(5)).toBeUndefined();
  setWall(maze, { x: 1, y: 0 });
  expect(run.advance(Infinity).cost).toBe(9);
});

it("finishes on a map that changes in every frame, even when its solver no longer fits", () => {
  const maze = generate({ width: 41 });
  const run = startSolve(maze, { solver: "jps" });
  let result = run.advance(1);
  for (let frame = 0; frame < 10 && result === undefined; frame++) {
    result = run.advance(2);
    setCost(maze, maze.start, frame + 2);
  }
  expect(result).toMatchObject({ status: "found", cost: solve(maze).cost });
});

it("keeps to its budget while units move, and routes round them as they stood at its start", () => {
  const maze = generate({ width: 41, braid: 1 });
  const onRoute = solve(maze).path[30];
  const blocked = createObstacles(maze, [onRoute]);
  for (let round = 0; round < 2; round++) {
    const expected = solve(maze, { blocked });
    const run = startSolve(maze, { blocked });
    let frames = 1;
    for (; run.advance(10) === undefined; frames++) blocked[frames % 2 ? "add" : "delete"](maze.goals[0]);
    expect(run.advance(0)).toEqual(expected);
    // The test for a pocket takes a few dozen steps in one go.
    expect(frames).toBeGreaterThan((expected.visited - 50) / 10);
    blocked.clear();
  }
});

/** Runs a search a frame at a time, with an edit before each. */
function play(maze, options, budget, edit) {
  const run = slicedRun(new Order(routerOf(maze), options));
  for (let frames = 1, worst = 0; ; frames++) {
    edit(frames);
    const before = run.stepsTaken;
    const result = run.advance(budget);
    worst = Math.max(worst, run.stepsTaken - before);
    if (result !== undefined) return { result, frames, worst, steps: run.stepsTaken };
  }
}

describe.each([["astar"], ["bidirectional"], ["bfs"], [undefined]])(
  "%s, while the map changes in every frame",
  (solver) => {
    const make = () => generate({ width: 301, braid: 0.1, seed: 1 });
    const still = play(make(), { solver }, 200, () => {});

    it("takes no step more for an edit that cannot affect it", () => {
      const maze = make();
      expect(play(maze, { solver }, 200, (frame) => setWall(maze, { x: 300, y: 0 }, frame % 2 === 0))).toEqual(still);
    });

    it("keeps to its budget and is exact, although a door on its route swings", () => {
      const maze = make();
      const door = still.result.path[40];
      const { result, worst, frames } = play(maze, { solver }, 200, (frame) => setWall(maze, door, frame % 2 === 0));
      const { status, cost, shortest } = solve(maze);
      expect(result).toMatchObject({ status, cost, shortest });
      expect(worst).toBeLessThan(200 + 2048 + 50);
      expect(frames).toBeLessThan(2 * still.frames + 80);
    });

    it("keeps to its budget and gives a route that can be walked, although walls keep falling", () => {
      const maze = make();
      const random = createRandom(1);
      const fell = () => setWall(maze, { x: 1 + random.int(60), y: 1 + random.int(60) }, false);
      const { result, worst } = play(maze, { solver }, 200, fell);
      const walls = toMatrix(maze);
      expect([result.status, result.path.filter(({ x, y }) => walls[y][x])]).toEqual(["found", []]);
      expect(result.shortest ? result.cost : solve(maze).cost).toBe(solve(maze).cost);
      expect(worst).toBeLessThan(200 + 2048 + 50);
    });
  },
);

it("goes on undisturbed by doors in a part of the map that it has not come to", () => {
  const make = () =>
    fromMatrix(Array.from({ length: 80 }, (_, y) => Array.from({ length: 80 }, (_, x) => Number(x === 10 && y < 20))));
  const options = { from: { x: 2, y: 2 }, to: { x: 18, y: 2 }, solver: "astar" };
  const maze = make();
  expect(play(maze, options, 5, (frame) => setWall(maze, { x: 60, y: 60 }, frame % 2 === 0))).toEqual(
    play(make(), options, 5, () => {}),
  );
});

it("ends although every edit cuts the best route", () => {
  const maze = fromMatrix(Array.from({ length: 90 }, () => Array(90).fill(0)));
  const cut = (frame) => {
    for (let y = 0; y < 90; y++) setWall(maze, { x: 45, y }, y !== (7 * frame) % 89);
  };
  const { result } = play(maze, { solver: "dijkstra" }, 20, cut);
  const walls = toMatrix(maze);
  expect([result.status, result.path.filter(({ x, y }) => walls[y][x])]).toEqual(["found", []]);
});

it("fits the world as it is when the result comes, whatever was edited meanwhile", () => {
  onWorlds(
    500,
    (test) => {
      const query = test.query();
      const fitting = solvers.filter(
        ({ name, guarantees }) => guarantees.complete && solverFits(test.map, name, query),
      );
      const solver = test.random.pick([undefined, test.random.pick(fitting).name]);
      const { result } = play(test.map, { ...query, solver }, 3, () => test.edit(test.random.int(2)));
      expectRoute(result, test.reference(query), result.shortest ? 1 : Infinity);
    },
    { side: 16 },
  );
});

it("keeps a copy of a world alike, and knows where it is not", () => {
  const stateOf = (board) => ({
    kinds: board.kinds.join(),
    exits: board.exits.join(),
    costs: Array.from(board.kinds, (_, position) => board.costOf(position)).join(),
    noExit: Array.from(board.kinds, (_, position) => board.oneWays?.noExit[position] ?? 0).join(),
    links: [...(board.links?.all ?? [])].map((link) => JSON.stringify(link)).sort(),
  });
  onWorlds(200, (test) => {
    const board = boardOf(test.map);
    const copy = new BoardCopy(board);
    for (let round = 0; round < 3; round++) {
      test.edit();
      boardOf(test.map);
      if (copy.differences().length === 0) expect(stateOf(copy.board)).toEqual(stateOf(board));
      copy.catchUp();
      expect(stateOf(copy.board)).toEqual(stateOf(board));
    }
  });
});
