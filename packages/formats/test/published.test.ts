import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { solve, toMatrix } from "@bearings/core";
import { describe, expect, it } from "vitest";
import { readMaze } from "../src/index.ts";

const data = process.env.BEARINGS_DATA;

function optionsOf(flags) {
  const value = (name) => new RegExp(`--${name} (\\S+)`).exec(flags)?.[1];
  const point = (text) => text && { x: Number(text.split(",")[0]), y: Number(text.split(",")[1]) };
  return { wall: value("wall"), from: point(value("from")), to: point(value("to")) };
}

describe.skipIf(!data)("published mazes (skipped where BEARINGS_DATA is unset)", () => {
  const table = data ? readFileSync(join(data, "mazes/expected.tsv"), "utf8").trim().split("\n").slice(1) : [];

  it.each(table.map((row) => row.split("\t")))("%s %s", (file, flags, moves, shape, width, height) => {
    const { maze } = readMaze(readFileSync(join(data, "mazes", file)), optionsOf(flags));
    const result = solve(maze);
    expect([maze.shape, maze.width, maze.height]).toEqual([shape, Number(width), Number(height)]);
    expect(result.status === "found" ? String(result.moves) : result.status).toBe(moves);
  });

  it("reads each Moving AI map at its stated size, with its passable tiles", () => {
    const maps = readdirSync(join(data, "movingai")).filter((name) => name.endsWith(".map"));
    expect(maps.length).toBeGreaterThan(0);
    for (const name of maps) {
      const text = readFileSync(join(data, "movingai", name), "utf8");
      const rows = text.trim().split(/\r?\n/).slice(4);
      const expected = rows.map((row) => row.replace(/[.GS]/g, "0").replace(/[@OTW]/g, "1"));
      expect(toMatrix(readMaze(text).maze).map((row) => row.join(""))).toEqual(expected);
    }
  });
});
