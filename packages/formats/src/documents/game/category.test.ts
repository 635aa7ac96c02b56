import { expect, it } from "vitest";
import { fromScoreDocument } from "./score-document.ts";

const SCORE = {
  format: "bearings-score",
  version: 1,
  fog: false,
  date: "2026-12-25T19:07:05.446Z",
  points: 626,
  stars: 2,
  moves: 10,
  time: 4150,
  hints: 1,
};
const USUAL = { kind: "generated", shape: "blocks", generator: "backtracker", braided: false, ends: "corners" };

it.each([
  ["Level 2", { ...USUAL, width: 25, height: 25 }],
  ["Level 1 hard", { ...USUAL, width: 15, height: 15, difficulty: "hard" }],
  ["51x31 braided", { ...USUAL, width: 51, height: 31, braided: true }],
  [
    "19x10 square hunt-and-kill braided farthest easy",
    {
      ...USUAL,
      width: 19,
      height: 10,
      shape: "square",
      generator: "hunt-and-kill",
      braided: true,
      ends: "farthest",
      difficulty: "easy",
    },
  ],
  ["Daily 2026-03-14", { kind: "daily", date: "2026-03-14" }],
  ["9x7 maze", { kind: "unnamed", width: 9, height: 7 }],
  ...["maze.txt", "Level 4", "Level 1 draft", "Daily bread", "迷宫 9x9"].map((name) => [name, { kind: "file", name }]),
])("a version 1 score titled %s opens whole", (title, category) => {
  const { format: _, version: __, ...figures } = SCORE;
  expect(fromScoreDocument({ ...SCORE, title })).toEqual({ ...figures, category });
});
