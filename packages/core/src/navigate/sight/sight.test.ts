import { describe, expect, it } from "vitest";
import { onWorlds } from "../../../test/random-worlds.ts";
import { keyOf, middleOf, touching } from "../../../test/reference-world.ts";
import {
  createWorld,
  fieldOfView,
  fromMatrix,
  generate,
  lineOfSight,
  prepare,
  setWall,
  solve,
  startSolve,
} from "../../index.ts";
import { TILINGS } from "../../internal/maze.ts";

const rowsOf = (text) => text.split("/").map((row) => [...row]);
const open = (side, tiling) => fromMatrix(Array(side).fill(Array(side).fill(0)), { tiling });
const shown = (rows, seen) =>
  rows.map((row, y) => row.map((id, x) => (seen.some((at) => at.x === x && at.y === y) ? id : " ")).join("")).join("/");

describe("sight", () => {
  it("is symmetric between any two tiles, and a field has just the tiles that have a line, each once", () => {
    const check = (world) => {
      const options = {
        radius: world.random.pick([undefined, 0, 1.5, 3, 5]),
        opaque: world.random.pick([undefined, [1, 2]]),
      };
      const points = world.points();
      const fields = new Map(points.map((at) => [keyOf(at), fieldOfView(world.map, at, options).map(keyOf)]));
      for (const at of points) {
        const field = fields.get(keyOf(at));
        const withLine = points.filter((to) => lineOfSight(world.map, at, to, options));
        expect(field.toSorted()).toEqual(withLine.map(keyOf).sort());
        expect(field.filter((key) => !fields.get(key).includes(keyOf(at)))).toEqual([]);
      }
    };
    onWorlds(70, check, { tilings: ["square", null, null] });
  });

  it.each(TILINGS)("fills open %s ground, and stops at a closed ring of wall", (tiling) => {
    for (const at of [
      { x: 0, y: 0 },
      { x: 5, y: 6 },
      { x: 12, y: 11 },
    ]) {
      expect(fieldOfView(open(13, tiling), at)).toHaveLength(169);
    }
    const middle = { x: 6, y: 6 };
    const ring = touching(tiling, middle).map(keyOf);
    const seen = fieldOfView(open(13, tiling), middle, { opaque: (tile) => ring.includes(keyOf(tile)) });
    expect(seen.map(keyOf).sort()).toEqual([keyOf(middle), ...ring].sort());
  });

  it.each(TILINGS)("on %s tiles, is stopped by a pillar on the line, and by none that is clear of it", (tiling) => {
    const map = open(9, tiling);
    const tiles = fieldOfView(map, { x: 0, y: 0 });
    const from = { x: 3, y: 4 };
    const a = middleOf(tiling, from);
    for (const to of tiles) {
      for (const pillar of tiles.filter((tile) => keyOf(tile) !== keyOf(from) && keyOf(tile) !== keyOf(to))) {
        const [b, p] = [middleOf(tiling, to), middleOf(tiling, pillar)];
        const along =
          ((p.x - a.x) * (b.x - a.x) + (p.y - a.y) * (b.y - a.y)) / ((b.x - a.x) ** 2 + (b.y - a.y) ** 2 || 1);
        const share = Math.min(Math.max(along, 0), 1);
        const gap = Math.hypot(a.x + share * (b.x - a.x) - p.x, a.y + share * (b.y - a.y) - p.y);
        if (gap > 0.35 && gap < 0.51) continue;
        const isEdge = [to.x, to.y].some((value) => value === 0 || value === 8);
        const sees = lineOfSight(map, from, to, { opaque: (tile) => keyOf(tile) === keyOf(pillar) });
        if (sees !== gap > 0.5 && !isEdge) expect.fail(`to ${keyOf(to)} past ${keyOf(pillar)}`);
      }
    }
  });

  it("shows all the walls of a room from its corner, and nothing behind them", () => {
    const rows = rowsOf("#########./#.......#./#.......#./#########.");
    const seen = fieldOfView(fromMatrix(rows, { costs: { ".": 1 } }), { x: 1, y: 1 });
    expect(shown(rows, seen)).toBe("######### /#.......# /#.......# /######### ");
  });

  it("has a round radius on squares, and counts steps on hexagons", () => {
    const counts = (tiling) =>
      [0, 1, 1.5, 3].map((radius) => fieldOfView(open(9, tiling), { x: 4, y: 4 }, { radius }).length);
    expect([counts("square"), counts("hex-odd-r")]).toEqual([
      [1, 5, 9, 29],
      [1, 7, 7, 37],
    ]);
  });

  it("sees over water and not through smoke, however the game says so", () => {
    const world = createWorld(rowsOf(".~.s."));
    const map = world.forUnit({ costs: { ".": 1, s: 1 } });
    const count = (opaque) => fieldOfView(map, { x: 0, y: 0 }, { opaque }).length;
    const ways = [["s"], (tile) => world.tileAt(tile) === "s", world.forUnit({ costs: { ".": 1, "~": 1 } })];
    expect([count(undefined), ...ways.map(count)]).toEqual([2, 4, 4, 4]);
    world.setTile({ x: 3, y: 0 }, ".");
    expect(ways.map(count)).toEqual([5, 5, 5]);
  });

  it("lets a large unit see through a gap that it cannot pass", () => {
    const tank = createWorld(rowsOf("..#../...../..#..")).forUnit({ costs: { ".": 1 }, size: 2 });
    expect(lineOfSight(tank, { x: 0, y: 1 }, { x: 4, y: 1 })).toBe(true);
  });

  it("crosses 100,000 tiles in a row", () => {
    const map = fromMatrix([new Uint8Array(100_000)]);
    expect([lineOfSight(map, map.start, map.goals[0]), fieldOfView(map, map.start).length]).toEqual([true, 100_000]);
  });

  it("names what it cannot take", () => {
    const at = { x: 0, y: 0 };
    expect(() => fieldOfView(generate({ shape: "hex" }), at)).toThrow("sight needs a blocks maze, and this one is hex");
    expect(() => fieldOfView(open(3), at, { radius: -1 })).toThrow(/radius must be/);
    expect(() => lineOfSight(open(3), at, { x: 3, y: 0 })).toThrow(/the target 3,0 is outside/);
    for (const opaque of [[1], open(4), null, 1])
      expect(() => fieldOfView(open(3), at, { opaque })).toThrow(/opaque must/);
  });
});

