import { fromMatrix, generate, toMatrix } from "@bearings/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adviceIn, inspectorOf, optionsOfAdvice, readMaze, rolesFor, withRole } from "../src/index.ts";
import { readMaze as readPublicly } from "../src/public.ts";
import { brief, bytesOf, costsOf, endsOf, errorOf, reasonsOf } from "./helpers.ts";
import { tiledJson } from "./level-files.ts";
import { imageOf } from "./pictures.ts";

const linesOf = ({ legend }) => legend.map(({ kind, name, count, role }) => `${kind} ${name} ${count} ${role}`);
const offersFor = (content, options = {}) => adviceIn(errorOf(() => readMaze(content, options))).map(optionsOfAdvice);
const rowsOf = ({ maze }) => toMatrix(maze).map((row) => row.map((wall) => ".#"[wall]).join(""));

const ROOMS = ["#######", "..#.o.#", "#.#.#.#", "#..o#..", "#######"];
const COLOURS = { "#": [0, 0, 0, 255], ".": [255, 255, 255, 255], o: [255, 165, 0, 255] };
const painted = (rows) => imageOf(8 * rows[0].length, 8 * rows.length, (x, y) => COLOURS[rows[y >> 3][x >> 3]]);
const numbered = (ids) => ROOMS.map((row) => [...row].map((tile) => ids[tile]));

/** One maze in each family of file, with the name that its third kind of tile has there. */
const FILES = [
  ["text", ROOMS.join("\n"), "o"],
  ["a matrix", numbered({ "#": 1, ".": 0, o: 17 }).join("\n"), "17"],
  ["a picture", painted(ROOMS), "ffa500"],
  ["a level", JSON.stringify(tiledJson(numbered({ "#": 2, ".": 1, o: 3 }))), "3"],
];

describe.each(FILES)("the legend of %s", (_, content, name) => {
  const inspect = inspectorOf(content);
  const entryIn = ({ legend }) => legend.find((entry) => entry.name === name);

  it("counts each kind of tile, and knows which lies where", () => {
    const reading = inspect({});
    expect(entryIn(reading).count).toBe(2);
    expect(reading.legend[reading.entryAt(7 + 4)].name).toBe(name);
    expect(reading.legend[reading.entryAt(0)]).toMatchObject({ count: 22, role: "wall" });
  });

  it("gives an entry any role after any other, and leaves the rest as it was", () => {
    const roles = fc.array(fc.constantFrom("wall", "floor", "cost"), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(roles, (chosen) => {
        let [options, reading] = [{}, inspect({})];
        for (const role of chosen) {
          expect(rolesFor(reading, entryIn(reading))).toContain(role);
          options = withRole(reading, options, entryIn(reading), role, 5);
          reading = inspect(options);
          expect([entryIn(reading).role, reading.doubt]).toEqual([role, undefined]);
          expect(rowsOf(reading)).toEqual(ROOMS.map((row) => row.replace("o", role === "wall" ? "#" : ".")));
          if (role === "cost") expect(costsOf(reading.maze)[7 + 4]).toBe(5);
        }
      }),
      { numRuns: 8 },
    );
  });

  it("makes all else a wall when only the floor is named", () => {
    const floor = inspect({}).legend[inspect({}).entryAt(7)].name;
    expect(rowsOf(readMaze(content, { floor }))).toEqual(ROOMS.map((row) => row.replace("o", "#")));
  });
});

it("shows the legend in a refusal, and a draft to whoever inspects", () => {
  const text = "#####\n#S~E#\n#~~.#\n#####";
  expect(errorOf(() => readMaze(text)).message).toContain('symbol "~" (3): unknown');
  const draft = inspectorOf(text)({});
  expect([draft.doubt.reason, linesOf(draft)[1]]).toEqual(["unknown-symbol", "symbol ~ 3 unknown"]);
});

