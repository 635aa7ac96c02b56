import { BearingsError } from "@bearings/core";
import { describe, expect, it } from "vitest";
import { readMaze } from "../src/index.ts";
import { brief, costsOf, endsOf, errorOf, reasonsOf } from "./helpers.ts";

/** In these samples `/` parts the lines. */
const textOf = (sample) => `${sample.replaceAll("/", "\n")}\n`;
const read = (sample, options) => readMaze(textOf(sample), options);

const TILES = "blocks 1,1 1,3 #####/#...#/###.#/#...#/#####";
const EXIT_CELLS = "square 0,0 2,1 6c4/139";

/** Name, sample, the maze in brief, and any options. */
const SAMPLES = [
  ["hashes and spaces", "#####/#S  #/### #/#E  #/#####", TILES],
  ["hashes and dots", "#####/#s..#/###.#/#g..#/#####", TILES],
  ["blocks with a route", "█████/█A**█/███*█/█B:#█/█████", TILES],
  ["crosses", "XXXXX/XS  X/XXX X/XF  X/XXXXX", TILES],
  ["stars", "*****/*S  */*** */*G  */*****", TILES],
  ["Pacman", "%%%%%/%P  %/%%% %/%.  %/%%%%%", TILES],
  ["doubled tiles", "##########/##SS    ##/######  ##/##E     ##/##########", TILES],
  ["spaced tiles", "# # # # #/# S     #/# # #   #/# E . . #/# # # # #", TILES],
  ["named walls", "wwwww/wScow/wwwcw/wEccw/wwwww", TILES, { wall: "w" }],
  ["zeros and spaces", "00000/0S  0/000 0/0E  0/00000", TILES, { wall: "0" }],
  ["emoji", "🧱🧱🧱🧱🧱/🧱S🌱🌱🧱/🧱🧱🧱🌱🧱/🧱E🌱🌱🧱/🧱🧱🧱🧱🧱", TILES, { wall: "🧱" }],
  ["strings in a program", 'const maze = [/  "#####",/  "#S  #",/  "### #",/  "#E  #",/  "#####",/];', TILES],
  ["gaps", "# ###/#   #/### #/#    /#####", "blocks 1,0 4,3 #.###/#...#/###.#/#..../#####"],
  ["no outer wall", "..#./#.../..#.", "blocks 0,0 3,2 ..#./#.../..#."],
  [
    "four-wide posts",
    "+---+---+---+/| S   12    |/+---+   +   +/|         E |/+---+---+---+",
    "square 0,0 2,1 2ec/2b9",
  ],
  ["three-wide posts", "+--+--+--+/|S       |/+--+--+  +/|      E |/+--+--+--+", "square 0,0 2,1 2ac/2a9"],
  ["two-wide posts with gaps", "+-+-+-+/    | |/+ + + +/| |    /+-+-+-+", EXIT_CELLS],
  [
    "tall cells",
    "+----+----+----+/|         |    |/|         |    |/+    +    +    +/|    |         |/|    |         |/+----+----+----+",
    EXIT_CELLS,
  ],
  ["micromouse", "o---o---o---o/| S     |   |/o   o   o   o/|   |     G |/o---o---o---o", EXIT_CELLS],
  ["marks in the outer wall", "+ S +---+---+/|       |   |/+   +   +   +/|   |       E/+---+---+---+", EXIT_CELLS],
  ["a plain frame", "+-----------+/|       |   |/|   +   +   |/|   |       |/+-----------+", EXIT_CELLS],
  ["no posts", " --- --- ---/|       |   |/ ---/|           |/ --- --- ---", "square 0,0 2,1 2c4/2b9"],
  ["two kinds of post", ".--.--.--./|     |  |/:  :  :  :/|  |     |/:--:--:--:", EXIT_CELLS],
  ["dashes and pipes", "-------------/|       |   |/|   |   |   |/|   |       |/-------------", EXIT_CELLS],
  ["C in hexadecimal", "uint8_t m[2][2] = {{0x00, 0x01}, {0u, 0u}};", "blocks 0,0 1,1 .#/.."],
  ["box lines", "┌───────┬───┐/│       │   │/│   ╷   ╵   │/│   │       │/└───┴───────┘", EXIT_CELLS],
  ["double box lines", "╔═══╦═╗/║   ║ ║/║ ║ ║ ║/║ ║   ║/╚═╩═══╝", EXIT_CELLS],
  ["compact box lines", "┌───┬─┐/│ ╷ ╵ │/└─┴───┘", EXIT_CELLS],
  ["joined underscores", " _____/|   | |/|_|___|", EXIT_CELLS],
  ["spaced underscores", " _ _ _/|   | |/|_|_ _|", EXIT_CELLS],
  ["wide underscores", " __ __ __/|     |  |/|__|__ __|", EXIT_CELLS],
  ["packed bits", "11111/1S001/11101/1E001/11111", TILES],
  ["bits and spaces", "1 1 1 1 1/1 S 0 0 1/1 1 1 0 1/1 E 0 0 1/1 1 1 1 1", TILES],
  ["commas", "1,1,1,1,1,/1,S,0,0,1,/1,1,1,0,1,/1,E,0,0,1,/1,1,1,1,1,", TILES],
  ["semicolons and decimal commas", "1,0;1,0;1,0/0,0;0,0;1,0/1,0;0,0;0,0", "blocks 0,1 2,2 ###/..#/#.."],
  ["tabs and booleans", "TRUE\tTRUE\tTRUE/FALSE\tFALSE\tTRUE/TRUE\tFALSE\tFALSE", "blocks 0,1 2,2 ###/..#/#.."],
  [
    "NumPy's savetxt",
    "1.0e+00 1.0e+00 1.0e+00/0.0e+00 0.0e+00 1.0e+00/1.0e+00 0.0e+00 0.0e+00",
    "blocks 0,1 2,2 ###/..#/#..",
  ],
  ["NumPy's print", "[[1. 1. 1.]/ [0. 0. 1.]/ [1. 0. 0.]]", "blocks 0,1 2,2 ###/..#/#.."],
  ["MATLAB", "m = [1 1 1; 0 0 1; 1 0 0];", "blocks 0,1 2,2 ###/..#/#.."],
  ["JSON", '[[1,1,1,1,1],[1,"S",0,0,1],[1,1,1,0,1],[1,"E",0,0,1],[1,1,1,1,1]]', TILES],
  [
    "JSON in an object",
    '{"size": [3, 3], "grid": [[true,true,true],/[false,false,true],/[true,false,false]]}',
    "blocks 0,1 2,2 ###/..#/#..",
  ],
  [
    "Python",
    "maze = [  # level one/  [1, 1, 1],/  [0, 0, 1],  # the way in/  [1, 0, 0],/]",
    "blocks 0,1 2,2 ###/..#/#..",
  ],
  ["C", "#include <stdio.h>/int maze[3][3] = {/  {1, 1, 1},/  {0, 0, 1},/  {1, 0, 0}/};", "blocks 0,1 2,2 ###/..#/#.."],
  ["flat C", "int maze[9] = {/  1, 1, 1,/  0, 0, 1,/  1, 0, 0/};", "blocks 0,1 2,2 ###/..#/#.."],
  ["C characters", "char m[2][3] = {{'S', ' ', '#'},/{'#', ' ', 'E'}};", "blocks 0,0 2,1 ..#/#.."],
  ["zero for a wall", "0,0,0,0,0/0,S,1,2,0/0,0,0,1,0/0,E,3,1,0/0,0,0,0,0", TILES, { wall: "0" }],
  ["a long wall field", "-1 -1 -1/0 1 -1/-1 10 0", "blocks 0,1 2,2 ###/..#/#..", { wall: "-1" }],
  ["a sheet with blank floor", "x,x,x,x,x/x,S,,,x/x,x,x,,x/x,E,,,x/x,x,x,x,x", TILES, { wall: "x" }],
  ["symbols with blank floor", "X,X,X,X,X/X,S,,,X/X,X,X,,X/X,E,,,X/X,X,X,X,X", TILES],
  ["a pasted sheet", "X\tX\tX\tX/X\t\t\tX/X\tX\t\t/X\tX\tX\tX", "blocks 1,1 3,2 ####/#..#/##../####"],
  ["Python tuples", "maze = (/  (1, 1, 1),/  (0, 0, 1),/  (1, 0, 0),/)", "blocks 0,1 2,2 ###/..#/#.."],
  ["Moving AI", "type octile/height 2/width 4/map/.G@T/WS.O", "blocks 0,0 2,1 ..##/#..#"],
];

