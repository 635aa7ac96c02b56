import { fromMatrix, generate, solve } from "@bearings/core";
import { withEnds } from "@bearings/core/internal/maze";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  adviceIn,
  EXERCISE_NAMES,
  frameFor,
  layoutLines,
  layoutOf,
  optionsOfAdvice,
  readMaze,
  statesEnds,
  writeMaze,
} from "../src/index.ts";
import { brief, bytesOf, errorOf, reasonsOf } from "./helpers.ts";

const textOf = (sample) => `${sample.replaceAll("/", "\n")}\n`;
const read = (sample, options) => readMaze(textOf(sample), options);
const write = (maze, options) => `${[...layoutLines(maze, layoutOf(options))].join("\n")}\n`;

const CORNERS = "blocks 0,0 2,1 ..#/#..";
const SQUARE = "blocks 0,0 1,1 ../#.";
const ENDS = "{h} {w}\\n{sr} {sc}\\n{gr} {gc}\\n{grid}";

it.each([
  [{ exercise: "baekjoon-2178" }, "2 3/110/011", CORNERS],
  [{ exercise: "abc007-c" }, "3 4/2 3/2 2/####/#..#/####", "blocks 2,1 1,1 ####/#..#/####"],
  [{ exercise: "cses-1193" }, "2 3/B.#/#.A", "blocks 2,1 0,0 ..#/#.."],
  [{ exercise: "poj-3984" }, "0 0 1/1 0 0", CORNERS],
  [{ exercise: "acwing-844" }, "2 3/0 0 1/1 0 0", CORNERS],
  [{ exercise: "acwing-1076" }, "2/0 0/1 0", SQUARE],
  [{ exercise: "openjudge-3752" }, "2 3/..#/#..", CORNERS],
  [{ exercise: "luogu-p1746" }, "2/00/10/2 2 1 1", "blocks 1,1 0,0 ../#."],
  [{ exercise: "luogu-p1746", base: 0, tiles: "X-" }, "2/--/X-/1 1 0 0", "blocks 1,1 0,0 ../#."],
  [{ exercise: "acwing-844" }, "1 1/0", "blocks 0,0 0,0 ."],
  [{ layout: "{h} {w} {k}\n{sr} {sc} {gr} {gc}\n{walls}", base: 1 }, "2 3 2/1 1 2 3/1 3/2 1", CORNERS],
  [{ layout: "{w} {h}\\n{walls}\\n-1" }, "3 2/0 2/1 0/-1", CORNERS],
  [{ layout: "1\\nsize: {w}x{h}\\n{grid}", tiles: "-1,0" }, "1/size: 3x2/0,0,-1/-1,0,0", CORNERS],
  [{ layout: "{h} {w}\\n{grid}", tiles: "# ST" }, "2 3/S #/# T", CORNERS],
  [{ layout: "{grid}", tiles: "墙路" }, "路路墙/墙路路", CORNERS],
])("%j reads %s, and writes it again", (options, sample, expected) => {
  const { maze, notices } = read(sample, options);
  expect([brief(maze), notices]).toEqual([expected, []]);
  expect(write(maze, options)).toBe(textOf(sample));
});

it.each([
  ["numbers on lines of their own", { exercise: "openjudge-3752" }, "2/3/..#/#..", CORNERS],
  ["spaces that the tiles lack", { exercise: "baekjoon-2178" }, " 2  3 /1 1 0/0 1 1", CORNERS],
  ["no spaces, though the tiles have them", { exercise: "acwing-844" }, "2 3/001/100", CORNERS],
  ["trimmed floor", { layout: "{h} {w}\\n{grid}", tiles: "# " }, "3 2/ #//#", "blocks 0,0 1,2 .#/../#."],
  ["tiles that are guessed", { layout: ENDS }, "2 3/1 2/0 0/0 0 1/1 0 0", "blocks 2,1 0,0 ..#/#.."],
  ["tiles without a layout", { tiles: "o-@$" }, "Level 1/2 3/$-o/o-@", "blocks 2,1 0,0 ..#/#.."],
  [
    "the corners inside a border",
    { exercise: "openjudge-3752" },
    "3 4/####/#..#/####",
    "blocks 1,1 2,1 ####/#..#/####",
  ],
  ["a corner that is a wall", { exercise: "acwing-844" }, "2 2/1 0/0 0", "blocks 0,0 1,1 #./.."],
])("reads %s", (_, options, sample, expected) => {
  expect(brief(read(sample, options).maze)).toBe(expected);
});

