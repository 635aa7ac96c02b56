import { generate, solve, toMatrix } from "@bearings/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adviceIn, isFileRefusal, optionsOfAdvice, readMaze } from "../src/index.ts";
import { bytesOf, errorOf, messagesOf } from "./helpers.ts";
import * as styles from "./picture-styles.ts";

const { BLACK, ENCODERS, GREEN, RED, WHITE, gappedTiles, mazeScene, shot, withDot } = styles;

const side = fc.integer({ min: 5, max: 9 });
const mazes = fc
  .record({ width: side, height: side, seed: fc.nat(), generator: fc.constantFrom("backtracker", "prim", "kruskal") })
  .map((recipe) => generate({ ...recipe, shape: "square" }));
const lines = fc.record({ pitch: fc.integer({ min: 14, max: 22 }), thickness: fc.integer({ min: 2, max: 4 }) });
const looks = fc.oneof(
  lines,
  fc.integer({ min: 7, max: 11 }).map((tile) => ({ pitch: 2 * tile, thickness: tile })),
);
const scales = fc.integer({ min: 80, max: 130 }).map((percent) => percent / 100);

const innerOf = (tiles) => tiles.slice(1, -1).map((row) => row.slice(1, -1).join(""));
const cellOf = ({ shape }, { x, y }) => (shape === "square" ? { x, y } : { x: (x - 1) / 2, y: (y - 1) / 2 });

const STYLES = {
  "scaled and compressed": (draw) => draw(),
  "in colours": (draw) => draw({ wall: [20, 50, 140], floor: [255, 245, 200] }),
  "on black": (draw) => draw({ wall: WHITE, floor: BLACK }),
  "with a route": (draw, maze) => styles.withRoute(draw(), maze, RED),
  "with a caption": (draw) => styles.withCaption(draw()),
  "in a window": (draw) => styles.withWindow(draw()),
  "scanned askew": (draw) => styles.turned(draw(), 0.04),
  photographed: (draw) => styles.unevenlyLit(styles.turned(draw(), -0.15)),
};

it.each(Object.entries(STYLES))("a maze %s is read rightly or refused, and mostly read", (name, style) => {
  const outcomes = [];
  fc.assert(
    fc.property(mazes, looks, scales, fc.constantFrom(...Object.values(ENCODERS)), (maze, look, scale, encode) => {
      const tiles = gappedTiles(maze);
      const scene = style((colours) => mazeScene(tiles, { ...look, ...colours }), maze);
      try {
        const reading = readMaze(encode(shot(scene, { scale, noise: name === "photographed" ? 6 : 0 })));
        expect(innerOf(toMatrix(reading.maze))).toEqual(innerOf(tiles));
        expect(reading.notices.at(-1).reason).toBe("ends-in-gaps");
        outcomes.push("read");
      } catch (error) {
        if (!isFileRefusal(error)) throw error;
        expect(adviceIn(error)).not.toEqual([]);
      }
    }),
    { numRuns: 8, endOnFailure: true },
  );
  expect(outcomes.length).toBeGreaterThanOrEqual(6);
});

describe("marks", () => {
  const maze = generate({ shape: "square", width: 7, height: 6, seed: 4 });
  const [a, b] = [
    { x: 4, y: 3 },
    { x: 1, y: 4 },
  ];
  const marked = (tiles, look, ...dots) =>
    ENCODERS.jpeg(shot(dots.reduce((scene, dot) => withDot(scene, ...dot), mazeScene(tiles, look))));
  const look = { pitch: 20, thickness: 2 };

  it.each([look, { pitch: 24, thickness: 12 }])("are the ends, from green to red, with %o", (how) => {
    const reading = readMaze(marked(toMatrix(maze), how, [a, GREEN], [b, RED]));
    expect([reading.maze.start, ...reading.maze.goals].map((end) => cellOf(reading.maze, end))).toEqual([a, b]);
    expect(messagesOf(reading).join()).toMatch(/green mark.*red mark/);
  });

  it("yield to the options, and one alone yields to two gaps", () => {
    expect(readMaze(marked(toMatrix(maze), look, [a, GREEN], [b, RED]), { to: { x: 0, y: 0 } }).maze).toMatchObject({
      start: a,
      goals: [{ x: 0, y: 0 }],
    });
    expect(readMaze(marked(gappedTiles(maze), look, [b, RED])).maze.goals).toEqual([{ x: 6, y: 5 }]);
  });

  it("are in doubt when one stands in a gap and another gap has none, and either advice is followed", () => {
    const picture = marked(gappedTiles(maze), look, [{ x: 0, y: 0 }, GREEN], [b, RED]);
    const goals = adviceIn(errorOf(() => readMaze(picture))).map(
      (advice) => readMaze(picture, optionsOfAdvice(advice)).maze.goals,
    );
    expect(goals).toEqual([[{ x: 6, y: 5 }], [b]]);
  });
});

it("draws the route on a crooked photograph, where it reads as before", () => {
  const tiles = gappedTiles(generate({ shape: "square", width: 7, height: 6, seed: 2 }));
  const scene = styles.unevenlyLit(styles.turned(mazeScene(tiles, { pitch: 24, thickness: 3 }), 0.2));
  const { maze, picture } = readMaze(ENCODERS.png(shot(scene, { noise: 4 })));
  const again = readMaze(bytesOf(maze, "png", { picture, path: solve(maze).path }));
  expect(innerOf(toMatrix(again.maze))).toEqual(innerOf(tiles));
  expect(again.notices.map(({ reason }) => reason)).toEqual(["found-cells", "start-at-mark", "goal-at-mark"]);
  expect([again.maze.start, again.maze.goals]).toEqual([maze.start, maze.goals]);
});

it("gives a large photograph's cell size in its own pixels, though it searches a smaller copy", () => {
  const tiles = gappedTiles(generate({ shape: "square", width: 7, height: 6, seed: 2 }));
  const scene = styles.unevenlyLit(mazeScene(tiles, { pitch: 220, thickness: 24 }));
  const { notices, picture } = readMaze(ENCODERS.png(shot(scene, { noise: 4 })));
  expect(picture.layout.columns.pitch).toBeLessThan(120);
  expect(notices[0].values.pitch).toBeCloseTo(220, -1);
});
