import { BearingsError, createRandom, generate, solve, toMatrix } from "@bearings/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { adviceForRoute, adviceIn, optionsOfAdvice, readMaze } from "../src/index.ts";
import { brief, costsOf, endsOf, errorOf, reasonsOf, wallsOf } from "./helpers.ts";

const textOf = (sample) => `${sample.replaceAll("/", "\n")}\n`;
const read = (sample, options) => readMaze(textOf(sample), options);
const follow = (sample, advice, options) => read(sample, { ...options, ...optionsOfAdvice(advice) });

/** Its ends are not the ones that a reader would assume. */
const PLAN = ["#####", "#.#E#", "#S..#", "#####"];
const MAZE = "blocks 1,2 3,1 #####/#.#.#/#...#/#####";
const spelt = (symbols, separator = "") =>
  PLAN.map((row) => [...row].map((tile) => symbols["#.SE".indexOf(tile)]).join(separator)).join("/");

describe("two symbols that each stand once are the ends", () => {
  it.each(["#.ST", "#.OX", "# o*", "#.@$", "■□●★", "■　入出", "#.BE", "* 12", "1023", "1024", "10S9"])(
    "%s",
    (symbols) => {
      for (const options of [{}, { wall: symbols[0] }]) {
        const reading = read(spelt([...symbols], symbols[0] === "1" ? " " : ""), options);
        expect([brief(reading.maze), reasonsOf(reading)]).toEqual([MAZE, ["lone-symbols"]]);
      }
    },
  );

  it("in a wall drawing", () => {
    expect(endsOf(read("+---+---+/| X | O |/+   +   +/|       |/+---+---+").maze)).toBe("1,0 0,0");
  });
});

it.each([
  ["a block against two spaces", spelt(["█", "  ", "S ", "E "])],
  ["a hash against two spaces", spelt(["#", "  ", "S ", "E "])],
  ["two blocks against one space", spelt(["██", " ", "S", "E"])],
  ["wide signs among two spaces", spelt(["■", "  ", "●", "★"])],
  ["so_long's map", "11111/1C1E1/1P0C1/11111"],
])("reads %s", (_, sample) => {
  expect(brief(read(sample).maze)).toBe(MAZE);
});

describe("ends in a header", () => {
  const grid = spelt([..."#..."]);

  it.each([
    "4 5/2 1/1 3/GRID",
    "4 5/3 2 2 4/GRID",
    "5 4/1 2/3 1/GRID",
    "4 5 2 1 1 3/GRID",
    "1/4 5/GRID/2 1 1 3",
    "4 5 3/2 1 1 3/GRID",
    "start: x=1, y=2/end: x=3, y=1/GRID",
    "GRID/起点（2，1）/终点（1，3）",
  ])("are used: %s", (form) => {
    const reading = read(form.replace("GRID", grid));
    expect(brief(reading.maze)).toBe(MAZE);
    expect(reasonsOf(reading)).toContain("header-ends");
  });

  it.each(["3 4/1 1 3 4/0 0 1 1/1 0 0 1/1 1 0 0", "3 4/0 0 1 1/1 0 0 1/1 1 0 0/1 1 3 4"])(
    "are no row of %s",
    (sample) => {
      expect(brief(read(sample).maze)).toBe("blocks 0,0 3,2 ..##/#..#/##..");
    },
  );

  it("are used beside an array", () => {
    const rows = JSON.stringify(PLAN.map((row) => [...row].map((tile) => Number(tile === "#"))));
    expect(brief(readMaze(`{"maze": ${rows}, "start": {"x": 1, "y": 2}, "goal": {"x": 3, "y": 1}}`).maze)).toBe(MAZE);
    expect(brief(readMaze(`maze = ${rows}\nstart = (2, 1)\nend = (1, 3)\n`).maze)).toBe(MAZE);
  });

  it("are refused where the base is open, which an option settles", () => {
    const sample = "3 4/1 1 2 2/..../..../....";
    expect(adviceIn(errorOf(() => read(sample))).map((advice) => endsOf(follow(sample, advice).maze))).toEqual([
      "1,1 2,2",
      "0,0 1,1",
    ]);
    expect(endsOf(read(sample, { base: 1 }).maze)).toBe("0,0 1,1");
  });
});

