import fc from "fast-check";
import { expect, it } from "vitest";
import { fingerprint } from "../../test/fingerprint.ts";
import { statisticsOf } from "../analyze/statistics.ts";
import {
  addLink,
  difficultyOf,
  fromCode,
  generate,
  generators,
  neighbours,
  pack,
  prepare,
  setWall,
  solve,
  solvers,
  unpack,
} from "../index.ts";
import { COMPASS, isWon, newGame, stepTo, wayByCompass, wayTowards } from "../internal/game.ts";
import { blankMaze, startGenerate } from "../internal/generate.ts";
import { boardOf, directionUnder, emptyMaze, isWoven, NONE, withEnds } from "../internal/maze.ts";
import { planPuzzles } from "../internal/puzzle.ts";
import { CarvingPlayback, Trace } from "../internal/run.ts";

const RING = ["11111", "11111", "11011", "11111", "01111"].map((row) => [...row].map(Number));
const linksIn = (maze) => [...(boardOf(maze).links?.all ?? [])];

const recipes = fc.record({
  width: fc.integer({ min: 1, max: 14 }),
  height: fc.integer({ min: 1, max: 14 }),
  weave: fc.integer({ min: 1, max: 100 }).map((percent) => percent / 100),
  ends: fc.constantFrom("corners", "farthest"),
  seed: fc.nat(),
});

/** Walks the public `neighbours`, so that it shares nothing with the generator. */
function survey(maze) {
  const reached = new Map([[`${maze.start.x},${maze.start.y}`, maze.start]]);
  let ways = 0;
  for (const point of reached.values()) {
    for (const next of neighbours(maze, point)) reached.set(`${next.x},${next.y}`, next);
    ways += neighbours(maze, point).length;
  }
  return { cutOff: boardOf(maze).count(0) - reached.size, loops: ways / 2 - reached.size + 1 };
}

it.each(generators)("$name weaves a perfect maze, in which every link goes under a straight corridor", (generator) => {
  fc.assert(
    fc.property(recipes, fc.boolean(), (recipe, isMasked) => {
      const outline = isMasked && generator.supports.masks ? { mask: RING, width: 15, height: 15 } : {};
      const maze = generate({ ...recipe, ...outline, generator: generator.name });
      expect(survey(maze)).toEqual({ cutOff: 0, loops: 0 });
      expect(linksIn(maze).map((link) => directionUnder(boardOf(maze), link))).not.toContain(NONE);
    }),
    { numRuns: 25 },
  );
});

it("makes the share of the possible crossings that was asked for", () => {
  const [all, ...some] = [1, 0.5, 0.01].map((weave) => linksIn(generate({ width: 30, weave })).length);
  expect(all).toBeGreaterThan(900 / 8);
  expect(some).toEqual([Math.ceil(all / 2), Math.ceil(all / 100)]);
});

it("keeps its crossings when braided, and leaves no dead end at 1", () => {
  const [perfect, braided] = [0, 1].map((braid) => generate({ width: 20, weave: 1, braid }));
  expect(linksIn(braided)).toEqual(linksIn(perfect));
  expect(linksIn(braided).map((link) => directionUnder(boardOf(braided), link))).not.toContain(NONE);
  expect(statisticsOf(braided)).toMatchObject({ deadEnds: 0, regions: 1, loops: survey(braided).loops });
});

