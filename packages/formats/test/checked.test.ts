import { BearingsError, fieldOfView, fromMatrix } from "@bearings/core";
import { expect, it } from "vitest";
import { readLevel, readMaze, writeMaze } from "../src/public.ts";
import { errorOf } from "./helpers.ts";
import { tiledJson, tmx } from "./level-files.ts";

const map = fromMatrix([[0, 0]]);
const level = () => readLevel(tiledJson([[3, 3, 2, 3, 1]]));

it.each([
  [() => readMaze(null), "content must be"],
  [() => readMaze("S.E", { wall: 1 }), "wall must be text"],
  [() => writeMaze(map, "text", { pth: [] }), "did you mean path"],
  [() => writeMaze(map, "text", { charset: "x" }), "unknown charset"],
  [() => writeMaze(map, "json", { diagonals: "x" }), "unknown diagonal rule"],
  [() => writeMaze(map, "png", { path: [{ x: 5, y: 0 }] }), "outside the maze"],
  [() => level().world.setTile({ x: 0, y: 0 }, 99), "call level.setTile"],
  [() => readLevel(tmx([[1]]), { open: async () => "" }), "at once"],
])("refuses a wrong argument by name: %#", (call, words) => {
  expect(call).toThrow(BearingsError);
  expect(call).toThrow(words);
});

it("reads the buffer that fetch gives", () => {
  expect(readMaze(new TextEncoder().encode("S.#\n#.E\n").buffer).maze.width).toBe(3);
});

it("offers walls in the terms of forUnit", () => {
  const offers = errorOf(() => level().forUnit({ walls: { property: "colides" } })).message.match(/\{.*\}/g);
  expect(offers.length).toBeGreaterThan(0);
  for (const offer of offers) expect(level().forUnit(JSON.parse(offer)).width).toBe(5);
});

it("takes a level's own ids for what blocks sight, and has nothing off the map", () => {
  const unit = level().forUnit({ walls: { ids: [] } });
  expect(fieldOfView(unit, { x: 0, y: 0 }, { opaque: [2] })).toHaveLength(3);
  expect(level().tileAt({ x: -1, y: 0 }, level().layers[0])).toBe(0);
});

it("says that a file does not keep a unit's size", () => {
  const tank = readLevel(tiledJson(Array(3).fill([1, 1, 1]))).forUnit({ walls: { ids: [] }, size: 2 });
  expect(writeMaze(tank, "json").notices.map(({ reason }) => reason)).toEqual(["lost-size"]);
});
