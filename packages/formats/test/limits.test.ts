import { expect, it } from "vitest";
import { readMask, readMaze, readRecording, readScenarios } from "../src/index.ts";
import { errorOf } from "./helpers.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const readReplay = (text) => readRecording(bytesOf(text));
const HEAD = '{"format":"bearings-maze","version":1,"goals":';
const MANY = 2 ** 20 + 2;

it.each([
  ["a row of tiles", readMaze, () => "#".repeat(2 ** 22 + 1), /row on line 1 .* 4,194,304 characters/],
  ["a row of fields", readMaze, () => "0,".repeat(2 ** 22), /row on line 1 /],
  ["a row in brackets", readMaze, () => `[[${"0,".repeat(2 ** 22)}]]`, /row on line 1 /],
  ["lines", readMaze, () => "\n".repeat(MANY), /1,048,576 lines/],
  ["brackets", readMaze, () => "[".repeat(MANY), /brackets and comments/],
  ["comments", readMaze, () => `[0]${"/**/".repeat(MANY)}`, /brackets and comments/],
  ["rows in one list", readMaze, () => `[${'"##",'.repeat(MANY)}]`, /1,048,576 rows/],
  ["objects", readMaze, () => `${HEAD}[${"{},".repeat(3e6)}{}]}`, /3,000,000/],
  ["numbers", readMaze, () => `${HEAD}[${"0,".repeat(3e6)}0]}`, /3,000,000 entries/],
  ["nesting", readReplay, () => "[".repeat(100), /64 levels/],
  ["lines of scenarios", readScenarios, () => "\n".repeat(MANY), /1,048,576 lines/],
  ["a line of a scenario", readScenarios, () => "1 ".repeat(2 ** 22), /row on line 1 /],
  ["lines of a mask", readMask, () => "\n".repeat(MANY), /1,048,576 lines/],
])("refuses too much of %s by name", (_, read, make, message) => {
  expect(errorOf(() => read(make()))).toMatchObject({ code: "too-large", message: expect.stringMatching(message) });
});

it("does not parse a large file that is not its own", () => {
  expect(() => readReplay("[".repeat(MANY))).toThrow("not a file that Bearings wrote");
});

it("does not parse a large file that is cut short", () => {
  expect(errorOf(() => readMaze(`${HEAD}[${"0,".repeat(MANY)}`)).reason).toBe("cut-json");
});

it("does not count brackets inside strings", () => {
  expect(() => readReplay(`{"note":"\\"${"[".repeat(100)}"}`)).toThrow("not a bearings-recording file");
});

it("reads a matrix on one line that is longer than a row may be", () => {
  const row = `[${"0,".repeat(1499)}0]`;
  expect(readMaze(`[${Array(1500).fill(row)}]`).maze).toMatchObject({ width: 1500, height: 1500 });
});

it("finds the title, the legend and a fault in the middle of a very tall maze", () => {
  const half = "# #\n".repeat(5000);
  expect(readMaze(`Title\n###\n${half}${half}###\nThe end\n`).maze.height).toBe(10_002);
  expect(() => readMaze(`###\n${half}#?#\n${half}###\n`)).toThrow("line 5002");
});
