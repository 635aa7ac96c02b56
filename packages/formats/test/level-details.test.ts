import { toMatrix } from "@bearings/core";
import { expect, it } from "vitest";
import { readLevel, readMaze } from "../src/index.ts";
import { errorOf, messagesOf, reasonsOf } from "./helpers.ts";
import { ldtkLevel, tiledJson } from "./level-files.ts";

const read = (level, options = {}) => readMaze(JSON.stringify(level), options);
const rowsOf = (level, options) => toMatrix(read(level, options).maze).map((row) => row.join(""));
const withTiles = (rows, tileset) => tiledJson(rows, { tilesets: [{ firstgid: 1, ...tileset }] });
const withObjects = (level, objects) => ({
  ...level,
  layers: [...level.layers, { type: "objectgroup", name: "Things", objects }],
});
const FIELD = tiledJson(Array(3).fill(Array(5).fill(1)));

it.each([
  ["class=rock", "100"],
  ["body.solid", "010"],
  ["tags=wet", "001"],
])("finds the tiles with %s", (wallProperty, row) => {
  const tiles = [
    { id: 0, type: "rock" },
    { id: 1, properties: [{ name: "body", type: "class", value: { solid: true } }] },
    { id: 2, properties: [{ name: "tags", type: "list", value: [{ type: "string", value: "wet" }] }] },
  ];
  expect(rowsOf(withTiles([[1, 2, 3]], { tiles }), { wallProperty })).toEqual([row]);
});

it("makes walls of objects by name or class, and rounds the ends of a capsule", () => {
  const box = { x: 0, y: 0, width: 80, height: 48 };
  expect(rowsOf(withObjects(FIELD, [{ ...box, type: "Pond", height: 16 }]), { wallObject: ["pond"] })[0]).toBe("11111");
  const large = tiledJson(Array(5).fill(Array(7).fill(1)));
  const pond = { ...box, name: "Pond", width: 112, height: 80, capsule: true };
  expect(rowsOf(withObjects(large, [pond]), { wallObject: ["Pond"] }).slice(0, 2)).toEqual(["0111110", "1111111"]);
});

it("moves a tile object by its tileset's offset", () => {
  const level = withTiles(Array(3).fill([1, 1, 1]), { tileoffset: { x: 16, y: 16 } });
  const [crate] = readLevel(withObjects(level, [{ gid: 1, x: 0, y: 16, width: 16, height: 16 }])).objects;
  expect(crate.tile).toEqual({ x: 1, y: 1 });
});

it("adds up the offsets of groups", () => {
  const level = tiledJson([[2, 0, 0]]);
  const layers = [{ type: "group", name: "All", offsetx: 16, layers: [{ ...level.layers[0], offsetx: 16 }] }];
  expect(rowsOf({ ...level, layers })).toEqual(["001"]);
});

it("says when tiles are larger than the grid, when a map is renumbered, and when a file is a world", () => {
  expect(reasonsOf(read(withTiles([[1, 2]], { tilewidth: 32, tileheight: 32 }), { wall: "2" }))).toContain(
    "large-tiles",
  );
  expect(messagesOf(read(tiledJson([[1, 2]], { origin: { x: -16, y: 32 } }))).join()).toContain("-16,32 in Tiled");
  const world = { maps: [{ fileName: "town.tmx", x: 0, y: 0 }], type: "world" };
  expect(errorOf(() => read(world)).message).toMatch(/Tiled world.*town\.tmx/);
});

it("names the layer that puts the start in a wall", () => {
  expect(messagesOf(read(tiledJson([[2, 1]]), { from: { x: 0, y: 0 } })).join()).toMatch(/start, 0,0.*layer "Ground"/);
});

it.each(['{"solid": true}', "solid", "kind: rock\nsolid=true"])(
  "takes LDtk's custom data %j for properties",
  (data) => {
    const gridTiles = [0, 1].map((t) => ({ px: [8 * t, 0], t }));
    const [, grid] = ldtkLevel("Top", [[0, 0]]).layerInstances;
    const layerInstances = [{ ...grid, __type: "Tiles", __tilesetDefUid: 7, gridTiles }];
    const defs = { layers: [], tilesets: [{ uid: 7, customData: [{ tileId: 0, data }] }] };
    expect(rowsOf({ defs, levels: [{ identifier: "Top", layerInstances }] }, { wallProperty: "solid" })).toEqual([
      "10",
    ]);
  },
);
