import { expect, it, vi } from "vitest";
import { createObstacles, createRandom, createSolveQueue, generate, solve } from "../../index.ts";
import { ObstacleSet } from "../../movement/obstacles.ts";
import { ScratchPool } from "../../search/scratch.ts";

it("answers hundreds of searches as solve does, over a few search trees", () => {
  const maze = generate({ width: 41, braid: 0.5 });
  const random = createRandom(2);
  const cell = () => ({ x: 2 * random.int(20) + 1, y: 2 * random.int(20) + 1 });
  const queries = Array.from({ length: 300 }, () => ({ from: cell(), to: cell() }));
  const borrow = vi.spyOn(ScratchPool.prototype, "borrow");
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

it("copies a shared blocked set once, however many searches wait", () => {
  const maze = generate({ width: 101, braid: 1 });
  const cells = Array.from({ length: 500 }, (_, n) => ({ x: 1 + 2 * (n % 50), y: 21 + 2 * Math.floor(n / 50) }));
  const blocked = createObstacles(maze, cells);
  const queue = createSolveQueue(maze);
  const toggle = vi.spyOn(ObstacleSet.prototype, "toggle");
  let answered = 0;
  for (let n = 0; n < 2000; n++) queue.add({ to: { x: 3, y: 3 }, blocked }, () => answered++);
  while (queue.size > 0) queue.advance(100);
  expect(answered).toBe(2000);
  expect(toggle.mock.calls.length).toBeLessThanOrEqual(4 * cells.length);
  toggle.mockRestore();
});
