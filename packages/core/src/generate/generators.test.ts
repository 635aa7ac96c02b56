import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fingerprint } from "../../test/fingerprint.ts";
import { BearingsError, generate, generators, solve, toMatrix } from "../index.ts";
import { blankMaze, startGenerate } from "../internal/generate.ts";
import { boardOf, countDirections, FLOOR, passages, shapes } from "../internal/maze.ts";
import { CarvingPlayback, Trace } from "../internal/run.ts";

const RING = [
  [1, 1, 1, 1, 1],
  [1, 1, 1, 1, 1],
  [1, 1, 0, 1, 1],
  [1, 1, 1, 1, 1],
  [0, 1, 1, 1, 1],
];

/** Options for a maze of about this many cells, whatever the shape counts its size in. */
function sized(shape, across, down) {
  const { leastSize } = shapes[shape];
  if (shape === "blocks") return { shape, width: 2 * across + 1, height: 2 * down + 1 };
  if (shape === "circle") return { shape, width: Math.max(down, leastSize.height) };
  return { shape, width: Math.max(across, leastSize.width), height: down };
}

/** Walks every passage from the first floor, checking that each can be walked back. */
function survey(maze) {
  const board = boardOf(maze);
  const reached = new Set([board.kinds.indexOf(FLOOR)]);
  let exits = 0;
  let oneWay = 0;
  for (const position of reached) {
    for (let direction = 0; direction < 8; direction++) {
      if ((passages(board, position) & (1 << direction)) === 0) continue;
      const next = board.grid.step(position, direction);
      if ((passages(board, next) & (1 << board.grid.back(position, direction))) === 0) oneWay++;
      reached.add(next);
      exits++;
    }
  }
  return { cutOff: board.count(FLOOR) - reached.size, loops: exits / 2 - reached.size + 1, oneWay };
}

const deadEnds = (maze) => boardOf(maze).exits.filter((exits) => countDirections(exits) === 1).length;

const SPANNING_TREE = { cutOff: 0, loops: 0, oneWay: 0 };
const sides = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 12 }));

describe.each(generators)("$name", ({ name: generator, supports }) => {
  it.each(supports.shapes)("gives a spanning tree of %s at every size", (shape) => {
    fc.assert(
      fc.property(sides, sides, fc.nat(), (across, down, seed) => {
        expect(survey(generate({ ...sized(shape, across, down), generator, seed }))).toEqual(SPANNING_TREE);
      }),
      { numRuns: 40 },
    );
  });

  it.each(Object.keys(shapes))("fills a mask of %s with a spanning tree, or names generators that can", (shape) => {
    const options = { ...sized(shape, shape === "triangle" ? 18 : 10, 10), generator, mask: RING };
    if (supports.masks) {
      for (let seed = 0; seed < 5; seed++) {
        const maze = generate({ ...options, seed, ends: seed % 2 ? "corners" : "farthest" });
        expect(survey(maze)).toEqual(SPANNING_TREE);
        expect([solve(maze).status, maze.code]).toEqual(["found", undefined]);
      }
    } else {
      expect(() => generate(options)).toThrow(/whole rows.*backtracker/);
    }
  });

  it("gives the same maze and trace however it is sliced, and its trace plays to that maze and back", () => {
    const slicings = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1 });
    const shape = fc.constantFrom(...supports.shapes);
    fc.assert(
      fc.property(shape, sides, sides, fc.nat(), slicings, (shape, across, down, seed, budgets) => {
        const options = { ...sized(shape, across, Math.min(down, 6)), generator, seed, braid: (seed % 3) / 2 };
        const [whole, sliced] = [new Trace(), new Trace()];
        startGenerate(options, whole).advance(Infinity);
        const run = startGenerate(options, sliced);
        let maze = run.advance(0);
        for (let turn = 0; maze === undefined; turn++) maze = run.advance(budgets[turn % budgets.length]);
        expect(fingerprint(maze)).toBe(fingerprint(generate(options)));
        const events = whole.take();
        expect(sliced.take().join()).toBe(events.join());

        const playback = new CarvingPlayback(blankMaze(options));
        playback.append(events);
        playback.seek(Infinity);
        // A single cell has no wall to carve, and so no event that would show it.
        if (across * down > 1) expect(boardOf(playback.maze).exits.join()).toBe(boardOf(maze).exits.join());
        playback.seek(0);
        expect(boardOf(playback.maze).exits.join()).toBe(boardOf(blankMaze(options)).exits.join());
      }),
      { numRuns: 25 },
    );
  });
});