it("says what it leaves unread", () => {
  expect(reasonsOf(read("2 3/..#/#../0 0", { exercise: "openjudge-3752" }))).toEqual(["after-layout"]);
});

it.each([
  [{ exercise: "cses-1193" }, "A.#/#.B", "not-as-layout"],
  [{ exercise: "cses-1193" }, "3 3/A.#/#.B", "few-rows"],
  [{ exercise: "cses-1193" }, "2 3/A.#/#.B/...", "extra-row"],
  [{ exercise: "cses-1193" }, "2 3/A.#/#B", "row-length"],
  [{ exercise: "cses-1193" }, "2 3/A.#/#.E", "not-a-tile"],
  [{ exercise: "cses-1193" }, "2 3/A.#/#..", "absent-mark"],
  [{ exercise: "cses-1193" }, "0 0", "no-grid"],
  [{ exercise: "luogu-p1746" }, "2/00/10", "ends-early"],
  [{ exercise: "luogu-p1746" }, "2/00/10/1 1 9 9", "outside-grid"],
  [{ layout: "{n}\\n{walls}" }, "99999", "too-many-positions"],
  [{ layout: "{rows}\\n{grid}" }, ".", "unknown-part"],
  [{ layout: "{h} {w} {grid}" }, ".", "block-shares-line"],
  [{ layout: "{h} {w}" }, ".", "one-block"],
  [{ layout: "{sr}\\n{grid}" }, ".", "part-needs-part"],
  [{ tiles: "##" }, ".", "bad-tiles"],
  [{ tiles: "#.S" }, ".", "bad-tiles"],
  [{ exercise: "cses" }, ".", "mistyped-choice"],
])("%j refuses %s", (options, sample, reason) => {
  expect(errorOf(() => read(sample, options)).reason).toBe(reason);
});

it.each([
  ["sides in the other order", { exercise: "openjudge-3752" }, "3 2/..#/#.."],
  ["the other base", { layout: ENDS }, "2 3/1 1/2 3/..#/#.."],
])("gives advice that works on %s", (_, options, sample) => {
  const [advice] = adviceIn(errorOf(() => read(sample, options)));
  expect(brief(read(sample, { ...options, ...optionsOfAdvice(advice) }).maze)).toBe(CORNERS);
});

describe.each(EXERCISE_NAMES)("%s", (exercise) => {
  const layout = layoutOf({ exercise });
  const side = fc.integer({ min: 2, max: 12 });

  it("takes a generated maze of any size, with a route", () => {
    fc.assert(
      fc.property(side, side, fc.nat(), (width, tall, seed) => {
        const height = layout.text.includes("{n}") ? width : tall;
        fc.pre(!layout.exercise.border || Math.min(width, height) >= 4);
        const frame = frameFor(layout, { width, height }, { width: 9, height: 9 });
        const maze = frame.fit(generate({ ...frame.carved, seed }));
        const back = readMaze(bytesOf(maze, "layout", { exercise }), { exercise }).maze;
        expect([brief(back), back.width, back.height]).toEqual([brief(maze), width, height]);
        expect(solve(back).status).toBe("found");
      }),
      { numRuns: 30 },
    );
  });

  it("holds any ends, or says that it cannot", () => {
    const maze = withEnds(
      fromMatrix([
        [0, 0],
        [1, 0],
      ]),
      { x: 1, y: 1 },
      { x: 1, y: 0 },
    );
    expect(reasonsOf(writeMaze(maze, "layout", { exercise }))).toEqual(statesEnds(layout) ? [] : ["lost-ends"]);
  });
});

it("takes the border off a maze for a layout whose ends are its corners", () => {
  const maze = generate({ width: 9, height: 7, seed: 1 });
  const options = { exercise: "baekjoon-2178" };
  const back = readMaze(bytesOf(maze, "layout", options), options).maze;
  expect([back.width, back.height, solve(back).moves]).toEqual([7, 5, solve(maze).moves]);
  expect(reasonsOf(writeMaze(maze, "layout", options))).toEqual(["lost-border"]);
  expect(errorOf(() => writeMaze(maze, "layout", { exercise: "acwing-1076" })).reason).toBe("not-square");
});