describe("needsSight", () => {
  it("stops at the cheapest place that has one goal both in range and in sight", () => {
    onWorlds(300, (world) => {
      const opaque = world.random.pick([undefined, [1, 2]]);
      const query = { ...world.query(), within: world.random.pick([undefined, 1, 2.5, 4]), needsSight: true, opaque };
      const reference = world.reference(query);
      if (reference.costAt(query.from) === Infinity) return;
      const canShoot = (at) =>
        [query.to]
          .flat()
          .some(
            (goal) =>
              reference.costAt(at) < Infinity &&
              reference
                .footprint(at)
                .some(
                  (tile) =>
                    reference.acrossOpenGround(tile, goal) <= (query.within ?? Infinity) + 1e-9 &&
                    lineOfSight(world.map, tile, goal, { opaque }),
                ),
          );
      const costs = reference.costsFrom(query.from);
      const least = Math.min(
        ...world
          .points()
          .filter(canShoot)
          .map((at) => costs.get(keyOf(at)) ?? Infinity),
      );
      const { status, cost, path } = solve(world.map, query);
      expect(status).toBe(least === Infinity ? "unreachable" : "found");
      if (status === "found") expect([cost, canShoot(path.at(-1))]).toEqual([expect.closeTo(least, 6), true]);
    });
  });

  it("follows edits that a paused search never came near, and ends though they never stop", () => {
    const map = open(90);
    const shot = { from: { x: 0, y: 0 }, to: { x: 80, y: 80 }, needsSight: true };
    const ring = touching("square", shot.to);
    for (const tile of ring) setWall(map, tile);
    const run = startSolve(map, shot);
    run.advance(20);
    for (const tile of ring) setWall(map, tile, false);
    expect(run.advance(Infinity)).toMatchObject({ status: "found", moves: 0 });

    for (const tile of ring) setWall(map, tile);
    const disturbed = startSolve(map, shot);
    let result = disturbed.advance(20);
    for (let call = 0; call < 20 && result === undefined; call++) {
      setWall(map, { x: 89, y: 0 }, call % 2 === 0);
      result = disturbed.advance(20);
    }
    expect(result.status).toBe("unreachable");
  });

  it("takes an archer round a wall, by a planner too, and is partial where there is no view", () => {
    const map = fromMatrix(rowsOf("..#../..#../....."), { costs: { ".": 1 } });
    const shot = { from: { x: 1, y: 0 }, to: { x: 3, y: 0 }, within: 4 };
    const moves = [
      solve(map, shot),
      solve(map, { ...shot, needsSight: true }),
      prepare(map).solve({ ...shot, needsSight: true }),
    ];
    expect(moves.map((result) => result.moves)).toEqual([0, 3, 3]);
    const shut = fromMatrix([[0, 0, 1, 0]]);
    expect(solve(shut, { needsSight: true, partial: true })).toMatchObject({ status: "partial", moves: 1 });
  });
});