it.each([
  ["backtracker", 10.0],
  ["hunt-and-kill", 9.4],
  ["bfs", 1.9],
  ["binary-tree", 25],
  ["sidewinder", 27.7],
  ["wilson", 29.3],
  ["aldous-broder", 29.3],
  ["kruskal", 30.5],
  ["prim", 35.7],
])("%s leaves about %d percent of its cells as dead ends", (generator, percent) => {
  const counts = [1, 2, 3, 4, 5].map((seed) => deadEnds(generate({ shape: "square", width: 100, generator, seed })));
  expect(Math.abs(counts.reduce((a, b) => a + b) / 500 - percent)).toBeLessThan(1);
});

describe("all 192 mazes of 3x3 cells", () => {
  const DRAWS_EACH = 40;
  /** Chi-square with 191 degrees of freedom passes this once in a thousand. */
  const CRITICAL = 257.1;

  function chiSquare(generator) {
    const counts = new Map();
    for (let seed = 0; seed < 192 * DRAWS_EACH; seed++) {
      const maze = boardOf(generate({ shape: "square", width: 3, generator, seed })).exits.join();
      counts.set(maze, (counts.get(maze) ?? 0) + 1);
    }
    const observed = [...counts.values(), ...Array(192 - counts.size).fill(0)];
    return observed.reduce((sum, count) => sum + (count - DRAWS_EACH) ** 2 / DRAWS_EACH, 0);
  }

  it.each(generators.filter(({ guarantees }) => guarantees.uniform))("come evenly from $name", ({ name }) => {
    expect(chiSquare(name)).toBeLessThan(CRITICAL);
  });

  it("do not come evenly from prim", () => {
    expect(chiSquare("prim")).toBeGreaterThan(CRITICAL);
  });
});

it("the route through a bfs maze never turns back", () => {
  expect(solve(generate({ shape: "square", width: 30, height: 20, generator: "bfs" })).moves).toBe(29 + 19);
});

it.each([0.25, 0.5, 1])("braid %d opens that share of dead ends", (braid) => {
  const options = { shape: "square", width: 40, generator: "kruskal" };
  const [perfect, braided] = [generate(options), generate({ ...options, braid })];
  expect(Math.abs(deadEnds(braided) - (1 - braid) * deadEnds(perfect))).toBeLessThanOrEqual(2);
  expect(survey(braided).cutOff).toBe(0);
});

it("a blocks maze is the square maze widened, with its ends in the corners", () => {
  const maze = generate({ width: 15, height: 9, seed: "7" });
  expect(toMatrix(maze)).toEqual(toMatrix(generate({ shape: "square", width: 7, height: 4, seed: 7 })));
  expect([maze.start, ...maze.goals]).toEqual([
    { x: 1, y: 1 },
    { x: 13, y: 7 },
  ]);
});

it.each([
  [{ width: 30, height: 21 }, "bad-argument", /try 29x21 or 31x21/],
  [{ width: 1 }, "bad-argument", /at least 3/],
  [{ width: "9" }, "bad-argument", /whole number/],
  [{ width: 20_001 }, "too-large", /134,217,728/],
  [{ shape: "circle", width: 1e9 }, "too-large", /134,217,728/],
  [{ shape: "hexagon" }, "bad-argument", /did you mean hex/],
  [{ generator: "prims" }, "bad-argument", /did you mean prim/],
  [{ shape: "hex", generator: "eller" }, "unsupported", /use backtracker/],
  [{ braid: 50 }, "bad-argument", /from 0 to 1/],
  [{ seed: 0.5 }, "bad-argument", /an integer or text/],
  [{ size: 9 }, "bad-argument", /width, height/],
])("refuses %o by name", (options, code, message) => {
  expect(() => generate(options)).toThrow(BearingsError);
  expect(() => generate(options)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
