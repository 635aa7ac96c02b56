import { generate } from "@bearings/core";
import { describe, expect, it } from "vitest";
import { adviceIn, optionsOfAdvice, readMaze } from "../src/index.ts";
import { brief, endsOf, errorOf, reasonsOf, wallsOf } from "./helpers.ts";

const read = (sample, options) => readMaze(`${sample.replaceAll("/", "\n")}\n`, options);
const adviceFor = (sample) => adviceIn(errorOf(() => read(sample))).map(optionsOfAdvice);

describe("a list of cells with their sides", () => {
  const maze = generate({ shape: "square", width: 5, height: 3, seed: 11 });
  const grid = wallsOf(maze).rows.map((row, y) =>
    [...row].map((digit, x) => {
      const [n, e, s, w] = [1, 2, 4, 8].map((bit) => Number((Number.parseInt(digit, 16) & bit) !== 0));
      return { x, y, n, e, s, w };
    }),
  );
  const cells = grid.flat();
  const columns = grid[0].map((_, x) => grid.map((row) => row[x]));
  const walls = ({ n, e, s, w }) => ({ top: !n, right: !e, bottom: !s, left: !w });
  const csv = (heading, row, list = cells) => [heading, ...list.map(row)].join("\n");
  const tupled = (list) => csv(" cell ,E,W,N,S", (c) => `"(${c.y + 1}, ${c.x + 1})",${[c.e, c.w, c.n, c.s]}`, list);

  it.each([
    ["tuples from 1, where 1 is open", tupled(columns.flat())],
    ["a sheet with a title and blank rows", `sep=,\nMy maze,,,,\n,,,,\n${tupled(cells)}\n,,,,\n,,,,`],
    ["a code fence", ["```csv", tupled(cells), "```"].join("\n")],
    [
      "y counting up, where 1 is a wall",
      csv("x;y;up;down;left;right", (c) => [c.x, 2 - c.y, 1 - c.n, 1 - c.s, 1 - c.w, 1 - c.e].join(";")),
    ],
    ["x for the row", csv("x,y,north,east,south,west", (c) => [c.y, c.x, c.n, c.e, c.s, c.w].join())],
    ["objects in rows", JSON.stringify(grid.map((row) => row.map(walls)))],
    ["objects in columns", JSON.stringify({ grid: columns.map((column) => column.map(walls)) }, null, 2)],
    ["objects with places", JSON.stringify(cells.map((c) => ({ row: c.y, col: c.x, walls: walls(c) })))],
  ])("reads %s", (_, text) => {
    for (const options of [{}, { wall: "1" }]) expect(wallsOf(readMaze(text, options).maze)).toEqual(wallsOf(maze));
  });

  it.each([
    [grid.map((row) => row.map(walls)), [2, 1], { row: 0, col: 4 }],
    [columns.map((column) => column.map(walls)), [1, 2], { x: 4, y: 0 }],
    [cells.map((c) => ({ x: c.x + 1, y: 3 - c.y, ...walls(c) })), [2, 1], { x: 5, y: 3 }],
  ])("counts its ends as it counts its cells (%#)", (list, start, goal) => {
    expect(endsOf(readMaze(JSON.stringify({ start, goal, list })).maze)).toBe("1,2 4,0");
  });

  it("says that it skipped a title", () => {
    expect(reasonsOf(readMaze(`My maze\n${tupled(cells)}`))).toContain("line-above");
    expect(reasonsOf(readMaze(tupled(cells)))).not.toContain("line-above");
  });

  it.each([
    ["cell-records", tupled(cells.toSpliced(6, 1))],
    ["cell-records", tupled(cells.with(6, cells[7]))],
    ["one-sided-wall", tupled(cells.with(6, { ...cells[6], e: 1 - cells[6].e }))],
    ["not-a-cell-row", "node,North,South,West,East\n1,,2,,\n2,1,,,3\n3,,,2,"],
    ["unplaced-cells", JSON.stringify(cells.map(walls))],
  ])("is refused as %s", (reason, text) => {
    expect(errorOf(() => readMaze(text)).reason).toBe(reason);
  });
});

