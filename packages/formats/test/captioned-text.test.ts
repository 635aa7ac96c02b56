import { addKey, createRandom, floorsOf, fromMatrix, generate, keysOf, solve } from "@bearings/core";
import { boardOf, waysOf } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readMaze, writeMaze } from "../src/index.ts";
import { brief, bytesOf, errorOf, reasonsOf } from "./helpers.ts";

const DIAMOND = Array.from({ length: 11 }, (_, y) =>
  Array.from({ length: 15 }, (_, x) => Number(Math.abs(x - 7) + Math.abs(y - 5) < 8 && y > 0)),
);

const sorted = (list) => list.map((item) => JSON.stringify(item)).sort();
const signsOf = (maze) => [
  floorsOf(maze),
  sorted(keysOf(maze).map(({ letter, at, doors }) => [letter, at, sorted(doors)])),
  sorted(waysOf(boardOf(maze)).links),
  solve(maze).cost,
];

it("reads floors and keys back from text, solved or not", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const [floors, keys] = random.pick([
        [2, 0],
        [1, 7],
        [3, 2],
      ]);
      const mask = random.pick([undefined, undefined, DIAMOND]);
      const kind = random.pick([
        { width: 31, height: 23, mask },
        { shape: "square", width: 15, height: 11, weave: random.pick([0, 0.5]), mask },
        { generator: "dungeon", width: 40, height: 20 },
      ]);
      const maze = generate({ ...kind, floors, keys, seed, ends: random.pick(["corners", "farthest"]) });
      const options = {
        charset: random.pick(["ascii", "utf8"]),
        tileWidth: random.pick([1, 2]),
        path: random.pick([undefined, solve(maze).path]),
      };
      expect(reasonsOf(writeMaze(maze, "text", options))).toEqual(kind.mask ? ["lost-mask"] : []);
      const text = String(bytesOf(maze, "text", options));
      const reading = readMaze(
        random.pick([text, `A title\r\n${text.replace(/ *\n/g, "\r\n")}`, text.replace(/^/gm, "    ")]),
      );
      expect(signsOf(reading.maze)).toEqual(signsOf(maze));
      if (!kind.mask) expect(brief(reading.maze)).toBe(brief(maze));
    }),
    { numRuns: 40 },
  );
});

const TEXT = "aS^ EAv\nBearings: 2 floors of 3x1 tiles.\n";

it.each([
  [TEXT.replace("3x1", "3x2"), "caption-unfit"],
  [TEXT.replace("3x1", "1x1"), "caption-unfit"],
  [TEXT.replace("^ E", "^#E"), "caption-unfit"],
  [TEXT + TEXT, "caption-unfit"],
  [TEXT.replace("Av", "vA"), "caption-sign"],
  [TEXT.replace("aS", "?S"), "caption-sign"],
  [TEXT.replace("aS", " S"), "caption-key"],
  [TEXT.replace("Av", "av"), "caption-key"],
])("refuses %j", (text, reason) => {
  expect(solve(readMaze(TEXT).maze).moves).toBe(6);
  expect(errorOf(() => readMaze(text)).reason).toBe(reason);
});

it.each(["matrix", "csv", "c", "movingai", "layout"])("says that %s loses floors and keys", (format) => {
  const reasons = reasonsOf(writeMaze(generate({ width: 11, floors: 2, keys: 1 }), format));
  expect(reasons).toEqual(expect.arrayContaining(["lost-floors", "lost-keys"]));
  expect(reasons).not.toContain("lost-mask");
});

it("says so if text cannot show a key, because something else stands there", () => {
  const map = fromMatrix([[0, 0, 0]]);
  addKey(map, { at: map.start, doors: [{ x: 1, y: 0 }] });
  expect(reasonsOf(writeMaze(map, "text"))).toEqual(["lost-keys"]);
});