const eachLine = (change) => (text) => text.replace(/^.+$/gm, change);

const SAVINGS = {
  "as it is": (text) => text,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "full-width characters": (text) =>
    text.includes("octile")
      ? text
      : text.replace(/[!-~]/g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0)).replaceAll(" ", "\u3000"),
  "no final newline": (text) => text.trimEnd(),
  indentation: eachLine((line) => `   ${line}`),
  "a tab before each line": eachLine((line) => `\t${line}`),
  "indentation, but for the first line": (text) => text.replaceAll("\n", "\n    "),
  "trailing spaces": eachLine((line) => `${line}  `),
  "trailing spaces trimmed": eachLine((line) => line.trimEnd()),
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "blank lines around": (text) => `\n  \n${text}\n\n`,
  "double spacing": (text) => text.replaceAll("\n", "\n\n"),
  "a title": (text) => `Maze 3, by a student\n${text}`,
  "a comment": (text) => `# A maze (week 2)\n${text}`,
  "an underlined title": (text) => `Maze\n----\n\n${text}`,
  "a banner": (text) => `****************\n*  Maze three  *\n****************\n${text}`,
  "a code fence": (text) => `\`\`\`\n${text}\`\`\`\n`,
  "a legend": (text) => `${text}\nLegend:\n# = wall\nS = start, E = exit\n. floor\n| wall\n1 = wall\n`,
  "the summary of solve": (text) => `${text}Shortest route from 1,1 to 1,3: 6 moves; bfs visited 7 tiles.\n`,
  "that summary, from a terminal": (text) =>
    `${text}Shortest route from 1,1 to 1,3: 7,184 moves; bfs visited 12,345 tiles.\n`,
};

