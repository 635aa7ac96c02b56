import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { randomMaps } from "../../../test/random-maps.ts";
import { parseGrid } from "../../../test/reference.ts";
import {
  apart,
  clearanceAlong,
  clearanceAt,
  costAlong,
  discGetsThrough,
  isInSight,
  isPinch,
  legsOf,
  piecesOf,
  shortestLength,
  touchesFloor,
} from "../../../test/reference-lines.ts";
import {
  addLink,
  createObstacles,
  createWorld,
  fromCosts,
  generate,
  prepare,
  setOneWay,
  setWall,
  smoothPath,
  solve,
  solveAnyAngle,
} from "../../index.ts";

const at = (x, y) => ({ x, y });
const mapOf = (text, options?) => fromCosts(parseGrid(text), options);

/** On a centre, a border or a corner, or anywhere. */
function freePoint({ point, random }) {
  const offset = () => random.pick([0, 0.5, -0.5, 0.25, random.next() - 0.5, random.next() - 0.5]);
  const { x, y } = point();
  return at(x + offset(), y + offset());
}

function expectClear(rows, route, radius) {
  for (const [a, b] of legsOf(route)) {
    if (radius > 0) expect(clearanceAlong(rows, a, b, radius)).toBeGreaterThan(radius - 1e-9);
    else expect(isInSight(rows, a, b)).toBe(true);
  }
  if (route.linksAt?.length === 0) expect(route.path.slice(1, -1).some((bend) => isPinch(rows, bend))).toBe(false);
}

describe("a point on walls and floor", () => {
  it("takes the line of a visibility graph, through edits and round blocked tiles", () => {
    fc.assert(
      fc.property(randomMaps(), ({ draw }) => {
        const drawn = draw();
        const { rows, point, random } = drawn;
        const map = fromCosts(rows);
        for (let query = 0; query < 3; query++) {
          const [from, to, edit, unit] = [freePoint(drawn), freePoint(drawn), point(), point()];
          rows[edit.y][edit.x] = random.pick([1, Infinity]);
          setWall(map, edit, rows[edit.y][edit.x] > 1);
          const units = apart(unit, from) > 1 && query === 1 ? [unit] : [];
          const walls = rows.map((row, y) =>
            row.map((cost, x) => (units[0]?.x === x && unit.y === y ? Infinity : cost)),
          );
          const result = solveAnyAngle(map, { from, to, blocked: createObstacles(map, units) });

          const blocked = !touchesFloor(walls, from) ? "start-blocked" : !touchesFloor(walls, to) && "goal-blocked";
          const length = blocked ? Infinity : shortestLength(walls, from, to);
          const status = blocked || (length < Infinity ? "found" : "unreachable");
          expect(result).toMatchObject({ status, shortest: status === "found", cost: expect.closeTo(length, 8) });
          expect([result.path[0], result.path.at(-1)]).toEqual(
            status === "found" ? [from, to] : [undefined, undefined],
          );
          expectClear(walls, result, 0);
        }
      }),
      { numRuns: 100 },
    );
  });

  it("lists only the ends and the bends", () => {
    const { path, cost } = solveAnyAngle(mapOf(".....#./...#..#/....#.."), { to: at(6, 2) });
    expect(path).toEqual([at(0, 0), at(3.5, 0.5), at(6, 2)]);
    expect(cost).toBeCloseTo(Math.hypot(3.5, 0.5) + Math.hypot(2.5, 1.5), 12);
    expect(solveAnyAngle(mapOf(".."), { from: at(0.2, 0), to: at(0.2, 0) }).path).toEqual([at(0.2, 0)]);
  });

  it("goes to the cheapest of several goals", () => {
    const { path } = solveAnyAngle(mapOf(".#./.#./..."), { to: [at(2, 0), at(1, 0), at(1, 2)] });
    expect(path.at(-1)).toEqual(at(1, 2));
  });
});