it.each([
  ["a size that forbids halving", "4 4/..##/..##/..../##..", "blocks 0,0 3,3 ..##/..##/..../##.."],
  ["a wall in a small field of zeros", "0,0,0/1,1,0/0,0,0", "blocks 0,0 2,2 .../##./..."],
  ["an odd block of dots", "S..../##..E", "blocks 0,0 4,1 ...../##..."],
  ["a sparse matrix, which is no wall bits", "A0000/00010/00000/1000B", "blocks 0,0 4,3 ...../...#./...../#...."],
  ["a size and ends around a picture", "2 3/..#/#../1 1/2 3", "blocks 0,0 2,1 ..#/#.."],
  ["rulers", `  0 1 2 3 4/${PLAN.map((row, y) => `${y} ${[...row].join(" ")}`).join("/")}`, MAZE],
  ["a row a statement", PLAN.map((row) => `maze.append(${JSON.stringify([...row])})`).join("/"), MAZE],
  ["symbols between tabs", spelt([..."#.SE"], "\t"), MAZE],
  ["one cell of wall bits", "F//0,0/0,0", "square 0,0 0,0 0"],
  ["a flat list beside its width", '{"width":3,"cells":[0,0,1,1,0,0]}', "blocks 0,0 2,1 ..#/#.."],
  ["wall bits under a side a line", "2/3/11 10 6/11 10 12", "square 0,0 2,1 2ac/2a9"],
  ["no walls", "2 2/../..", "blocks 0,0 1,1 ../.."],
  ["one tile", "1 1/.", "blocks 0,0 0,0 ."],
  ["one zero", "1 1/0", "blocks 0,0 0,0 ."],
  ["hex digits of wall bits", "93/C6//1,0/0,1/W", "square 1,0 0,1 6c/39"],
  [
    "wall bits in another order, as numbers",
    "9,5,3/10,13,6/12,5,7".replace(/\d+/g, (n) => 15 - n),
    "square 0,0 2,2 6ac/529/3a8",
  ],
  [
    "a micromouse list",
    "0 0 0 1 1 1/0 1 0 1 0 1/0 2 1 0 0 1/1 0 0 1 1 1/1 1 0 1 0 1/1 2 1 1 0 0",
    "square 0,2 0,1 1,1 6c/55/11",
  ],
])("reads %s", (_, sample, expected) => {
  expect(brief(read(sample).maze)).toBe(expected);
});

it("names the cells of wall bits that disagree", () => {
  expect(errorOf(() => read("BD513/C53AE/B96C3/C4756")).values).toEqual({ cell: "2,3", neighbour: "3,3" });
});

it("takes an encoding, and lets a byte-order mark overrule it", () => {
  const gbk = Buffer.from("a1f6a1f6a1f6a1f60aa1f6c8ebb3f6a1f60aa1f6a1f6a1f6a1f60a", "hex");
  expect(errorOf(() => readMaze(gbk)).reason).toBe("wrong-encoding");
  expect(brief(readMaze(gbk, { encoding: "gbk" }).maze)).toBe("blocks 1,1 2,1 ####/#..#/####");
  const utf16 = Buffer.from(`\ufeff${textOf(PLAN.join("/"))}`, "utf16le");
  for (const bytes of [utf16, Buffer.from(utf16).swap16()])
    expect(brief(readMaze(bytes, { encoding: "gbk" }).maze)).toBe(MAZE);
  expect(errorOf(() => readMaze(gbk, { encoding: "klingon" })).reason).toBe("unknown-encoding");
});

it.each([
  ["S~#/.~E", { "~": 4 }],
  ["S,7.0,1/0,7,E", { 7: 4 }],
  ["type octile/height 2/width 3/map/.W@/.W.", { W: 4 }],
])("gives the tiles of %s their costs", (sample, tileCosts) => {
  expect(costsOf(read(sample, { tileCosts }).maze)).toEqual([1, 4, 1, 1, 4, 1]);
});