describe.each(Object.entries(SAVINGS))("saved with %s", (_, save) => {
  it.each(SAMPLES)("reads %s", (_name, sample, expected, options = {}) => {
    const bytes = new TextEncoder().encode(save(textOf(sample)));
    expect(brief(readMaze(bytes, options).maze)).toBe(expected);
  });
});

it.each([
  ["5 5/#####/#S  #/### #/#E  #/#####", TILES],
  ["5/5/11111/1S001/11101/1E001/11111", TILES],
  ["5 5/1 1/1 3/1 1 1 1 1/1 S 0 0 1/1 1 1 0 1/1 E 0 0 1/1 1 1 1 1", TILES],
  ["5 5/1,1,1,1,1/1,S,0,0,1/1,1,1,0,1/1,E,0,0,1/1,1,1,1,1/1 1/3 1", TILES],
  ["1/5 5/11111/1S001/11101/1E001/11111", TILES],
  ["0,1,2,3,4/1,1,1,1,1/1,S,0,0,1/1,1,1,0,1/1,E,0,0,1/1,1,1,1,1", TILES],
  [",0,1,2,3,4/0,1,1,1,1,1/1,1,S,0,0,1/2,1,1,1,0,1/3,1,E,0,0,1/4,1,1,1,1,1", TILES],
  ["2 2/0 1/0 0", "blocks 0,0 1,1 .#/.."],
  ["3 2/+-+-+-+/    | |/+ + + +/| |/+-+-+-+", EXIT_CELLS],
  ["c1,c2,c3/1,1,1/0,0,1/1,0,0/,,", "blocks 0,1 2,2 ###/..#/#.."],
])("skips the size lines or heading of %s, and says so", (sample, expected) => {
  const { maze, notices } = read(sample);
  expect(brief(maze)).toBe(expected);
  expect(notices[0].message).toMatch(/^skipped lines? 1 /);
});

