import {
  addKey,
  addLink,
  createRandom,
  floorsOf,
  fromMatrix,
  generate,
  keysOf,
  neighbours,
  setOneWay,
} from "@bearings/core";
import { boardOf, TILINGS, waysOf } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { expect, it } from "vitest";
import { compressMaze, decompressMaze, readMaze, toMazeDocument, writeMaze } from "../src/index.ts";
import { brief, bytesOf, errorOf, reasonsOf } from "./helpers.ts";

function randomMap(tiling, seed) {
  const random = createRandom(seed);
  const point = (y) => ({ x: random.int(5), y });
  const row = () => Array.from({ length: 5 }, () => Number(random.int(4) === 0));
  const map = fromMatrix([row(), row(), row(), [0, 0, 1, 0, 0]], { tiling });
  for (let y = random.int(3); y > 0; y--) {
    setOneWay(map, point(y), { [random.pick(["enter", "leave"])]: random.pick([[], ["north", "east"]]) });
  }
  for (let y = random.int(3); y > 0; y--) {
    addLink(map, { from: point(0), to: point(y), cost: random.pick([0.5, 3]), oneWay: random.int(2) === 0 });
  }
  return map;
}

const allOf = (map) => [brief(map), map.tiling, waysOf(boardOf(map)), neighbours(map, { x: 2, y: 1 })];

it("keeps every way to move in json, png and a link, with version 2 only if there is any", async () => {
  const cases = [fc.constantFrom("square", "square", ...TILINGS), fc.nat(), fc.constantFrom("never", "one-corner")];
  await fc.assert(
    fc.asyncProperty(...cases, async (tiling, seed, rule) => {
      const map = randomMap(tiling, seed);
      const board = boardOf(map);
      const diagonals = board.hasCorners && rule !== "never" ? rule : undefined;
      const isPlain = tiling === "square" && !board.hasLinks && !board.hasOneWayTiles && diagonals === undefined;
      for (const format of ["json", "png"]) {
        const file = bytesOf(map, format, { diagonals: rule });
        const reading = readMaze(file);
        // Only version 3 of a picture has tiles that are not square.
        const version = format === "png" && tiling !== "square" ? "3" : isPlain ? "1" : "2";
        expect([allOf(reading.maze), reading.diagonals]).toEqual([allOf(map), diagonals]);
        expect(/"version": ?(\d)/.exec(file.toString("latin1"))[1]).toBe(version);
      }
      expect(allOf(await decompressMaze(await compressMaze(map)))).toEqual(allOf(map));
    }),
    { numRuns: 60 },
  );
});

it.each(["json", "png"])("keeps a woven maze's crossings in %s", (format) => {
  const maze = generate({ shape: "square", width: 8, height: 5, weave: 0.8, seed: 1 });
  expect(boardOf(maze).hasLinks).toBe(true);
  expect(allOf(readMaze(bytesOf(maze, format)).maze)).toEqual(allOf(maze));
});

it.each(["text", "matrix", "csv", "c", "movingai", "layout"])("says what %s loses of them", (format) => {
  const map = fromMatrix(
    [
      [0, 0, 0],
      [0, 0, 0],
    ],
    { tiling: "staggered-odd-r" },
  );
  setOneWay(map, { x: 1, y: 0 }, { leave: [] });
  addLink(map, { from: { x: 0, y: 0 }, to: { x: 2, y: 1 } });
  expect(reasonsOf(writeMaze(map, format, { diagonals: "always" }))).toEqual([
    "lost-tiling",
    "lost-one-ways",
    "lost-links",
    "lost-diagonals",
  ]);
});

it("says that text loses the diagonal rule under a drawn route too", () => {
  const map = generate({ width: 5 });
  expect(reasonsOf(writeMaze(map, "text", { diagonals: "always", path: [map.start] }))).toEqual(["lost-diagonals"]);
});

it.each([
  [{ links: [{ from: { x: 0, y: 0 }, to: { x: 9, y: 9 } }] }, "links[0]"],
  [{ links: [{ from: { x: 0, y: 0 }, to: { x: 1, y: 1 }, cost: -1 }] }, "links[0]"],
  [{ oneWays: [{ at: { x: 0.5, y: 0 } }] }, "oneWays[0]"],
  [{ tiling: "hex-odd-r" }, "tiling"],
  [{ diagonals: "always" }, "diagonals"],
])("names what is impossible in %j", (fields, field) => {
  const document = { ...toMazeDocument(generate({ shape: "square", width: 3, seed: 1 })), version: 2, ...fields };
  expect(errorOf(() => readMaze(JSON.stringify(document))).values).toEqual({ field });
});

const keysIn = (map) => keysOf(map).map(({ letter, at, doors }) => [letter, at, doors]);

it("keeps joined edges, floors and keys in json and a link, with version 3", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const random = createRandom(seed);
      const shape = random.pick(["blocks", "square", "hex", "triangle", null]);
      const [floors, keys] = random.pick([
        [2, 0],
        [1, 2],
        [3, 1],
      ]);
      const map = shape
        ? generate({ shape, width: 11, floors, keys, seed, braid: random.pick([0, 0.5]) })
        : fromMatrix(Array(6).fill([0, 0, 0, 1, 0, 0]), {
            tiling: random.pick(TILINGS),
            wrap: random.pick(["x", "y", "both"]),
          });
      if (random.int(2) === 0) addKey(map, { at: map.start, doors: random.pick([[], map.goals]), letter: "J" });
      const partsOf = (one) => [allOf(one), one.wrap, floorsOf(one), keysIn(one)];
      expect(toMazeDocument(map).version).toBe(3);
      expect(partsOf(readMaze(bytesOf(map, "json")).maze)).toEqual(partsOf(map));
      expect(partsOf(await decompressMaze(await compressMaze(map)))).toEqual(partsOf(map));
    }),
    { numRuns: 40 },
  );
});

it.each([
  [{ floors: { count: 3, width: 5 } }, "floors"],
  [{ floors: { count: 2, width: 4 } }, "floors"],
  [{ floors: { count: 1, width: 11 } }, "floors"],
  [{ keys: [{ at: { x: 5, y: 1 }, doors: [] }] }, "keys[0]"],
  [{ keys: [{ at: { x: 1, y: 1 }, doors: [{ x: 1, y: 99 }] }] }, "keys[0]"],
  [{ keys: [{ letter: "E", at: { x: 1, y: 1 }, doors: [] }] }, "keys[0]"],
  [{ keys: Array(9).fill({ at: { x: 1, y: 1 }, doors: [] }) }, "keys[8]"],
])("refuses a file with %j", (fields, field) => {
  const document = { ...toMazeDocument(generate({ width: 5, floors: 2 })), ...fields };
  expect(errorOf(() => readMaze(JSON.stringify(document)))).toMatchObject({
    reason: "stored-movement",
    values: { field },
  });
});
