import { neighbours, setOneWay, solve, toMatrix } from "@bearings/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adviceIn, optionsOfAdvice, readLevel, readMaze } from "../src/index.ts";
import { endsOf, errorOf, reasonsOf } from "./helpers.ts";
import { ENCODINGS, ldtkLevel, TILESET, tiledJson, tmx } from "./level-files.ts";

const ROWS = [
  [1, 2, 3],
  [0, 1, 1],
];
const open = (path) => ({ "tiles.tsx": TILESET })[path];
const wallsOf = (map) =>
  toMatrix(map)
    .map((row) => row.join(""))
    .join("/");
const read = (level, options = {}) => readMaze(JSON.stringify(level), options);
const withObjects = (objects, map = {}) => {
  const level = tiledJson(Array(4).fill([1, 1, 1, 1]), map);
  return { ...level, layers: [...level.layers, { type: "objectgroup", name: "Things", objects }] };
};

it("reads the same walls from every form that Tiled saves", () => {
  const gid = fc.tuple(fc.nat(3), fc.nat(15)).map(([id, flips]) => id && id + flips * 2 ** 28);
  const maps = fc.record({
    rows: fc.nat(5).chain((n) => fc.array(fc.array(gid, { minLength: n + 1, maxLength: n + 1 }), { minLength: 1 })),
    encoding: fc.constantFrom(...ENCODINGS),
    origin: fc.option(fc.record({ x: fc.integer({ min: -40, max: 40 }), y: fc.integer({ min: -40, max: 40 }) }), {
      nil: undefined,
    }),
  });
  fc.assert(
    fc.property(maps, ({ rows, ...options }) => {
      const expected = rows.map((row) => row.map((each) => Number(each % 2 ** 28 === 2)));
      for (const file of [tiledJson(rows, options), Buffer.from(tmx(rows, options))]) {
        const level = readLevel(file, { open });
        expect(toMatrix(level.forUnit({ walls: { ids: [2] } }))).toEqual(expected);
        if (expected.flat().includes(1)) expect(toMatrix(level.forUnit())).toEqual(expected);
        const { x, y } = options.origin ?? { x: 0, y: 0 };
        expect(level.toPixel({ x: 0, y: 0 })).toEqual({ x: 16 * x + 8, y: 16 * y + 8 });
      }
    }),
  );
});

describe("each orientation", () => {
  const staggers = ["x", "y"].flatMap((staggeraxis) =>
    ["odd", "even"].map((staggerindex) => ({ staggeraxis, staggerindex })),
  );
  const maps = [
    { orientation: "orthogonal" },
    { orientation: "isometric" },
    ...["staggered", "hexagonal"].flatMap((orientation) =>
      staggers.map((each) => ({ orientation, ...each, hexsidelength: 16 })),
    ),
  ].flatMap((map) => [undefined, { x: -3, y: 5 }].map((origin) => ({ ...map, origin, tilewidth: 32, tileheight: 32 })));

  it.each(maps)("has for neighbours the tiles that touch on screen: %j", (map) => {
    const level = readLevel(tiledJson(Array(7).fill(Array(7).fill(1)), map));
    for (const tile of [2, 3].flatMap((x) => [2, 3].map((y) => ({ x, y })))) {
      const middle = level.toPixel(tile);
      const edges = new Map();
      for (let angle = 0.01; angle < 2 * Math.PI; angle += 0.02) {
        let found = tile;
        for (let reach = 0; found.x === tile.x && found.y === tile.y; reach += 0.25) {
          found = level.toTile({ x: middle.x + reach * Math.cos(angle), y: middle.y + reach * Math.sin(angle) });
        }
        edges.set(`${found.x},${found.y}`, (edges.get(`${found.x},${found.y}`) ?? 0) + 1);
      }
      const touching = [...edges].flatMap(([point, rays]) => (rays > 10 ? [point] : []));
      const steps = neighbours(level.forUnit({ walls: { ids: [] } }), tile).map(({ x, y }) => `${x},${y}`);
      expect(touching.sort()).toEqual(steps.sort());
    }
  });

  it.each([
    [{ orientation: "isometric" }, { x: 80, y: 16 }],
    [{ orientation: "staggered" }, { x: 48, y: 8 }],
    [
      { orientation: "staggered", staggerindex: "even" },
      { x: 64, y: 8 },
    ],
    [
      { orientation: "hexagonal", staggeraxis: "x", hexsidelength: 16 },
      { x: 40, y: 16 },
    ],
  ])("puts tile 1,0 where Tiled draws it: %j", (map, pixel) => {
    expect(readLevel(withObjects([], { ...map, tilewidth: 32 })).toPixel({ x: 1, y: 0 })).toEqual(pixel);
  });
});

