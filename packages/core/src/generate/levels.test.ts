import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { fingerprint } from "../../test/fingerprint.ts";
import { statisticsOf } from "../analyze/statistics.ts";
import { costAt, fromCode, fromMatrix, generate, generators, roomsOf, setWall, solve, toMatrix } from "../index.ts";
import { blankMaze, startGenerate } from "../internal/generate.ts";
import { CarvingPlayback, Trace } from "../internal/run.ts";

const side = fc.oneof(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: 60 }));
const recipes = fc.record({
  width: side,
  height: side,
  seed: fc.nat(),
  braid: fc.constantFrom(0, 0.5, 1),
  ends: fc.constantFrom("corners", "farthest"),
});

describe.each(["caves", "dungeon"])("%s", (generator) => {
  it("is one region inside a rim of rock at any size, with a route between two ends", () => {
    fc.assert(
      fc.property(recipes, (recipe) => {
        const map = generate({ ...recipe, generator });
        const rows = toMatrix(map);
        const { regions, open } = statisticsOf(map);
        expect([map.width, map.height, regions]).toEqual([recipe.width, recipe.height, 1]);
        expect([rows[0], rows.at(-1), ...rows.map((row) => [row[0], row.at(-1)])].flat()).not.toContain(0);
        expect(solve(map).status).toBe("found");
        expect(solve(map).moves > 0).toBe(open > 1);
      }),
      { numRuns: 150 },
    );
  });

  it("opens a fair share of 80x24, and has more ways round with braid", () => {
    const [plain, braided] = [0, 1].map((braid) =>
      [1, 2, 3, 4, 5, 6].map((seed) => statisticsOf(generate({ generator, width: 80, height: 24, seed, braid }))),
    );
    for (const { open } of plain) expect(Math.abs(open / (80 * 24) - 0.42)).toBeLessThan(0.2);
    const openIn = (all) => all.reduce((sum, { open }) => sum + open, 0);
    expect(openIn(braided)).toBeGreaterThan(openIn(plain));
  });

  it("comes back from its code, and its trace plays to it and back, however the work is sliced", () => {
    fc.assert(
      fc.property(recipes, fc.integer({ min: 1, max: 200 }), (recipe, budget) => {
        const options = { ...recipe, generator };
        const trace = new Trace();
        const run = startGenerate(options, trace);
        let map = run.advance(0);
        while (map === undefined) map = run.advance(budget);
        expect(fingerprint(fromCode(map.code))).toBe(fingerprint(map));
        const playback = new CarvingPlayback(blankMaze(options));
        playback.append(trace.take());
        playback.seek(Infinity);
        expect(toMatrix(playback.maze)).toEqual(toMatrix(map));
        playback.seek(0);
        expect(toMatrix(playback.maze).flat()).not.toContain(0);
      }),
      { numRuns: 15 },
    );
  });

  it("takes neither other shapes nor masks, and is not among the generators of perfect mazes", () => {
    expect(() => generate({ generator, shape: "hex" })).toThrow(/only blocks.*use backtracker/);
    expect(() => generate({ generator, mask: [[1]] })).toThrow(/without a mask/);
    expect(generators.map(({ name }) => name)).not.toContain(generator);
  });
});

describe("roomsOf", () => {
  it("gives rectangles of floor that do not touch, and finds the same ones in a copy of the tiles", () => {
    fc.assert(
      fc.property(recipes, (recipe) => {
        const map = generate({ ...recipe, generator: "dungeon" });
        const rooms = roomsOf(map);
        expect(roomsOf(fromMatrix(toMatrix(map)))).toEqual(rooms);
        expect(rooms.length > 0).toBe(map.width > 3 && map.height > 3);
        const rows = toMatrix(map);
        for (const { x, y, width, height } of rooms) {
          expect(rows.slice(y, y + height).flatMap((row) => row.slice(x, x + width))).not.toContain(1);
          const near = rooms.filter(
            (to) => to.x <= x + width && x <= to.x + to.width && to.y <= y + height && y <= to.y + to.height,
          );
          expect(near).toHaveLength(1);
        }
      }),
      { numRuns: 100 },
    );
  });

  it("keeps a dungeon's rooms through edits", () => {
    const map = generate({ generator: "dungeon", width: 80, height: 24 });
    const rooms = roomsOf(map);
    setWall(map, { x: rooms[0].x + 1, y: rooms[0].y + 1 });
    expect([costAt(map, map.goals[0]), roomsOf(map)]).toEqual([1, rooms]);
  });

  it("finds none in caves or a maze", () => {
    const maps = [{ generator: "caves" }, {}, { shape: "hex" }].map((options) => generate(options));
    expect(maps.flatMap(roomsOf)).toEqual([]);
  });
});