describe("following the first advice gives the maze", () => {
  it.each([
    ["a wall of a goal's letter", spelt([..."B.SF"]), MAZE],
    ["a wall of a goal's letter, on stars", spelt([..."B*SF"]), MAZE],
    ["an unknown wall", spelt([..."@ SE"]), MAZE],
    ["an unknown wall and floor", spelt([..."WoSE"]), MAZE],
    ["an unknown wall, with O and X", spelt([..."@.OX"]), MAZE],
    ["an unknown floor", spelt([..."#oSE"]), MAZE],
    ["tile ids", spelt([..."57SE"], ","), MAZE],
    ["1 for floor", spelt([..."01SE"], " "), MAZE],
    ["1 for floor, between 2 and 3", spelt([..."0123"], ","), MAZE],
    ["a lone goal", "0 0 9/1 0 0", "blocks 0,0 2,0 .../#.."],
    ["ones that lead from corner to corner", "1 0 0 0/1 1 0 1/0 1 0 0/1 1 1 1", "blocks 0,0 3,3 .###/..#./#.##/...."],
    ["nothing but ones", "1 1/1 1/1 1", "blocks 0,0 1,2 ../../.."],
    ["an outer wall of zeros", "01000/01110/00010/01110/00000", "blocks 1,0 3,3 #.###/#...#/###.#/#...#/#####"],
    ["a wall of two characters", spelt(["[]", "  ", "S ", "E "]), MAZE],
    ["a floor of a goal's letter", "WFWWW/WFFFW/WWWFW", "blocks 1,0 3,2 #.###/#...#/###.#"],
    ["quoted signs", '[["+","S","+"],["+",".","E"]], other = [1,2]', "blocks 1,0 2,1 #.#/#.."],
    ["255 for floor", "0,0,0,0/255,255,255,0/0,0,255,255/0,0,0,0", "blocks 0,1 3,2 ####/...#/##../####"],
    ["a list of walls", "2 3 2/1 1 2 3/2 1/1 3", "blocks 0,0 2,1 ..#/#.."],
    ["digits that are costs", "163/742/581", "blocks 0,0 2,2 .../.../..."],
    ["two starts", "SP./..E", "blocks 0,0 2,1 .../..."],
  ])("on %s", (_, sample, expected) => {
    const [advice] = adviceIn(errorOf(() => read(sample)));
    expect(brief(follow(sample, advice).maze)).toBe(expected);
  });

  it.each([
    ["1 for floor", "S 1 0 0 0/0 1 0 1 1/0 1 1 1 1/0 0 0 1 E", 7],
    ["a dot for wall", "S**../..*../..**E", 6],
  ])("when %s leaves no route", (_, sample, moves) => {
    const reading = read(sample);
    const { values } = adviceForRoute(textOf(sample), {}, reading);
    expect(solve(reading.maze).status).toBe("unreachable");
    expect(solve(follow(sample, values.advice).maze).moves).toBe(moves);
  });

  it("when a wall's id has Tiled's flip bits", () => {
    const sample = "S,2,E/5,-2147483646,5/5,5,5";
    const [advice] = read(sample, { wall: "2" }).notices.flatMap(adviceIn);
    expect(solve(follow(sample, advice).maze).moves).toBe(6);
  });

  it("when a second wall was taken for floor", () => {
    const sample = "######/#S.XE#/#....#/######";
    const [advice] = read(sample).notices.flatMap(adviceIn);
    expect(solve(follow(sample, advice).maze).moves).toBe(5);
  });
});

it("refuses a file of several cases, and tells of a size that is half right", () => {
  expect(errorOf(() => read("2/2 3/S.#/#.E/3 4/S.../###./E...")).values).toEqual({ line: 6 });
  expect(errorOf(() => read("2 5/0 0 1 1 0/1 0 0 1 0//0 1 0 0 0/1 1 1 1 0")).values).toEqual({ line: 5 });
  expect(reasonsOf(read("5 5/#####/#S..#/#..E#/#####"))).toContain("other-size");
});

it("does not advise that dots are walls between hashes", () => {
  const sample = textOf("S##../..#../..##E");
  expect(adviceForRoute(sample, {}, readMaze(sample))).toBeUndefined();
});

it("gives no advice on a maze that has no route however it is read", () => {
  const sample = textOf("1 1 1 1 1/1 S 1 0 0/1 1 1 0 E".replace("1 S 1", "0 S 1"));
  expect(adviceForRoute(sample, {}, readMaze(sample))).toBeUndefined();
});

