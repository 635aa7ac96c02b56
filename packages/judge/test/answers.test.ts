import { describe, expect, it } from "vitest";
import { learnMarker } from "../src/answers/marker.ts";
import { caseOf } from "../src/cases/case.ts";
import { cornersOf, planOf } from "../src/cases/plan.ts";
import { taskOf } from "../src/index.ts";
import { runOnce } from "../src/runs.ts";
import { outcomeOf } from "./programs.ts";

/** The verdict on a program that was run on one maze only. */
async function judged(options, grid, stdout, stderr = "", status = 0) {
  const task = taskOf({ layout: "{h} {w}\n{grid}", ...options });
  const rows = grid.split("/");
  const size = { width: rows[0].length, height: rows.length };
  const given = caseOf(
    planOf(size, (x, y) => rows[y][x] === "#", cornersOf(size)),
    task,
  );
  const run = await runOnce(async () => outcomeOf(stdout, stderr, status), given, {});
  const { verdict, fault } = learnMarker([run], task)(run);
  const at = fault?.at && `${fault.at.y},${fault.at.x}`;
  return fault === undefined || verdict === "crash" ? verdict : [fault.kind, fault.step ?? at].join(" ").trim();
}

const OPEN = ".../.#.";
const SHUT = ".#./.#.";

it.each([
  ["3", "pass"],
  ["3\r\n\r\n", "pass"],
  ["Enter 2 numbers: Enter the maze: The shortest path has 3 steps.\n", "pass"],
  ["2 3\n0 0 0\n0 1 0\n3\n", "pass"],
  ["Steps: 3\n0 0 0\n0 1 0\n", "pass"],
  ["Steps: 3\n* * *\n0 1 *\n", "pass"],
  ["3\nTook 12 ms\n", "pass"],
  ["3\nTime: 0.004\n", "pass"],
  ["\x1b[32m3\x1b[0m", "pass"],
  ["最短路径长度：３", "pass"],
  ["3.0", "pass"],
  ["4", "too-many"],
  ["2", "too-few"],
  ["-1", "missed-route"],
  ["", "unreadable"],
  ["Done.", "unreadable"],
  ["0 0 0\n0 1 0\n", "unreadable"],
])("a count printed as %j is %s", async (output, expected) => {
  expect(await judged({ answer: "moves", tiles: "1 0" }, OPEN, output)).toBe(expected);
});

it.each([
  ["0 0\n0 1\n0 2\n1 2\n", "pass"],
  ["[(0, 0), (0, 1), (0, 2), (1, 2)]", "pass"],
  ["[[0,0],[0,1],[0,2],[1,2]]", "pass"],
  ["(0,0)->(0,1)->(0,2)->(1,2)", "pass"],
  ["<0,0> {0;1} [0][2] （１，２）", "pass"],
  ["Start (0,0), goal (1,2)\nPath: (0,0) (0,1) (0,2) (1,2)\nLength: 4", "pass"],
  ["Step 1: (0,0)\nStep 2: (0,1)\nStep 3: (0,2)\nStep 4: (1,2)\nReached (1,2)", "pass"],
  ["2 3\n0 0 0\n0 1 0\n0 0\n0 1\n0 2\n1 2\n", "pass"],
  ["4\n0 0\n0 1\n0 2\n1 2\n", "pass"],
  ["(0,1) (0,2) (1,2)", "wrong-start 0"],
  ["(0,0) (0,1) (1,1) (1,2)", "wall 2"],
  ["(0,0) (0,1) (1,2)", "jump 2"],
  ["(0,0) (-1,0)", "outside 1"],
  ["(0,0) (0,1) (0,2)", "wrong-end 2"],
  ["(0,0) (1,0) (0,0) (0,1) (0,2) (1,2)", "not-shortest"],
  ["3", "unreadable"],
])("a path printed as %j is %s", async (output, expected) => {
  expect(await judged({ answer: "path", tiles: "1 0" }, OPEN, output)).toBe(expected);
});

it.each([
  ["YES\n3\nRRD\n", "pass"],
  ["YES 3 R R D", "pass"],
  ["YES\n4\nRRD\n", "miscount"],
  ["YES\n3\nDRR\n", "wall 2"],
  ["YES\nRRD\n", "unreadable"],
  ["NO\n", "missed-route"],
])("letters printed as %j are %s", async (output, expected) => {
  expect(await judged({ exercise: "cses-1193" }, OPEN, output)).toBe(expected);
});