it("offers only complete readings", () => {
  expect(offersFor("4,4,4,4,4,4\n4,1,1,0,3,4\n4,0,1,0,1,4\n4,2,1,1,1,4\n4,4,4,4,4,4")[0]).toEqual({ wall: "0,4" });
  expect(offersFor("**#**\n*---*\n*****\n**$**")[0]).toEqual({ wall: "-" });
  const costs = "UCS\n24\n1,1\n2,2\n-1,9,-1,1\n2,1,9,4\n3,5,6,-1\n7,-1,8,2\n1,2,3,4";
  expect(offersFor(costs)).toEqual([{ costs: true, wall: "-1" }]);

  const tiles = [{ id: 0, properties: [{ name: "walkable", type: "bool", value: true }] }];
  const level = JSON.stringify(tiledJson([[1, 2, 1]], { tilesets: [{ firstgid: 1, tiles }] }));
  expect(offersFor(level)).toEqual([{ floorProperty: ["walkable"] }]);
});

it("counts a full line of spaces as a row of floor", () => {
  expect(rowsOf(readMaze("#####\n#####\n     \n#####\n#####\n"))[2]).toBe(".....");
  expect(rowsOf(readMaze("S  # \n     \n## # \n    E\n"))).toEqual(["...#.", ".....", "##.#.", "....."]);
});

it("takes a symbol for an end", () => {
  expect(endsOf(readMaze("#####\n#@.$#\n#$..#\n#####", { from: "@", to: "$" }).maze)).toBe("1,1 3,1 1,2");
});

it("reads one part of a picture", () => {
  const picture = painted(ROOMS.map((row) => `${row}..${row.replaceAll("o", "#")}`));
  const reading = readMaze(picture, { crop: { x: 72, y: 0, width: 900, height: 40 } });
  expect(rowsOf(reading)).toEqual(ROOMS.map((row) => row.replace("o", "#")));
  expect(errorOf(() => readMaze(picture, { crop: { x: 128, y: 0, width: 9, height: 9 } })).reason).toBe("crop-outside");
});

it.each([
  ["free_thresh: 0.196", "..##"],
  ["free_thresh: 0.25", "...#"],
  ["free_thresh: 0.196\nnegate: 1", "###."],
])("goes by the YAML of a ROS map: %j", (fields, row) => {
  const image = imageOf(40, 10, (x) => [...Array(3).fill([255, 254, 205, 0][Math.floor(x / 10)]), 255]);
  const { picture } = readMaze(`image: map.png\nresolution: 0.05\n${fields}\n`, { open: () => image });
  expect([5, 15, 25, 35].map((x) => ".#"[picture.drawing.ink.data[5 * 40 + x]]).join("")).toBe(row);
});

it("reads its own PNG of any tiny map back, with walls or without", () => {
  const side = fc.integer({ min: 1, max: 5 });
  fc.assert(
    fc.property(side, side, fc.nat(), fc.nat(), fc.boolean(), (width, height, first, second, hasWall) => {
      const pointAt = (at) => ({ x: at % width, y: Math.floor(at / width) % height });
      const rows = Array.from({ length: height }, () => Array(width).fill(0));
      if (hasWall && width > 1) rows[0][0] = 1;
      const maze = fromMatrix(rows, { start: pointAt(first), goals: [pointAt(second)] });
      expect(brief(readMaze(bytesOf(maze, "png")).maze)).toBe(brief(maze));
    }),
    { numRuns: 60 },
  );
});

it("takes any view of bytes, and refuses a table where `costs` is true or false", () => {
  const maze = generate({ width: 7, height: 5, seed: 1 });
  const bytes = Buffer.concat([Buffer.from("junk"), bytesOf(maze, "text")]);
  const reading = readPublicly(new DataView(bytes.buffer, bytes.byteOffset + 4, bytes.length - 4));
  expect([brief(reading.maze), reasonsOf(reading)]).toEqual([brief(maze), []]);
  expect(errorOf(() => readPublicly("1,2\n3,4", { costs: { 2: 5 } })).code).toBe("bad-argument");
});
