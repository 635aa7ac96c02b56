import { expect, it, vi } from "vitest";
import { parseGrid } from "../../test/reference.ts";
import {
  createObstacles,
  createRandom,
  createSolveQueue,
  fromCosts,
  generate,
  setCost,
  setWall,
  solve,
  startSolve,
} from "../index.ts";
import { TreePool } from "./engine/search-tree.ts";

it("answers hundreds of searches as solve does, over a few search trees", () => {
  const maze = generate({ width: 41, braid: 0.5 });
  const random = createRandom(2);
  const cell = () => ({ x: 2 * random.int(20) + 1, y: 2 * random.int(20) + 1 });
  const queries = Array.from({ length: 300 }, () => ({ from: cell(), to: cell() }));
  const borrow = vi.spyOn(TreePool.prototype, "borrow");
  const queue = createSolveQueue(maze, { concurrency: 3 });
  const results = [];
  for (const [index, query] of queries.entries()) queue.add(query, (result) => (results[index] = result));

  let frames = 0;
  for (; queue.size > 0; frames++) queue.advance(500);
  expect(new Set(borrow.mock.results.map(({ value }) => value)).size).toBe(3);
  expect(results).toEqual(queries.map((query) => solve(maze, query)));
  const steps = results.reduce((sum, { visited }) => sum + visited - 1, 0);
  expect(frames).toBeGreaterThanOrEqual(steps / 500);
  borrow.mockRestore();
});

it("never reports a cancelled search, running or waiting", () => {
  const queue = createSolveQueue(generate(), { concurrency: 1 });
  const reported = [];
  const jobs = [0, 1, 2].map((index) => queue.add({}, () => reported.push(index)));
  queue.advance(3);
  jobs[0].cancel();
  jobs[2].cancel();
  queue.advance(Infinity);
  expect([reported, queue.size]).toEqual([[1], 0]);
});

it("returns although a callback always asks again", () => {
  const queue = createSolveQueue(generate());
  const ask = () => queue.add({}, ask);
  ask();
  queue.advance(Infinity);
  expect(queue.size).toBe(1);
});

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
    expect([run.advance(0), frames]).toEqual([expected, Math.ceil(expected.visited / 10)]);
    blocked.clear();
  }
});
