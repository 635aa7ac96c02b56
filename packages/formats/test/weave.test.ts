import { generate, solve } from "@bearings/core";
import { boardOf } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, it } from "vitest";
import { readMaze, writeMaze } from "../src/index.ts";
import { bytesOf, errorOf } from "./helpers.ts";

function passagesOf(maze) {
  const { exits, links } = boardOf(maze);
  const underpasses = [...(links?.all ?? [])].map(({ from, to }) => [from, to].sort().join()).sort();
  return { exits: exits.join(), underpasses, start: maze.start, goals: maze.goals };
}

it.each([
  ["text", { charset: "utf8" }],
  ["text", { charset: "ascii" }],
  ["png", {}],
])("a weave maze reads back from %s %j, with its answer drawn", (format, options) => {
  const side = fc.integer({ min: 3, max: 12 });
  fc.assert(
    fc.property(
      side,
      side,
      fc.nat(),
      fc.constantFrom("backtracker", "kruskal", "sidewinder"),
      (width, height, seed, generator) => {
        const maze = generate({ width, height, seed, generator, weave: 1, ends: seed % 2 ? "farthest" : "corners" });
        const drawn = { ...options, path: solve(maze).path };
        expect(passagesOf(readMaze(bytesOf(maze, format, drawn)).maze)).toEqual(passagesOf(maze));
        expect(writeMaze(maze, format, drawn).notices).toEqual([]);
      },
    ),
    { numRuns: format === "png" ? 10 : 150 },
  );
});

it.each([39, 45, 55, 63, 75, 90, 100, 109, 200])("a picture of a weave %i cells wide reads back", (width) => {
  const maze = generate({ width, height: 5, weave: 1 });
  expect(passagesOf(readMaze(bytesOf(maze, "png")).maze)).toEqual(passagesOf(maze));
});

it("a picture's answer breaks off under a crossing, at the edge of its cell", () => {
  const maze = generate({ width: 12, height: 6, weave: 1, seed: 3 });
  const { path } = solve(maze);
  const { data, width, palette, text } = decode(bytesOf(maze, "png", { path }));
  const { origin, pitch } = JSON.parse(text.bearings).layout.rows;
  const pixelAt = (at) => Math.round(origin + pitch * (at + 0.5));
  const isRed = (x, y) => palette[data[pixelAt(y) * width + pixelAt(x)]][0] === 0xb0;
  expect(path.slice(2, 4)).toEqual([
    { x: 1, y: 1 },
    { x: 1, y: 2 },
  ]);
  // It goes over the crossing at 1,1, and under the one at 4,4.
  expect([isRed(1, 1), isRed(4.6, 4), isRed(4, 4), isRed(3.4, 4)]).toEqual([true, true, false, true]);
});

it("a drawing whose walls are all double has no crossings", () => {
  const { maze } = readMaze(
    [
      "╔═══╦═══╦═══╗",
      "║ S ║   ║   ║",
      "║   ║   ║   ║",
      "║   ║   ║   ║",
      "║   ╨   ╨   ║",
      "║         E ║",
      "╚═══════════╝",
    ].join("\n"),
  );
  expect(boardOf(maze).hasLinks).toBe(false);
});

it.each(["matrix", "csv", "c", "movingai", "layout"])(
  "%s refuses a weave, and names the formats that can",
  (format) => {
    const { message } = errorOf(() => writeMaze(generate({ width: 8, weave: 1 }), format));
    expect(message).toContain("a weave maze can be text, PNG, SVG, PDF or a Bearings file");
  },
);