describe("walls", () => {
  it("come from one property that starts with collid, and that is announced", () => {
    const reading = read(tiledJson(ROWS));
    expect([wallsOf(reading.maze), reasonsOf(reading)[0]]).toEqual(["010/000", "assumed-walls"]);
  });

  it("never come from a layer's name, and each choice that is offered works", () => {
    const level = tiledJson(ROWS, { tilesets: [{ tiles: [{ id: 2, properties: { solid: "true" } }] }] });
    level.layers[0].name = "Walls";
    const offers = adviceIn(errorOf(() => read(level)));
    expect(offers.map((advice) => [advice, wallsOf(read(level, optionsOfAdvice(advice)).maze)])).toEqual([
      [["wallProperty=solid"], "001/000"],
      [["wallLayer=Walls", "wallProperty=solid"], "111/011"],
    ]);
  });

  it("are refused by a property that no tileset has", () => {
    expect(errorOf(() => read(tiledJson(ROWS), { wallProperty: "colides" })).message).toContain('"collides"');
  });

  it("may be the empty places, and ids may have costs", () => {
    const map = readLevel(tiledJson(ROWS)).forUnit({ walls: { ids: [0] }, costs: { 2: 5 } });
    expect([wallsOf(map), solve(map, { to: { x: 2, y: 0 } }).cost]).toEqual(["000/100", 6]);
  });

  it.each([
    ["a rectangle", { x: 16, y: 0, width: 32, height: 30 }, "0110/0110/0000/0000"],
    ["a turned rectangle", { x: 16, y: 0, width: 48, height: 16, rotation: 90 }, "1000/1000/1000/0000"],
    ["a thin rectangle", { x: 0, y: 17, width: 48, height: 2 }, "0000/1110/0000/0000"],
    ["a tile, which stands on its corner", { x: 16, y: 32, gid: 1, width: 16, height: 16 }, "0000/0100/0000/0000"],
    ["an ellipse", { x: 0, y: 0, width: 64, height: 64, ellipse: true }, "0110/1111/1111/0110"],
    [
      "a line",
      {
        x: 56,
        y: 8,
        polyline: [
          { x: 0, y: 0 },
          { x: 0, y: 32 },
        ],
      },
      "0001/0001/0001/0000",
    ],
  ])("may be what an object covers: %s", (_, object, expected) => {
    expect(wallsOf(read(withObjects([object]), { wallLayer: ["Things"] }).maze)).toBe(expected);
  });
});

it("lets every unit's map follow a changed tile and a one-way tile", () => {
  const level = readLevel(tiledJson(Array(3).fill([1, 1, 1, 1])));
  const [foot, tank] = [1, 2].map((size) => level.forUnit({ walls: { property: "collides" }, size }));
  level.setTile({ x: 2, y: 0 }, "Ground", 2);
  expect([wallsOf(foot), wallsOf(tank), level.tileAt({ x: 2, y: 0 }, "Ground")]).toEqual([
    "0010/0000/0000",
    "0111/0001/1111",
    2,
  ]);
  setOneWay(level.world, { x: 0, y: 0 }, { leave: [] });
  expect(solve(foot).status).toBe("unreachable");
});

describe("objects as ends", () => {
  const chests = [8, 40].map((x) => ({ class: "Chest", x, y: 56 }));
  const level = withObjects([{ name: "Spawn Point", x: 24, y: 8 }, ...chests]);

  it("go by name or class, in any case", () => {
    expect(endsOf(read(level, { wall: "2", from: "spawn point", to: "Chest" }).maze)).toBe("1,0 0,3 2,3");
  });

  it("are refused where the start is unknown or not single", () => {
    expect(errorOf(() => read(level, { wall: "2", from: "Door" })).message).toContain('"Spawn Point", "Chest"');
    expect(adviceIn(errorOf(() => read(level, { wall: "2", from: "Chest" })))).toEqual([["from=0,3"], ["from=2,3"]]);
  });
});

describe("LDtk", () => {
  const defs = { layers: [{ uid: 1, intGridValues: [{ value: 1, identifier: "stone" }] }] };
  const top = ldtkLevel("Top", [
    [0, 0, 1],
    [1, 0, 0],
  ]);
  const levels = [top, { identifier: "Deep", layerInstances: null, externalRelPath: "p/Deep.ldtkl" }];
  const project = { jsonVersion: "1.5.3", defs, levels };

  it("offers its levels, and takes an IntGrid of one value for the walls", () => {
    expect(adviceIn(errorOf(() => read(project)))).toEqual([["mapLevel=Top"], ["mapLevel=Deep"]]);
    const { maze } = read(project, { mapLevel: "Top", from: "Player" });
    expect([wallsOf(maze), maze.start]).toEqual(["001/100", { x: 1, y: 0 }]);
  });

  it("opens a separate level file, or names it", () => {
    const files = { "p/Deep.ldtkl": JSON.stringify(ldtkLevel("Deep", [[1, 0]])) };
    const level = readLevel(project, { level: "Deep", open: (path) => files[path] });
    expect(wallsOf(level.forUnit({ walls: { property: "stone" } }))).toBe("10");
    expect(() => readLevel(project, { level: "Deep" })).toThrow('"p/Deep.ldtkl", which is missing');
  });
});

it("needs a tileset only for its properties, and names it", () => {
  expect(errorOf(() => readMaze(tmx(ROWS))).message).toContain('"tiles.tsx", which is missing');
  expect(wallsOf(readMaze(tmx(ROWS), { wall: "2" }).maze)).toBe("010/000");
});

it.each(["zlib", "gzip", "zstd"])("unpacks no more of %s than a layer can hold", (encoding) => {
  const level = tiledJson(ROWS, { encoding });
  level.layers[0].data = tiledJson([Array(30_000).fill(1)], { encoding }).layers[0].data;
  expect(errorOf(() => readLevel(level)).reason).toBe("extra-tiles");
});

it("refuses a huge level from its header, and never reads a level as a matrix", () => {
  expect(errorOf(() => readLevel(tiledJson(ROWS, { width: 1e6, height: 1e6 }))).code).toBe("too-large");
  expect(errorOf(() => read(tiledJson(ROWS), { inputFormat: "matrix" })).reason).toBe("other-format");
  expect(read(tiledJson(ROWS), { costs: true }).maze).toMatchObject({ width: 3, height: 2 });
});
