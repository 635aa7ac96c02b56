import { describe, expect, it } from "vitest";
import { onWorlds } from "../../../test/random-worlds.ts";
import { keyOf } from "../../../test/reference-world.ts";
import { createObstacles, fromMatrix, generate, setWall, toMatrix, wouldCut } from "../../index.ts";
import { boardOf } from "../../internal/maze.ts";
import { RecentFinders } from "./would-cut.ts";

const square = ({ x, y }, side) =>
  Array.from({ length: side ** 2 }, (_, n) => ({ x: x + (n % side), y: y + Math.floor(n / side) }));
const drawn = (isWall) => Array.from({ length: 64 }, (_, y) => Array.from({ length: 64 }, (_, x) => isWall(x, y)));

describe("wouldCut", () => {
  it("agrees with a flood round the tower, for any footprint, before and after edits", () => {
    const answers = { true: 0, false: 0 };
    const check = (world) => {
      const { random, map } = world;
      const floor = world.points().filter((at) => world.reference().costAt(at) < Infinity);
      if (floor.length < 6) return;
      const some = () => Array.from({ length: random.pick([1, 1, 2, 3]) }, () => random.pick(floor));
      const standing = random.next() < 0.3 ? [world.point()] : [];
      const blocked = standing.length > 0 ? createObstacles(map, standing) : undefined;
      const options = { from: some(), to: some(), diagonals: world.rules.diagonals, blocked };
      for (let question = 0; question < 14; question++) {
        if (question === 9) world.edit(1);
        const inside = square(world.point(), random.pick([1, 1, 2])).filter(
          (at) => world.world.tileAt(at) !== undefined,
        );
        const tower = random.next() < 0.3 ? [...inside, world.point()] : inside;
        const reference = world.reference({ ...world.rules, blocked: [...standing, ...tower] });
        const ends = [...options.from, ...options.to].flatMap((end) => reference.footprint(end).map(keyOf));
        const hasRoute = (from) => {
          const costs = reference.costsFrom(from);
          return options.to.some((to) => costs.has(keyOf(to)));
        };
        const isCut = tower.some((tile) => ends.includes(keyOf(tile))) || !options.from.every(hasRoute);
        expect(wouldCut(map, tower, options)).toBe(isCut);
        answers[isCut]++;
      }
    };
    onWorlds(130, check, { side: 8 });
    expect(Math.min(answers.true, answers.false)).toBeGreaterThan(100);
  });

  const lanes = (x, y) => y % 3 === 2 && (y % 6 === 2 ? x < 62 : x > 1);
  const edge = Array.from({ length: 64 }, (_, y) => ({ x: 0, y }));
  it.each([
    ["open ground", drawn(() => false), {}],
    ["open ground with a whole edge to come in by", drawn(() => false), { from: edge }],
    ["winding lanes two tiles wide", drawn(lanes), {}],
    ["a maze", toMatrix(generate({ width: 65, braid: 0.1 })), {}],
    ["caves", toMatrix(generate({ width: 64, generator: "caves" })), { diagonals: "no-corners" }],
  ])("expands a few positions a tile when asked of every tile of %s", (_, rows, options) => {
    for (const side of [1, 2]) {
      const map = fromMatrix(rows);
      for (let n = 0; n < 63 * 63; n++) wouldCut(map, square({ x: n % 63, y: Math.floor(n / 63) }, side), options);
      const { finders } = boardOf(map).cache(RecentFinders);
      expect(finders).toHaveLength(1);
      expect(finders[0].finder.work).toBeLessThan(10 * 64 * 64);
    }
  });

  it("cuts on an end, follows edits and obstacles, and leaves the map alone", () => {
    const map = fromMatrix([
      [0, 0, 0],
      [0, 0, 0],
    ]);
    const [top, bottom] = [
      { x: 1, y: 0 },
      { x: 1, y: 1 },
    ];
    const blocked = createObstacles(map);
    const ask = () =>
      [top, map.start, map.goals[0], [], [top, bottom]].map((tower) => wouldCut(map, tower, { blocked }));
    expect(ask()).toEqual([false, true, true, false, true]);
    blocked.add(bottom);
    expect(ask()[0]).toBe(true);
    blocked.clear();
    expect([ask()[0], toMatrix(map).flat()]).toEqual([false, [0, 0, 0, 0, 0, 0]]);
    setWall(map, bottom);
    expect(ask()[0]).toBe(true);
    expect(() => wouldCut(map, [{ x: 3, y: 0 }])).toThrow(/the tower 3,0 is outside/);
  });
});