describe("a body", () => {
  const gaps = [1, 2, 4, 5, 8, 9, 10, 13, 16, 17].map((square) => Math.sqrt(square) / 2);
  const radii = fc.oneof(
    fc.double({ min: 0.01, max: 2, noNaN: true }),
    fc.constantFrom(...gaps),
    fc.constantFrom(...gaps.map((gap) => gap + 1e-6)),
  );

  it("clears every wall, and has a route exactly if it fits through the gaps", () => {
    const counts = { found: 0, unreachable: 0 };
    fc.assert(
      fc.property(randomMaps({ width: fc.integer({ min: 8, max: 16 }) }), radii, ({ draw }, radius) => {
        const drawn = draw();
        const { rows } = drawn;
        const places = Array.from({ length: 60 }, () => freePoint(drawn));
        const [from, to] = places.filter((place) => clearanceAt(rows, place, radius) >= radius);
        if (to === undefined) return;
        const result = solveAnyAngle(fromCosts(rows), { from, to, radius });
        expect(result.status).toBe(discGetsThrough(rows, from, to, radius) ? "found" : "unreachable");
        counts[result.status]++;
        if (result.status !== "found") return;
        expect([result.path[0], result.path.at(-1)]).toEqual([from, to]);
        expect(result.cost).toBeCloseTo(costAlong(rows, result), 8);
        expectClear(rows, result, radius);
      }),
      { numRuns: 250 },
    );
    expect(Math.min(counts.found, counts.unreachable)).toBeGreaterThan(10);
  });

  it("passes a gap of any slant that is exactly as wide as it is, and no narrower one", () => {
    for (let across = 0; across <= 5; across++) {
      for (let down = 1; down <= 5; down++) {
        const isWall = (x, y) => (x === 9 && y <= 7) || (x === (across > 0 ? 10 + across : 9) && y >= 8 + down);
        const rows = Array.from({ length: 22 }, (_, y) =>
          Array.from({ length: 26 }, (_, x) => (isWall(x, y) ? Infinity : 1)),
        );
        const [map, radius] = [fromCosts(rows), Math.hypot(across, down) / 2];
        const trip = { from: at(4, 4), to: at(21, 16) };
        const result = solveAnyAngle(map, { ...trip, radius });
        expect(result.status, `${across},${down}`).toBe("found");
        expectClear(rows, result, radius);
        expect(solveAnyAngle(map, { ...trip, radius: radius + 1e-6 }).status).toBe("unreachable");
      }
    }
  });

  it("hugs a corner", () => {
    const { cost } = solveAnyAngle(mapOf("...../..###/..###/..###"), { from: at(0, 3), to: at(4, 0), radius: 0.1 });
    expect(cost).toBeLessThan(Math.hypot(1.5, 2.5) + Math.hypot(2.5, 0.5) + 0.1);
  });

  it("is blocked at an end where it does not fit", () => {
    const map = mapOf("...../...../.....");
    expect(solveAnyAngle(map, { to: at(2, 1), radius: 0.6 }).status).toBe("start-blocked");
    expect(solveAnyAngle(map, { from: at(2, 1), radius: 0.6 }).status).toBe("goal-blocked");
  });
});