it("says when it leaves out an empty column that could be a way round", () => {
  expect(reasonsOf(read("S,,X,/X,X,X,/E,,,"))).toEqual(["empty-columns"]);
  expect(read("S,,X,./X,X,X,/E,,,")).toMatchObject({ maze: { width: 4 }, notices: [] });
  expect(reasonsOf(read("S,0,0,/1,1,0,/E,0,0,"))).not.toContain("empty-columns");
});

it("takes an empty row of a sheet for floor only where there is no outer wall", () => {
  expect(brief(read("Title,,,,/,,,,/X,X,X,X,X/X,S,,,X/,,,,/X,X,X,,X/X,E,,,X/X,X,X,X,X/,,,,").maze)).toBe(TILES);
  expect(brief(read("S,,X/,,/X,,E").maze)).toBe("blocks 0,0 2,2 ..#/.../#..");
});

it("reads C comments as nothing", () => {
  const source = "/* {9, 9} */ int m[2][2] = {\n{0, 1}, // top {1}\n{0, /* in */ 0}};";
  expect(brief(readMaze(source).maze)).toBe("blocks 0,0 1,1 .#/..");
});

describe("costs", () => {
  it.each(["1,2.5,0/S,9,1", "[[1, 2.5, 0], [1, 9, 1]]", "1 2.5 inf/1 9 1"])("are the numbers of %s", (sample) => {
    const { maze } = read(sample, { costs: true });
    expect(brief(maze)).toMatch(/ \.\.#\/\.\.\.$/);
    expect(costsOf(maze)).toEqual([1, 2.5, 1, 1, 9, 1]);
  });

  it("may follow a size line that is as wide as a row", () => {
    expect(costsOf(read("2 2/1 2/3 4", { costs: true }).maze)).toEqual([1, 2, 3, 4]);
  });

  it("may be packed digits", () => {
    expect(costsOf(read("191/13#", { costs: true }).maze)).toEqual([1, 9, 1, 1, 3, 1]);
  });
});

describe("ends", () => {
  it.each([
    [
      "flags before marks, which are then not checked",
      "#####/#SSE#/#####",
      { from: { x: 3, y: 1 }, to: { x: 1, y: 1 } },
      "3,1 1,1",
      0,
    ],
    ["one flag and one mark", "#####/#S E#/#####", { from: { x: 2, y: 1 } }, "2,1 3,1", 0],
    ["several goals", "#####/#GSg#/#####", {}, "2,1 1,1 3,1", 0],
    ["marks before gaps", "# ###/#S E#/### #", {}, "1,1 3,1", 0],
    ["two gaps", "### #/#   #/    #/#####", {}, "3,0 0,2", 1],
    ["a start and the only gap", "# ###/#  S#/#####", {}, "3,1 1,0", 1],
    ["a start in one of two gaps", "# ###/#   #/###S#", {}, "3,2 1,0", 1],
    ["missing corners are no gaps", " # ## /#    #/#    #/ ## # ", {}, "2,0 3,3", 1],
    ["three gaps", "# # #/#   #/## ##", {}, "1,0 3,0 2,2", 2],
    ["a start and two exits", "# ###/#  S#/### #", {}, "3,1 1,0 3,2", 1],
    ["a symbol by its name", "#####/#o x#/#?###", { wall: "#", from: "o", to: "?" }, "1,1 1,2", 0],
    ["a speck outside the main region", "#######/#.#...#/###...#/#######", {}, "3,1 5,2", 1],
    ["an exercise whose corners are cut off", ".#./##./...", {}, "0,0 2,2", 1],
    ["many dots are Pacman's food", "%%%%%/%P..%/%  .%/%%%%%", {}, "1,1 3,2", 1],
  ])("%s", (_, sample, options, expected, noticeCount) => {
    const { maze, notices } = read(sample, options);
    expect(endsOf(maze)).toBe(expected);
    expect(notices).toHaveLength(noticeCount);
  });
});

it("says when it halves a picture, and lets the caller decide", () => {
  const sample = "########/##S E ##/########";
  expect(reasonsOf(read(sample))).toEqual(["two-characters"]);
  expect(read(sample, { inputFormat: "tiles" })).toMatchObject({ maze: { width: 8 }, notices: [] });
});

/** Name, sample, what the message must say, and options that then settle it. */
const AMBIGUOUS = [
  ["an unknown character", "#####/#S?E#/#####", /"\?" at line 2, column 3.*wall/, { wall: "#" }],
  ["an unknown character in the top row", "#ooo#/#S E#/#####", /"o" at line 1, column 2/, { wall: "#" }],
  [
    "a word in the maze",
    "########/#S    E#/# food #/#      #/########",
    /"o" at line 3/,
    { wall: "#", to: { x: 6, y: 1 } },
  ],
  ["an unknown wall", "@@@@@/@S E@/@@@@@", /"@" at line 1.*wall/, { wall: "@" }],
  ["an unknown wall under a size", "3 5/WWWWW/WS EW/WWWWW", /"W" at line.*wall/, { wall: "W" }],
  ["a control character", "#####/#S\x1bE#/#####", /"\\u001b" at line 2/],
  ["two starts", "#####/#SPE#/#####", /could be the start.*"x":1,"y":1.*"x":2,"y":1/, { from: { x: 1, y: 1 } }],
  ["collapsed spaces", "#######/#S # #/# # E#/#######", /line 2.*collapsed.*inputFormat/, { inputFormat: "tiles" }],
  ["collapsed doubled tiles", "## ########/## ##/###### ##/## ##/###### ####", /line 2.*collapsed/],
  ["collapsed spaced tiles", "# # # # # #/ # #/# # # #/# #/# # # # # #", /line 2.*collapsed/],
  ["a tab for spaces", "##########/#S\tE#/##########", /tab at line 2, column 3.*into spaces/],
  ["two arrays", "a = [[0,1],[0,0]]/b = [[0,0],[1,0]]", /lines 1 and 2/],
  ["a collapsed drawing", "+---+---+/| | |/+ +---+/| |/+---+---+", /line 2.*collapsed/],
  ["a short row of dots", "#..#./#.../..##./.....", /line 2 is 4 tiles wide/, { inputFormat: "tiles" }],
  ["a long row", "#####/#S  #/#    #/#E  #/#####", /line 3 is 6 tiles wide/, { inputFormat: "tiles" }],
  ["a bottom wall cut short", "#######/#S # E#/#  #  #/##", /line 4 is cut short/, { inputFormat: "tiles" }],
  ["a right wall cut short", "#####/#  S/# ##/#  E/#####", /line 3 is cut short/],
  [
    "a file cut after a row",
    "#########/#S      #/# ##### #/#E      #",
    /cut short after line 4/,
    { inputFormat: "tiles" },
  ],
  [
    "fewer rows than the header gives",
    "5 4/0 0 1 0/1 0 0 0/0 0 1 0",
    /cut short after line 4/,
    { inputFormat: "matrix" },
  ],
  ["numbers that may be ends", "2/1 1 2 3 1/#####/#S  #/#   #/#####", /numbers on line 1/, { to: { x: 3, y: 2 } }],
  ["a second wall", "######/#S.XX#/#...E#/######", /"X" at line 2/, { wall: "#X" }],
  ["two mazes", "#####/#   #/#####//#####/#   #/#####", /second maze begins on line 5/],
  ["two mazes with titles", "First/#####/#   #/#####/Second/#####/#   #/#####", /line 5.*one maze/],
  ["a shifted line", "+---+---+/|   |   |/+   +   +/ |       |/+---+---+", /line 4.*out of line/],
  ["a shifted line of posts", "+---+---+/|   |   |/  +---+   +/|       |/+---+---+", /line 3.*out of line/],
  ["a shifted box line", "┌───┬───┐/│   │   │/│   ╵   │/ │       │/└───────┘", /line 4.*out of line/],
  ["a drawing cut short", "+---+---+/|   |   |/+---+   +/|       |", /line 4 has no bottom wall/],
  ["a ragged matrix", "1,1,1/0,0/1,0,0", /ragged: line 2 has 2 fields/],
  ["a short first row", "1 1/0 0 1/1 0 0/1 0 0", /ragged: line 1 /],
  ["a short last row", "1,1,1,1,1/0,0,1,0,0/1,0,0,0,1/1,0", /ragged: line 4 /],
  ["a ragged array", "[[1,1,1],[0,0],[1,0,0]]", /ragged: row 2 on line 1/],
  ["an array cut short", "[[1,1,1],/[0,0,1],/[1,0", /cut short/],
  ["other numbers", "1,1,1/0,2,1/1,0,0", /"2" at line 2, column 2.*costs/s, { costs: true }],
  ["a word for a field", "1,1,1/0,door,1/1,0,0", /"door" at line 2, column 2/, { wall: "1" }],
  ["an empty field", "1,1,1/0,,1/1,0,0", /"" at line 2, column 2/, { wall: "1" }],
  ["a map of the wrong height", "type octile/height 3/width 2/map/../..", /3 rows, but the map has 2/],
  ["unknown terrain", "type octile/height 1/width 2/map/.?", /"\?" at line 5, column 2/, { wall: "@" }],
  ["prose", "Dear reader,/there is no maze here.", /found no/],
  ["nothing", " ", /nothing in it/],
  ["only walls", "###/###", /all wall/],
];

it.each(AMBIGUOUS)("refuses %s, with the cause and the place", (_, sample, message, cure = undefined) => {
  const error = errorOf(() => read(sample));
  expect(error).toBeInstanceOf(BearingsError);
  expect(error.message).toMatch(message);
  if (cure === undefined) return;
  expect(error.message).toContain(Object.keys(cure)[0]);
  expect(read(sample, cure).maze.width).toBeGreaterThan(1);
});

it.each([
  ["PNG or JPEG", Buffer.from("RIFF\x10\0\0\0WEBPVP8 ")],
  ["a PDF", Buffer.from("%PDF-1.7\n")],
  ["a web page", Buffer.from("<!DOCTYPE html>\n<pre>\n###\n#S#\n</pre>")],
  ["encoding", Buffer.from("\xdb\xdb\xdb \xdb\n".repeat(40), "latin1")],
  ["utf-16le", Buffer.from("###\n#S#", "utf16le")],
])("says %s of a foreign file", (message, bytes) => {
  expect(() => readMaze(bytes)).toThrow(message);
});

it.each([
  ["a Moving AI header", "type octile\nheight 99999\nwidth 99999\nmap\n", undefined],
  [
    "a document",
    '{"format":"bearings-maze","version":1,"shape":"blocks","width":99999,"height":99999,"start":{"x":0,"y":0},"goals":[],"rows":[]}',
    undefined,
  ],
  ["a sparse picture", `${"#".repeat(30_000)}\n${"#\n".repeat(30_000)}`, undefined],
  ["a picture", "#####\n#S E#\n#####", 14],
  ["a drawing", "+-+-+\n|   |\n+-+-+", 1],
  ["a matrix", "0,1\n0,0", 3],
])("refuses %s past the limit", (_, text, maxPositions) => {
  expect(errorOf(() => readMaze(text, { maxPositions })).code).toBe("too-large");
});