it("comes back from its code, from pack and from its trace, however the work is sliced", () => {
  fc.assert(
    fc.property(recipes, fc.constantFrom(0, 0.5), fc.integer({ min: 1, max: 50 }), (recipe, braid, budget) => {
      const options = { ...recipe, braid };
      const trace = new Trace();
      const run = startGenerate(options, trace);
      let maze = run.advance(0);
      while (maze === undefined) maze = run.advance(budget);
      expect(maze.code).toMatch(/^bz2-s/);
      expect([fromCode(maze.code), unpack(pack(maze))].map(fingerprint)).toEqual(Array(2).fill(fingerprint(maze)));

      const playback = new CarvingPlayback(blankMaze(options));
      playback.append(trace.take());
      playback.seek(Infinity);
      expect([boardOf(playback.maze).exits, linksIn(playback.maze)]).toEqual([boardOf(maze).exits, linksIn(maze)]);
      playback.seek(0);
      expect(linksIn(playback.maze)).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

it("is solved by every solver that fits, at the cost of the route's length", () => {
  const maze = generate({ width: 15, weave: 1, seed: 3 });
  const { path, moves } = solve(maze);
  const length = path.slice(1).reduce((sum, to, at) => sum + Math.hypot(to.x - path[at].x, to.y - path[at].y), 0);
  expect(length).toBeGreaterThan(moves);
  expect(prepare(maze).solve()).toMatchObject({ path, cost: length });
  for (const { name } of solvers) {
    if (["jps", "row-jump", "wall-follower", "tremaux"].includes(name)) {
      expect(() => solve(maze, { solver: name })).toThrow(/use bfs, dfs/);
    } else {
      expect(solve(maze, { solver: name })).toMatchObject({ path, cost: length });
    }
  }
});

it("is won by the keys that point along its route", () => {
  const maze = generate({ width: 15, weave: 1, seed: 3 });
  const { path } = solve(maze);
  let game = newGame(maze);
  for (const [index, to] of path.slice(1).entries()) {
    const heading = { x: Math.sign(to.x - path[index].x), y: Math.sign(to.y - path[index].y) };
    const way = wayByCompass(
      game,
      Object.keys(COMPASS).find((point) => COMPASS[point].x === heading.x && COMPASS[point].y === heading.y),
    );
    expect(wayTowards(game, heading)).toBe(way);
    game = stepTo(game, way, index);
  }
  expect(isWon(game)).toBe(true);
});

it("counts no glance for a straight run under a crossing, and one for each end of any other link", () => {
  const maze = withEnds(emptyMaze("square", 5, 3), { x: 0, y: 1 }, { x: 4, y: 1 });
  for (let y = 0; y < 3; y++)
    for (let x = 0; x < 5; x++) {
      if (x < 4)
        setWall(
          maze,
          [
            { x, y },
            { x: x + 1, y },
          ],
          !(y === 1 && x !== 1 && x !== 2),
        );
      if (y < 2)
        setWall(
          maze,
          [
            { x, y },
            { x, y: y + 1 },
          ],
          !(x === 2 || x === 4 * y),
        );
    }
  addLink(maze, { from: { x: 1, y: 1 }, to: { x: 3, y: 1 }, cost: 2 });
  expect([isWoven(boardOf(maze)), difficultyOf(maze).solutionGlances]).toEqual([true, 1]);
  setWall(maze, [
    { x: 2, y: 0 },
    { x: 2, y: 1 },
  ]);
  expect([isWoven(boardOf(maze)), difficultyOf(maze).solutionGlances]).toEqual([false, 3]);
});

it("weaves only the squares of a mixed booklet", () => {
  const set = planPuzzles({ shapes: ["hex", "square"], weave: 0.5, count: 2, width: 6 });
  expect(set.runs().map((run) => run.advance(Infinity).code.slice(0, 5))).toEqual(["bz1-h", "bz2-s"]);
});

it.each([
  [{ shape: "hex" }, /only square mazes can/],
  [{ shape: "blocks" }, /only square mazes can/],
  [{ generator: "caves" }, /cannot weave; use backtracker/],
  [{ weave: 2 }, /from 0 to 1/],
  [{ width: 2049 }, /4,194,304/],
])("refuses to weave %o", (options, message) => {
  expect(() => generate({ weave: 0.5, ...options })).toThrow(message);
});

it("changes neither the maze nor its code at 0", () => {
  expect(generate({ shape: "square", weave: 0 }).code).toBe(generate({ shape: "square" }).code);
});