describe("on any ground", () => {
  const radii = fc.constantFrom(0, 0, 0.2, 0.4, 0.5, 0.6, 1);

  it("costs what it says, and no more than the smoothed route", () => {
    fc.assert(
      fc.property(randomMaps({ costs: fc.boolean() }), radii, ({ draw }, radius) => {
        const { rows, point } = draw();
        const map = fromCosts(rows);
        const [from, to] = Array.from({ length: 30 }, point).filter(
          (end) => clearanceAt(rows, end, 1) >= (radius || 0.1),
        );
        if (to === undefined) return;
        const result = solveAnyAngle(map, { from, to, radius });
        const tiles = solve(map, { from, to, diagonals: "no-corners" });
        if (radius <= 0.5) expect(result.status).toBe(tiles.status);
        if (result.status !== "found") return;
        expectClear(rows, result, radius);
        expect(result.cost).toBeGreaterThan(costAlong(rows, result) - 1e-6);
        expect(result.cost).toBeLessThan(costAlong(rows, result, Math.max) + 1e-6);
        let path = [];
        try {
          path = smoothPath(map, tiles.path, { radius });
        } catch (error) {
          expect([radius > 0.5, error.message]).toEqual([true, expect.stringContaining("cannot follow the path")]);
          return;
        }
        expectClear(rows, { path }, radius);
        expect(result.cost).toBeLessThan(costAlong(rows, { path }, Math.max) + 1e-6);
      }),
      { numRuns: 250 },
    );
  });

  it("obeys one-way tiles, links, joined edges, blocked tiles and extra costs, all at once", () => {
    const sides = { "0,-1": "north", "1,0": "east", "0,1": "south", "-1,0": "west" };
    const maps = randomMaps({ width: fc.integer({ min: 3, max: 12 }), costs: fc.boolean() });
    const wraps = fc.constantFrom(undefined, "x", "y", "both");
    fc.assert(
      fc.property(maps, radii, wraps, fc.boolean(), ({ draw }, radius, wrap, isPrepared) => {
        const drawn = draw();
        const { rows, point, random } = drawn;
        const map = fromCosts(rows, { wrap });
        const { width, height } = map;
        const [from, to] = [freePoint(drawn), freePoint(drawn)];
        const some = (make) => Array.from({ length: random.pick([0, 1, 4]) }, make);
        const ledges = new Map(some(() => [Object.values(point()).join(), random.pick(Object.values(sides))]));
        for (const [tile, way] of ledges) setOneWay(map, at(...tile.split(",").map(Number)), { leave: [way] });
        const links = some(() => ({ from: point(), to: point(), cost: 0.5, oneWay: true })).filter(
          (link) => apart(link.from, link.to) > 0,
        );
        for (const link of links) addLink(map, link);
        const units = some(point).filter((unit) => apart(unit, from) > 1);
        const extraCost = new Float64Array(width * height);
        for (const { x, y } of some(point)) extraCost[y * width + x] = Infinity;
        const rules = { blocked: createObstacles(map, units), extraCost, diagonals: "no-corners" };
        const result = solveAnyAngle(isPrepared ? prepare(map, rules) : map, { from, to, radius, ...rules });

        const isInside = (end) => Math.abs(end.x % 1) !== 0.5 && Math.abs(end.y % 1) !== 0.5;
        const tileAt = ({ x, y }) => at(Math.round(x) + 0, Math.round(y) + 0);
        if (radius <= 0.5 && isInside(from) && isInside(to) && !result.status.endsWith("blocked")) {
          expect(result.status).toBe(solve(map, { from: tileAt(from), to: tileAt(to), ...rules }).status);
        }
        if (result.status !== "found") return;
        expect([result.path[0], result.path.at(-1)]).toEqual([from, to]);

        // Three copies of the map each way show what is beyond a joined edge.
        for (const { x, y } of units) rows[y][x] = Infinity;
        const thrice = (items, isJoined, wall) =>
          [0, 1, 2].flatMap((copy) => items.map((item) => (isJoined || copy === 1 ? item : wall)));
        const tiled = thrice(
          rows.map((row) => thrice(row, wrap && wrap !== "y", Infinity)),
          wrap && wrap !== "x",
          [],
        );
        const path = result.path.map(({ x, y }) => at(x + width, y + height));
        expectClear(tiled, { ...result, path }, radius);
        let jumps = 0;
        for (const index of result.linksAt) {
          const [a, b] = result.path.slice(index);
          if (links.some((link) => apart(link.from, a) + apart(link.to, b) < 1e-6)) jumps++;
          else expect([Math.abs(a.x - b.x) % width, Math.abs(a.y - b.y) % height]).toEqual([0, 0]);
        }
        if (isInside(from) && isInside(to) && radius === 0) {
          expect(result.cost).toBeCloseTo(costAlong(tiled, { ...result, path }) + jumps / 2, 6);
        }
        for (const [a, b] of legsOf(result).filter((leg) => leg.every(isInside))) {
          const tiles = piecesOf(a, b).map(tileAt);
          for (const [index, { x, y }] of tiles.slice(1).entries()) {
            const side = sides[[x - tiles[index].x, y - tiles[index].y].join()];
            expect(extraCost[y * width + x]).toBe(0);
            if (side) expect(ledges.get([tiles[index].x, tiles[index].y].join()) ?? side).toBe(side);
          }
        }
      }),
      { numRuns: 250 },
    );
  });

  it("takes a link or crosses a joined edge with a wide body", () => {
    const rows = ".....#...../.....#...../.....#.....";
    const trip = { from: at(2, 1), to: at(8, 1), radius: 1.2 };
    expect(solveAnyAngle(mapOf(rows, { wrap: "x" }), trip)).toMatchObject({
      path: [trip.from, at(-0.5, 1), at(10.5, 1), trip.to],
      linksAt: [1],
      cost: 5,
    });
    const map = mapOf(rows);
    addLink(map, { from: at(2, 0), to: at(8, 0), cost: 0.1 });
    expect(solveAnyAngle(map, trip).status).toBe("unreachable");
    addLink(map, { from: at(3, 1), to: at(7, 1), cost: 7 });
    expect(solveAnyAngle(map, trip)).toMatchObject({
      path: [trip.from, at(3, 1), at(7, 1), trip.to],
      linksAt: [1],
      cost: 9,
    });
  });
});