it("reads any sparse or dense grid of a contest as it stands", () => {
  const forms = fc.record({
    tiles: fc.constantFrom("10", "#."),
    separator: fc.constantFrom("", " ", ","),
    ends: fc.constantFrom("SE", "AB"),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(forms, ({ tiles, separator, ends, seed }) => {
      const random = createRandom(seed);
      const [width, height, rarity] = [3 + random.int(8), 3 + random.int(8), 3 + random.int(12)];
      const grid = Array.from({ length: height }, () =>
        Array.from({ length: width }, () => Number(random.int(rarity) > 0)),
      );
      [grid[0][0], grid[height - 1][width - 1]] = [2, 3];
      const rows = grid.map((row) => row.map((tile) => (tiles + ends)[tile]).join(tiles === "10" ? separator : ""));
      const text = [`${height} ${width}`, ...rows].join("\n");
      expect(wallsOf(readMaze(text).maze).rows, text).toEqual(
        grid.map((row) => row.map((tile) => "#..."[tile]).join("")),
      );
    }),
    { numRuns: 300 },
  );
});

it("reads a maze in any dialect, or refuses it or has no route, and then its advice gives the maze", () => {
  const dialects = fc.record({
    tiles: fc.constantFrom(
      "#.",
      "# ",
      "█ ",
      "■□",
      "■　",
      "* ",
      "X.",
      "X ",
      "%-",
      "@.",
      "B.",
      "W ",
      "10",
      "01",
      "+ ",
      "O.",
      "WF",
    ),
    ends: fc.constantFrom("SE", "AB", "SG", "ST", "OX", "●★", "入出", "23", "@$", "header"),
    width: fc.constantFrom("single", "single", "doubled", "spaced", "commas", "narrow walls"),
    hasSize: fc.boolean(),
    seed: fc.nat(),
  });
  fc.assert(
    fc.property(dialects, ({ tiles, ends, width, hasSize, seed }) => {
      const isDigits = /\d/.test(tiles);
      fc.pre(new Set(tiles + ends).size === new Set(ends).size + 2 && (isDigits || ends !== "23"));
      fc.pre(isDigits ? ["single", "spaced", "commas"].includes(width) : width !== "commas");
      fc.pre((!hasSize && ends !== "header") || width === "single" || isDigits);
      const random = createRandom(seed);
      const maze = generate({
        width: 7 + 2 * random.int(5),
        height: 7 + 2 * random.int(4),
        seed,
        braid: random.int(2),
      });
      const [start, goal] = [
        { x: maze.width - 2, y: 1 },
        { x: 1, y: 3 },
      ];
      const markAt = (x, y) =>
        ends === "header" ? undefined : [...ends][[start, goal].findIndex((end) => end.x === x && end.y === y)];
      const rows = toMatrix(maze).map((row, y) =>
        row
          .map((isWall, x) => {
            const tile = markAt(x, y) ?? tiles[1 - isWall];
            const isPadded = width === "doubled" || (width === "narrow walls" && !isWall);
            return isPadded ? tile + (markAt(x, y) ? tiles[1] : tile) : tile;
          })
          .join({ spaced: " ", commas: "," }[width] ?? ""),
      );
      const size = hasSize || ends === "header" ? [`${maze.height} ${maze.width}`] : [];
      const text = [...size, ...(ends === "header" ? [`${start.y} ${start.x} ${goal.y} ${goal.x}`] : []), ...rows].join(
        "\n",
      );

      let [options, reading] = [{}, undefined];
      for (let round = 0; round < 3 && reading === undefined; round++) {
        let fact: object | undefined;
        try {
          reading = readMaze(text, options);
          fact = solve(reading.maze).status === "found" ? undefined : adviceForRoute(text, options, reading);
        } catch (error) {
          expect(error, text).toBeInstanceOf(BearingsError);
          fact = error;
        }
        if (fact === undefined) break;
        expect(adviceIn(fact).length, `${fact.message}\n${text}`).toBeGreaterThan(0);
        [options, reading] = [{ ...options, ...optionsOfAdvice(adviceIn(fact)[0]) }, undefined];
      }
      expect(
        reading && [wallsOf(reading.maze), reading.maze.start, reading.maze.goals],
        `${JSON.stringify(options)}\n${text}`,
      ).toEqual([wallsOf(maze), start, [goal]]);
    }),
    { numRuns: 600 },
  );
});