it.each([
  ["RRD", {}, "pass"],
  ["RDR", {}, "pass"],
  ["down, right, right", {}, "pass"],
  ["DRURD", {}, "not-shortest"],
  ["DRURD", { anyRoute: true }, "pass"],
])("in an open room, %s with %j is %s", async (output, options, expected) => {
  expect(await judged({ answer: "letters", ...options }, ".../...", output)).toBe(expected);
});

it.each([
  ["****/.##*/...*", {}, "pass"],
  [".o../.##./....", {}, "gap 0,1"],
  [".ooo/.##o/....", {}, "pass"],
  [">>>v/.##v/...E", {}, "pass"],
  ["*.../*##./****", {}, "pass"],
  ["..../.##./....", {}, "undrawn"],
  ["**.*/.##*/...*", {}, "gap 0,1"],
  ["**../.*#./.***", {}, "drawn-on-wall 1,1"],
  ["****/..#*/...*", {}, "changed-tile 1,1"],
  ["****/###*/...*", {}, "changed-tile 1,0"],
  ["****/*##*/...*", {}, "stray 1,0"],
  ["****/.##*/*..*", { anyRoute: true }, "stray 2,0"],
  ["****/*##*/****", {}, "not-shortest"],
  ["****/.##*", {}, "unreadable"],
])("a route drawn as %s with %j is %s", async (drawing, options, expected) => {
  expect(await judged({ answer: "grid", ...options }, "..../.##./....", drawing.replaceAll("/", "\n"))).toBe(expected);
});

it.each([
  ["Length: 3, visited: 4", "Length:", "pass"],
  ["Length: 4, visited: 3", "Length:", "too-many"],
  ["Length: 5\nLength: 3\nPress 0", "Length:", "pass"],
  ["长度：3，访问：4", "长度：", "pass"],
  ["3", "Length:", "unreadable"],
])("%j, with the answer after %j, is %s", async (output, answerAfter, expected) => {
  expect(await judged({ answer: "moves", answerAfter }, OPEN, output)).toBe(expected);
});

it.each([
  ["3\nPress Enter", "Traceback:\nEOFError: EOF when reading a line\n", "pass"],
  ["3\n", "java.util.NoSuchElementException: No line found\n\tat java.base/java.util.Scanner.nextLine(x)\n", "pass"],
  ["3\n", "java.util.NoSuchElementException\n\tat java.base/java.util.LinkedList.remove(x)\n", "crash"],
  ["Name: ", "Traceback:\nEOFError: EOF when reading a line\n", "crash"],
])("%j and then the exception %j is %s", async (stdout, stderr, expected) => {
  expect(await judged({ answer: "moves" }, OPEN, stdout, stderr, 1)).toBe(expected);
});

describe("without a route", () => {
  it.each([
    ["-1", "-1\n", "", 0, "pass"],
    ["-1", "", "-1\n", 0, "pass"],
    ["-1", "-12\n", "", 0, "false-route"],
    ["No path", "no  path after 2 steps\n", "", 0, "pass"],
    ["No path", "", "Error: No path\n", 1, "pass"],
    ["no solution", "Solving...\n", 'Traceback:\n  File "maze.py"\nException: no solution\n', 1, "pass"],
    ["No path", "", "Traceback:\n  raise Exception('No path')\nNameError: x\n", 1, "crash"],
    ["No path", "3\n", "", 0, "false-route"],
  ])("%j, printed as %j and %j with status %i, is %s", async (none, stdout, stderr, status, expected) => {
    expect(await judged({ answer: "moves", none }, SHUT, stdout, stderr, status)).toBe(expected);
  });

  it("a yes or no is read in any case", async () => {
    const both = (output) => Promise.all([OPEN, SHUT].map((grid) => judged({ answer: "yesno" }, grid, output)));
    for (const yes of ["YES", "Yes.", "true", "1"]) expect(await both(yes)).toEqual(["pass", "false-route"]);
    for (const no of ["NO", "No.", "False", "0"]) expect(await both(no)).toEqual(["missed-route", "pass"]);
  });
});