it("smoothPath steps aside where the path itself cuts a corner or runs along a wall", () => {
  for (const [text, radius, diagonals, from, to] of [
    [".#/..", 0.3, "one-corner", at(0, 0), at(1, 1)],
    ["......./......./......./...#.../...#.../...#...", 0.9, "no-corners", at(1, 4), at(5, 4)],
  ]) {
    const map = mapOf(text);
    const path = smoothPath(map, solve(map, { from, to, diagonals }).path, { radius });
    expect([path[0], path.at(-1)]).toEqual([from, to]);
    expectClear(parseGrid(text), { path }, radius);
  }
});

it("goes to the cheapest tile of an area, and says which goal that is", () => {
  const map = mapOf("......./......./.......");
  const to = [at(6, 0), { x: 3, y: 0, width: 2, height: 3 }];
  for (const radius of [0, 0.3]) {
    expect(solveAnyAngle(map, { from: at(0, 2), to, radius })).toMatchObject({ cost: 3, goalIndex: 1 });
  }
  expect(solveAnyAngle(mapOf(".#."), {}).goalIndex).toBe(-1);
});

it("names the cause of bad input", () => {
  const map = mapOf(".../...");
  const large = createWorld(parseGrid(".../...")).forUnit({ costs: { 1: 1 }, size: 2 });
  expect(() => solveAnyAngle(map, { from: at(NaN, 0) })).toThrow("from.x must be a finite number, not NaN");
  expect(() => solveAnyAngle(map, { to: at(2.6, 0) })).toThrow("to 3,0 is outside the maze");
  expect(() => solveAnyAngle(map, { to: undefined })).toThrow("to must be a point");
  expect(() => solveAnyAngle(map, { to: [1, 1] })).toThrow("to must be a point");
  expect(() => solveAnyAngle(map, { radius: -1 })).toThrow("radius must be from 0 to 64");
  expect(() => solveAnyAngle(map, { radios: 1 })).toThrow("did you mean radius?");
  expect(() => solveAnyAngle(mapOf("../..", { tiling: "hex-odd-r" }))).toThrow("has hex-odd-r tiles");
  expect(() => solveAnyAngle(generate({ shape: "square", width: 3 }))).toThrow("has thin walls");
  expect(() => smoothPath(large, [], { radius: 0.3 })).toThrow("takes a radius in place of a size");
});