describe("a Markdown table", () => {
  it.each([
    ["whose heading is a row", "| S | 0 | 1 |/|---|---|---|/| 1 | 0 | 1 |/| 1 | 0 | E |"],
    ["with a blank heading", "| | | |/|:-:|:-:|:-:|/|**S**| |#|/|#| |#|/|#| |`E`|"],
    [
      "with numbered rows and columns",
      "Level 1//|   | 0 | 1 | 2 |/|---|---|---|---|/| 0 | S | . | # |/| 1 | # | . | # |/| 2 | # | . | E |",
    ],
    ["with lettered columns and no outer bars", "A | B | C/--- | --- | ---/S | 0 | 1/1 | 0 | 1/1 | 0 | E"],
    ["of emoji", "|S|⬜|⬛|/|-|-|-|/|⬛|⬜|⬛|/|⬛|⬜|E|"],
  ])("is read %s", (_, sample) => {
    expect(brief(read(sample).maze)).toBe("blocks 0,0 2,2 ..#/#.#/#..");
  });

  it("is skipped where it is a legend", () => {
    const sample = "#####/#S.E#/#####//| sign | meaning |/|---|---|/| # | wall |/| S | start |";
    expect(brief(read(sample).maze)).toBe("blocks 1,1 3,1 #####/#...#/#####");
  });

  it("is not found in a wall drawing", () => {
    expect(read("|---|---|/| S     |/|---|   |/| E     |/|---|---|").maze.shape).toBe("square");
  });
});

it.each([
  [" - - -/|S . .|/ -/|E .|.|/ - - -", "+-+-+-+/|S    |/+-+ + +/|E  | |/+-+-+-+"],
  [" - -/|S|E|//|.|.|//|. .|/ - -", "+-+-+/|S|E|/+ + +/| | |/+ + +/|   |/+-+-+"],
])("reads a drawing without posts as it does one with them (%#)", (bare, posted) => {
  expect(brief(read(bare).maze)).toBe(brief(read(posted).maze));
});

it("reads symbols parted by tabs under their size", () => {
  expect(brief(read("2\t3\t/.\t#\t./.\t.\t.").maze)).toBe("blocks 0,0 2,1 .#./...");
});

it("takes the ends from indented JSON", () => {
  const maze = ["11111", "10001", "10101", "11111"].map((row) => [...row].map(Number));
  for (const ends of [
    { start: [2, 3], end: [2, 1] },
    { start: { x: 3, y: 2 }, goal: { x: 1, y: 2 } },
  ]) {
    for (const document of [
      { maze, ...ends },
      { ...ends, maze },
    ]) {
      expect(endsOf(readMaze(JSON.stringify(document, null, 2)).maze)).toBe("3,2 1,2");
    }
  }
});

describe("advice", () => {
  it("names all the lines of a picture as its walls", () => {
    const sample = "So0o0/-+-+o/0o0|0/o+o+o/E|0o0";
    expect(adviceFor(sample).map((options) => brief(read(sample, options).maze))).toEqual([
      "blocks 0,0 0,4 ...../####./...#./.#.#./.#...",
    ]);
  });

  it("never makes floor of an outer wall", () => {
    expect(adviceFor("XXXXX/XAOOX/XXXOX/XBOOX/XXXXX")).toEqual([{ wall: "X" }]);
  });

  it("takes the letters of a game for floor", () => {
    const sample = "#######/#S.T.G#/#G###T#/#G#E.B#/#######";
    expect(brief(read(sample, adviceFor(sample)[0]).maze)).toBe(
      "blocks 1,1 3,3 #######/#.....#/#.###.#/#.#...#/#######",
    );
  });

  it("does not call the edges of a graph costs", () => {
    const edges = Array.from({ length: 12 }, (_, node) => `${node} ${node + 3}`).join("/");
    expect([errorOf(() => read(edges)).reason, adviceFor(edges)]).toEqual(["pair-list", []]);
  });
});

it.each(["%%%%%%/%P..G%/%%%%%%", "######/#S B E/######"])("says that a goal in %s may be something else", (sample) => {
  expect(reasonsOf(read(sample))).toContain("goals-or-things");
});
